import os
import time
from pathlib import Path

import pytest

from game import folders
from game.dungeon.progress.solo import unfinished_solo
from game.packs.problems import BadFile
from game.playthrough.records import Scribe, read_record
from game.storage import saves
from game.storage.keeper import Keeper
from game.storage.mending import Damaged, read_save
from game.storage.notices import Notices
from game.storage.saves import Autosave, unfinished
from tests.helpers import new_dungeon, play_randomly, texts


def files(folder):
    """Leaving out the lock and the last good copies."""
    found = (path for path in folder.resolve().rglob("*") if path.is_file())
    return [path for path in found if path.name != ".lock" and path.parent.name != "last-good"]


def resume(saved, library):
    keeper = Keeper(Notices())
    return keeper.autosave(keeper.read(saved.path, library), saved.path)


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
    try:
        (folder / "gone.yaml").symlink_to(folder / "nowhere")
    except OSError:
        pytest.skip("Windows lets only some users make links")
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
    resumed = resume(saved, library)
    play_randomly(resumed.playthrough, most=3)
    resumed.save()
    assert [len(read_record(path, library).steps) for path in files(home)] == [13]


def test_a_file_from_elsewhere_is_left_untouched(game, write, home):
    outside = write(text := Scribe(game).text())
    Autosave(play_randomly(game), outside).save()
    assert (outside.read_text("utf-8"), len(files(home))) == (text, 1)


@pytest.mark.parametrize("lengths", [(4, 6), (5000, 6), (4, 5000), (5000, 5000)])
def test_two_copies_that_play_on_in_one_save_each_keep_their_game(saved, library, home, lengths):
    copies = [resume(saved, library) for _ in lengths]
    for turn in range(2):
        for choices, (copy, most) in enumerate(zip(copies, lengths, strict=True)):
            play_randomly(copy.playthrough, choices + 1, most // (2 - turn))
            copy.save()
    kept = sorted(texts(read_record(path, library)) for path in files(home))
    assert kept == sorted(texts(copy.playthrough) for copy in copies)


def test_a_move_made_while_another_copy_was_opening_the_save_is_kept(game, saved, library, home):
    keeper = Keeper(Notices())
    late = keeper.read(saved.path, library)
    play_randomly(game, most=3)
    saved.save()
    keeper.save(keeper.autosave(late, saved.path))
    assert sorted(len(read_record(path, library).steps) for path in files(home)) == [10, 13]


def test_a_game_that_a_kill_left_in_both_folders_is_finished(game, saved):
    path, before = saved.path, saved.path.read_bytes()
    play_randomly(game)
    saved.save()
    path.write_bytes(before)
    saves.tidy()
    assert (unfinished(), saves.finished()) == ([], [saved.name])
    path.write_bytes(before.replace(b"Aki", b"Ren"))
    saves.tidy()
    assert len(unfinished()) == 1


def test_a_save_cut_short_or_spoilt_is_kept_and_its_last_good_copy_used(game, saved, library):
    whole = saved.path.read_bytes()
    lines = whole.splitlines(keepends=True)
    cuts = [b"".join(lines[:count]) for count in (*range(0, 22, 3), *range(22, len(lines), 25), -1)]
    for number, damage in enumerate([*cuts, whole[:-9], bytes(len(whole)), b"\xff\xd8\xff"], 1):
        saved.path.write_bytes(damage)
        (notices := Notices()).listen((told := []).append)
        assert texts(read_save(saved.path, library, notices).game) == texts(game)
        aside = folders.damaged_saves() / f"{saved.path.stem}.damaged-{number}.yaml"
        assert (aside.read_bytes(), saved.path.read_bytes()) == (damage, whole)
        assert [str(aside) in notice.text for notice in told] == [True]


def test_a_save_damaged_during_play_is_not_written_over(game, saved, library):
    (spoilt := saved.path).write_text("[")
    saved.save()
    assert (spoilt.read_text(), texts(read_record(saved.path, library))) == ("[", texts(game))


def test_an_edited_save_is_taken_as_it_is(saved, library):
    saved.path.write_bytes(saved.path.read_bytes().replace(b"Aki", b"Ren").replace(b"\n", b"\r\n"))
    assert read_save(saved.path, library, Notices()).game.names == ["Ren"]


def test_a_newer_save_is_not_taken_for_a_damaged_one(saved, library):
    saved.path.write_bytes(newer := saved.path.read_bytes().replace(b"format: 1", b"format: 2"))
    with pytest.raises(BadFile, match="format 2") as refused:
        read_save(saved.path, library, Notices())
    assert not isinstance(refused.value, Damaged)
    assert (saved.path.read_bytes(), unfinished_solo("proving-1")) == (newer, None)


class Killed(BaseException):
    pass


@pytest.mark.parametrize("undoing", [False, True])
@pytest.mark.parametrize("renames", [1, 2])
def test_a_kill_between_the_two_folders_leaves_one_game_in_the_right_one(
    game, saved, library, home, monkeypatch, undoing, renames
):
    rename, done = Path.replace, []

    def rename_and_die(path, to):
        done.append(rename(path, to))
        if len(done) == renames:
            raise Killed

    ended = texts(play_randomly(game))
    if not undoing:
        game.undo()
    saved.save()
    (game.undo if undoing else game.redo)()
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(Path, "replace", rename_and_die)
        saved.save()
    saves.tidy()
    (path,) = files(home)
    found = read_save(path, library, Notices()).game
    assert texts(found) in (ended, ended[:-1])
    assert path.parent.name == ("finished" if found.result else "saves")


@pytest.mark.parametrize("limit", ["MOST_MOVES", "MOST_BYTES"])
def test_a_game_too_long_to_read_again_keeps_its_last_save_and_says_so_once(
    game, saved, library, monkeypatch, limit
):
    before, told, notices = texts(game), [], Notices()
    monkeypatch.setattr(saves, limit, len(before) if limit == "MOST_MOVES" else saved.path.stat().st_size)
    notices.listen(told.append)
    keeper = Keeper(notices)
    keeper.save(saved)
    assert (told, keeper.waiting) == ([], [])
    for _move in range(2):
        game.play(game.draw() if game.turn is None else game.engine.legal(game.position)[0])
        keeper.save(saved)
    assert texts(read_record(saved.path, library)) == before
    assert (["longer than a save can hold" in text for _title, text in told], keeper.waiting) == (
        [True],
        [saved],
    )


def stamp(autosave, seconds_from_now):
    os.utime(autosave.path, (when := time.time() + seconds_from_now, when))


def test_a_save_from_the_future_does_not_come_before_the_game_played_last(game, saved):
    last = Autosave(game)
    last.save()
    stamp(saved, 86_400)
    assert unfinished() == [last.path, saved.path]


def test_nor_does_it_once_that_time_has_come(game, saved):
    stamp(saved, 3600)
    last = Autosave(game)
    last.save()
    assert saved.path.stat().st_mtime < last.path.stat().st_mtime


def test_the_game_played_last_comes_first_after_the_clock_is_put_back(game, saved):
    last = Autosave(game)
    last.save()
    stamp(saved, -86_400)
    stamp(last, 3600)
    assert unfinished() == [last.path, saved.path]
