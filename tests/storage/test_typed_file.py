import errno
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from msgspec.structs import replace

from game import folders
from game.storage import atomic_files
from game.storage.packs.moving import keep
from game.storage.packs.pack_folder import packs_in
from game.storage.settings import Settings, WindowSize, load_settings
from game.storage.statistics.finished_games import FinishedGames
from tests.helpers import ROOT, SAMPLES


def change(stored, **changes):
    stored.change(lambda settings: replace(settings, **changes))


def told(stored):
    notices = []
    stored.queue.notices.listen(notices.append)
    return notices


def test_the_sample_of_format_1_opens(home):
    shutil.copy(SAMPLES / "settings-format-1.yaml", home / "settings.yaml")
    assert load_settings().value == Settings("ja", 40, "reduced", "large", False, WindowSize(1600, 900), True)


def test_a_first_start_writes_and_says_nothing(home):
    stored = load_settings()
    assert (stored.value, told(stored), list(home.iterdir())) == (Settings(), [], [])


def test_two_running_copies_keep_each_others_changes():
    one, other = load_settings(), load_settings()
    change(one, volume=10)
    change(other, language="ja")
    change(one, animation="fast")
    assert load_settings().value == Settings(language="ja", volume=10, animation="fast")


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\0" * 40,
        b"format: 1\nvolume: [",
        b"format: 1\nvolume: 900",
        b"format: soon",
        b"\xff\xd8",
        b"format: 1\n",
    ],
)
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_used(home, damage):
    change(load_settings(), volume=10)
    for number in (1, 2):
        (home / "settings.yaml").write_bytes(damage)
        stored = load_settings()
        (notice,) = told(stored)
        assert stored.value.volume == 10
        assert f"settings.damaged-{number}.yaml" in notice.text
    assert [path.read_bytes() for path in home.glob("*.damaged-*")] == [damage] * 2
    again = load_settings()
    assert (again.value.volume, told(again)) == (10, [])


def test_with_both_copies_damaged_both_are_kept(home):
    for name in ("settings.yaml", "settings.last-good.yaml"):
        (home / name).write_text("volume")
    stored = load_settings()
    change(stored, volume=20)
    assert "no good copy" in told(stored)[0].text
    assert len(list(home.glob("*.damaged-*"))) == 2
    assert load_settings().value == Settings(volume=20)


def test_a_newer_file_is_named_once_and_never_saved_over(home):
    text = "format: 2\nvolume: {music: 3}\n"
    (home / "settings.yaml").write_text(text)
    stored = load_settings()
    change(stored, volume=20)
    (notice,) = told(stored)
    assert "settings.yaml is in format 2" in notice.text
    assert stored.value.volume == 20
    assert [path.read_text() for path in home.glob("*.yaml")] == [text]


@pytest.mark.parametrize(
    "owner, step, number",
    [(os, "fsync", errno.ENOSPC), (Path, "replace", errno.EROFS), (Path, "open", errno.EACCES)],
)
def test_a_disk_that_refuses_gives_one_warning_and_loses_nothing(monkeypatch, owner, step, number):
    def refuse(*arguments):
        raise OSError(number, os.strerror(number))

    stored = load_settings()
    change(stored, volume=10)
    with monkeypatch.context() as patch:
        patch.setattr(owner, step, refuse)
        change(stored, animation="slow")
        change(stored, text_size="large")
        stored.queue.update(2)
    (notice,) = told(stored)
    assert os.strerror(number) in notice.text
    assert load_settings().value == Settings(volume=10)
    change(stored, volume=30)
    assert load_settings().value == Settings(volume=30, animation="slow", text_size="large")


def test_a_damaged_file_on_a_full_disk_stays_where_it_is(home, monkeypatch):
    def refuse(*arguments):
        raise OSError(errno.ENOSPC, "full")

    change(load_settings(), volume=10)
    (home / "settings.yaml").write_text("[")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        change(stored := load_settings(), animation="slow")
    assert (stored.value.volume, (home / "settings.yaml").read_text()) == (10, "[")
    stored.queue.update(3)
    assert load_settings().value == Settings(volume=10, animation="slow")
    assert (home / "settings.damaged-1.yaml").read_text() == "["


def test_a_held_file_is_saved_with_no_pause_and_no_warning(monkeypatch):
    def held(*arguments):
        raise PermissionError(errno.EACCES, "in use")

    monkeypatch.setattr(time, "sleep", pytest.fail)
    stored = load_settings()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", held)
        change(stored, volume=10)
        for _frame in range(19):
            stored.queue.update(0.1)
            assert not stored.queue.unsaved
    stored.queue.update(0.1)
    assert (load_settings().value.volume, told(stored)) == (10, [])


def test_a_disk_that_fills_again_warns_again(monkeypatch):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "full")

    stored = load_settings()
    notices = told(stored)
    for times in (1, 2):
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            change(stored, volume=times)
            stored.queue.update(3)
        assert (len(notices), stored.queue.unsaved) == (times, True)
        stored.queue.update(3)
        assert (load_settings().value.volume, stored.queue.unsaved) == (times, False)


def test_a_new_pack_is_never_among_the_packs_before_it_is_whole(monkeypatch):
    seen, move = [], atomic_files.move
    monkeypatch.setattr(
        atomic_files, "move", lambda *how: (seen.append(packs_in(folders.packs())), move(*how))
    )
    assert keep("new.yaml", b"format: 1").path.read_bytes() == b"format: 1"
    assert seen == [[]]


def test_half_written_files_are_tidied_and_nothing_else(home):
    for folder in (home, folders.statistics(), folders.saves(), folders.finished(), folders.save_backups()):
        folder.mkdir(exist_ok=True)
        (folder / ".game.yaml.12.part").touch()
    for folder in (folders.packs() / ".12.part", folders.replaced_packs(), folders.originals() / "packs"):
        folder.mkdir(parents=True)
        (folder / ".pack.yaml.12.part").touch()
    (home / "mine.part").touch()
    atomic_files.tidy()
    assert list(home.rglob("*.part")) == [home / "mine.part"]


RACER = """
import sys
from msgspec.structs import replace
from game.storage.statistics.finished_games import FinishedGames
from game.storage.statistics.summary import Seat, Summary
from game.storage.settings import load_settings

finished, stored = FinishedGames(), load_settings()
print(flush=True)
input()
for n in range(15):
    finished.enter(Summary(f"{sys.argv[1]}{n}.yaml", "2025-03-09 21:40:00", "dungeon", (Seat("Aki"),)))
    stored.change(lambda settings: replace(settings, volume=settings.volume - 1))
"""


def test_two_processes_that_write_at_the_same_moment_lose_nothing():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    racers = [subprocess.Popen([sys.executable, "-c", RACER, name], cwd=ROOT, **pipes) for name in "ab"]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        os.write(racer.stdin.fileno(), b"\n")
    for racer in racers:
        racer.communicate()
    assert (len(FinishedGames().games), load_settings().value.volume) == (30, Settings().volume - 30)
