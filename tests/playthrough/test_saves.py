import os
from pathlib import Path

import pytest

from game.playthrough.records import Scribe, read_record
from game.playthrough.saves import Autosave, unfinished
from tests.helpers import new_dungeon, play_randomly


def files(folder):
    return [path for path in folder.resolve().rglob("*") if path.is_file()]


@pytest.fixture
def game(library):
    return play_randomly(new_dungeon(library), most=10)


@pytest.fixture
def saved(game):
    autosave = Autosave(game)
    autosave.save()
    return autosave


def test_a_game_keeps_one_file_up_to_date(game, saved, library, home):
    play_randomly(game, most=5)
    saved.save()
    assert files(home) == [saved.path]
    assert read_record(saved.path, library).position == game.position


def test_a_new_game_replaces_no_old_one_and_the_last_played_comes_first(game, saved):
    other = Autosave(game)
    other.save()
    os.utime(other.path, (1000, 1000))
    assert [path.name for path in unfinished()] == [saved.path.name, other.path.name]


def test_strays_in_the_folder_hide_no_save(saved):
    folder = saved.path.parent
    (folder / "gone.yaml").symlink_to(folder / "nowhere")
    (folder / "folder.yaml").mkdir()
    (folder / "._finder.yaml").touch()
    assert [path.name for path in unfinished()] == [saved.path.name]


def test_no_saves_yet():
    assert unfinished() == []


@pytest.mark.parametrize("owner, step", [(os, "fsync"), (Path, "replace")])
def test_a_failed_save_leaves_the_old_file_and_no_litter(game, saved, home, monkeypatch, owner, step):
    def full(*_arguments):
        raise OSError("no space left")

    before = saved.path.read_bytes()
    play_randomly(game)
    with monkeypatch.context() as patch:
        patch.setattr(owner, step, full)
        with pytest.raises(OSError, match="no space"):
            saved.save()
    assert [path.read_bytes() for path in files(home)] == [before]


def test_a_finished_game_moves_aside_and_back_on_undo(game, saved, home):
    play_randomly(game)
    saved.save()
    assert (unfinished(), [path.parent.name for path in files(home)]) == ([], ["finished"])
    game.undo()
    saved.save()
    assert [path.parent.name for path in files(home)] == ["saves"]


def test_a_resumed_save_goes_on_in_its_file(saved, library, home):
    game = play_randomly(read_record(saved.path, library), most=3)
    Autosave(game, saved.path).save()
    assert [len(read_record(path, library).steps) for path in files(home)] == [13]


def test_a_file_from_elsewhere_is_left_untouched(game, write, home):
    outside = write(text := Scribe(game).text())
    Autosave(play_randomly(game), outside).save()
    assert (outside.read_text("utf-8"), len(files(home))) == (text, 1)
