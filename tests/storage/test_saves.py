import os
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from game import folders
from game.packs.problems import BadFile
from game.playthrough import records
from game.playthrough.records import RecordWriter, read_record
from game.storage import save_listing, saved_games
from game.storage.guarded_file import Damaged
from game.storage.save_listing import unfinished
from game.storage.saved_games import Autosave, SavedGames
from game.storage.write_queue import WriteQueue
from tests.helpers import new_dungeon, play_randomly, texts


def files(folder):
    """Leaving out the lock and the last good copies."""
    found = (path for path in folder.resolve().rglob("*") if path.is_file())
    return [path for path in found if path.name != ".lock" and path.parent.name != "last-good"]


def read(path, library, queue=None):
    return SavedGames(queue or WriteQueue()).read(path, library)


def resume(saved, library):
    games = SavedGames(WriteQueue())
    return games.autosave(games.read(saved.path, library), saved.path)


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
    saved.save()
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
    outside = write(text := RecordWriter(game).text())
    SavedGames(WriteQueue()).autosave(play_randomly(game), outside).save()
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
    games = SavedGames(WriteQueue())
    late = games.read(saved.path, library)
    play_randomly(game, most=3)
    saved.save()
    games.save(games.autosave(late, saved.path))
    assert sorted(len(read_record(path, library).steps) for path in files(home)) == [10, 13]


def test_a_game_that_a_kill_left_in_both_folders_is_finished(game, saved):
    path, before = saved.path, saved.path.read_bytes()
    play_randomly(game)
    saved.save()
    path.write_bytes(before)
    save_listing.tidy()
    assert (unfinished(), save_listing.finished()) == ([], [saved.name])
    path.write_bytes(before.replace(b"Aki", b"Ren"))
    save_listing.tidy()
    assert len(unfinished()) == 1


def test_a_save_cut_short_or_spoilt_is_kept_and_its_last_good_copy_used(game, saved, library):
    whole = saved.path.read_bytes()
    lines = whole.splitlines(keepends=True)
    cuts = [b"".join(lines[:count]) for count in (*range(0, 22, 3), *range(22, len(lines), 25), -1)]
    for number, damage in enumerate([*cuts, whole[:-9], bytes(len(whole)), b"\xff\xd8\xff"], 1):
        saved.path.write_bytes(damage)
        (queue := WriteQueue()).notices.listen((told := []).append)
        assert texts(read(saved.path, library, queue)) == texts(game)
        aside = folders.damaged_saves() / f"{saved.path.stem}.damaged-{number}.yaml"
        assert (aside.read_bytes(), saved.path.read_bytes()) == (damage, whole)
        assert [str(aside) in notice.text for notice in told] == [True]


def test_a_save_damaged_during_play_is_not_written_over(game, saved, library):
    (spoilt := saved.path).write_text("[")
    saved.save()
    assert (spoilt.read_text(), texts(read_record(saved.path, library))) == ("[", texts(game))


def test_an_edited_save_is_taken_as_it_is(saved, library):
    saved.path.write_bytes(saved.path.read_bytes().replace(b"Aki", b"Ren").replace(b"\n", b"\r\n"))
    assert read(saved.path, library).names == ["Ren"]


def test_a_newer_save_is_not_taken_for_a_damaged_one(saved, library):
    saved.path.write_bytes(newer := saved.path.read_bytes().replace(b"format: 1", b"format: 2"))
    with pytest.raises(BadFile, match="format 2") as refused:
        read(saved.path, library)
    assert not isinstance(refused.value, Damaged)
    assert (saved.path.read_bytes(), [*SavedGames(WriteQueue()).own_unfinished()]) == (newer, [])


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
    save_listing.tidy()
    (path,) = files(home)
    found = read(path, library)
    assert texts(found) in (ended, ended[:-1])
    assert path.parent.name == ("finished" if found.result else "saves")


@pytest.mark.parametrize("limit", ["MOST_MOVES", "MOST_BYTES"])
def test_a_game_too_long_to_read_again_keeps_its_last_save_and_says_so_once(
    game, saved, library, monkeypatch, limit
):
    before, told, queue = texts(game), [], WriteQueue()
    monkeypatch.setattr(records, limit, len(before) if limit == "MOST_MOVES" else saved.path.stat().st_size)
    queue.notices.listen(told.append)
    games = SavedGames(queue)
    games.save(saved)
    assert (told, games.waiting) == ([], [])
    for _move in range(2):
        game.play(game.draw() if game.turn is None else game.engine.legal(game.position)[0])
        games.save(saved)
    assert texts(read_record(saved.path, library)) == before
    assert (["longer than a save can hold" in text for _title, text in told], games.waiting) == (
        [True],
        [saved],
    )


def save_at(monkeypatch, game, **from_now):
    when = datetime.now().replace(microsecond=0) + timedelta(**from_now)
    with monkeypatch.context() as patch:
        patch.setattr(saved_games, "_now", lambda: when)
        (autosave := Autosave(game)).save()
    return autosave


def test_the_game_played_last_comes_first_whatever_the_clock_said(game, monkeypatch):
    future, older, old, last = (save_at(monkeypatch, game, days=days) for days in (1, -3, -2, -9))
    assert unfinished() == [last.path, old.path, older.path, future.path]


def test_a_game_is_dated_by_its_last_move_and_not_by_its_file(game, library, monkeypatch):
    saved = save_at(monkeypatch, game, days=-40)
    os.utime(saved.path, (10**9, 10**9))
    (resumed := resume(saved, library)).save()
    assert save_listing.last_played(saved.path) == saved.played()
    play_randomly(resumed.playthrough, most=1)
    resumed.save()
    assert save_listing.last_played(saved.path) - saved.played() >= timedelta(days=40)


def test_a_record_with_no_date_is_dated_by_its_name(game):
    folders.saves().mkdir()
    (path := folders.saves() / "dungeon-20250309-214000-abcdef.yaml").write_text(
        RecordWriter(game).text(), "utf-8"
    )
    assert save_listing.last_played(path) == datetime(2025, 3, 9, 21, 40)


def test_a_date_that_is_none_is_named(game, library, write):
    with pytest.raises(BadFile, match=r":3: expected a time such as .*'soon'"):
        read_record(write(RecordWriter(game).text().replace("seed:", "played: soon\nseed:")), library)
