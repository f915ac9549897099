"""The double-click app has no terminal, so whatever goes wrong must be seen in a window."""

import sys
import zipfile

import pygame
import pytest

from game import folders
from game.commands import play
from game.scenes.play.screen import PlayScreen
from game.scenes.title.screen import Title
from game.ui.window import Window
from tests.helpers import ROOT, SAMPLES
from tools.build import entry

PACK = SAMPLES / "generated-1000-007q.yaml"
RECORD = ROOT / "tests" / "ui" / "solo-turn-done.yaml"


@pytest.fixture
def boxes(monkeypatch):
    """The texts of the system's message boxes."""
    texts = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _title, text, **_how: texts.append(text))
    return texts


@pytest.fixture
def scenes(unpainted, monkeypatch):
    """The scenes that the window opened on."""
    seen = []

    def look_and_close(window):
        window.frame(0)
        seen.extend(window.scenes)
        window.quit()

    monkeypatch.setattr(Window, "run", look_and_close)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    return seen


@pytest.mark.parametrize("kind", ["file", "folder", "zip"])
def test_a_pack_dropped_on_the_icon_is_added(boxes, scenes, write, tmp_path, kind):
    file = write(PACK.read_bytes(), "沼 1/pack.yaml")
    with zipfile.ZipFile(tmp_path / "pack.zip", "w") as archive:
        archive.write(file, "pack.yaml")
    dropped = {"file": file, "folder": file.parent, "zip": tmp_path / "pack.zip"}[kind]
    assert (entry.run([str(dropped)]), boxes, type(scenes[0])) == (0, [], Title)
    assert [pack.name for pack in folders.packs().iterdir()] == [dropped.name]


def test_each_of_several_dropped_files_is_opened_or_refused_in_the_window(boxes, scenes, write):
    newer = write(RECORD.read_text("utf-8").replace("format: 1", "format: 99"))
    assert (entry.run([str(RECORD), str(newer)]), boxes) == (0, [])
    assert isinstance(scenes[0], PlayScreen) and scenes[1].overlay


@pytest.mark.parametrize("failing", [(play, "whole_pack_folder"), (Window, "__init__")])
@pytest.mark.parametrize("error", [RuntimeError, OSError, pygame.error])
def test_an_error_while_starting_is_shown_in_a_message_box(boxes, monkeypatch, failing, error):
    def fail(*_arguments):
        raise error("out of ink")

    monkeypatch.setattr(*failing, fail)
    assert entry.run([]) == 1
    assert ["out of ink" in text for text in boxes] == [True]


def test_a_wrong_command_gets_a_message_box_only_where_there_is_no_standard_error(boxes, monkeypatch):
    with pytest.raises(SystemExit):
        entry.run(["--colour"])
    assert not boxes
    monkeypatch.setattr(sys, "stderr", None)
    assert (entry.run(["--colour"]), "--colour" in boxes[0]) == (2, True)
