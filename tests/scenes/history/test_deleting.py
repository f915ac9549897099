"""An unfinished game can be deleted and brought back, and no move is lost on the way."""

import pygame
import pytest

from game import folders
from game.bots.bot_turns import next_moves
from game.playthrough.playthrough import Playthrough
from game.rules.players import Player
from game.storage import save_listing
from game.storage.player_files import PlayerFiles
from game.storage.saved_games import Autosave
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from tests.scenes.typist import press


def saved(library, name="Aki"):
    players = [Player(name=name, bot="easy"), Player(name="Bo", bot="easy")]
    autosave = Autosave(Playthrough(TENSAI, preset_army_setup(library, players, "duel"), library, 5))
    while autosave.playthrough.turn is None:
        autosave.playthrough.play(autosave.playthrough.draw())
    autosave.save()
    return autosave


def move_on(autosave):
    game = autosave.playthrough
    assert next_moves(game) or game.play(game.draw())
    autosave.save()


def title(driver, *spots):
    driver.app.show_title()
    driver.wait()
    for spot in spots:
        driver.click(spot)
        driver.wait(0.2, 0.1)


def test_the_title_deletes_the_last_game_names_it_and_undoes_that(said, driver, library):
    older, last = saved(library), saved(library, "Chiyo")
    record = last.path.read_bytes()
    title(driver)
    driver.click("delete", times=2)
    assert save_listing.unfinished() == [older.path]
    assert "Chiyo" in driver.window.scene.text
    press(driver, "undo")
    assert (save_listing.unfinished(), last.path.read_bytes()) == ([last.path, older.path], record)
    for _game in range(2):
        driver.click("delete")
        driver.key(pygame.K_ESCAPE)
    assert not driver.has("continue")


def test_the_list_keeps_the_row_for_undo_and_a_later_start_still_brings_it_back(said, driver, library):
    path = saved(library).path
    title(driver, "history", "delete:0")
    assert (path.exists(), "Unfinished (0)" in said) == (False, True)
    driver.click("restore:0")
    assert path.exists()
    driver.click("delete:0")
    title(driver, "history", "tab:deleted", "restore:0", "resume:0")
    assert (driver.window.scene.progress.autosave.name, save_listing.deleted()) == (path.name, [])


def test_a_game_that_another_window_has_moved_is_told_of(said, driver, library):
    path = saved(library).path
    title(driver, "history")
    PlayerFiles().games.delete(path)
    driver.click("delete:0")
    assert (driver.window.scene.title, len(save_listing.deleted())) == ("Nothing was changed", 1)


def test_a_move_in_another_window_brings_the_game_back(library):
    other = saved(library)
    PlayerFiles().games.delete(path := other.path)
    move_on(other)
    assert (save_listing.unfinished(), save_listing.deleted()) == ([path], [])


def test_a_window_that_is_behind_spares_the_deleted_moves(library):
    ahead, games = saved(library), PlayerFiles().games
    behind = games.autosave(games.read(ahead.path, library), ahead.path)
    for _move in range(2):
        move_on(ahead)
    record = ahead.path.read_bytes()
    deleted = games.delete(ahead.path)
    move_on(behind)
    assert (games.restore(deleted).read_bytes(), len(save_listing.unfinished())) == (record, 2)


@pytest.mark.parametrize("act", ["delete", "restore"])
def test_a_game_that_a_kill_left_in_both_folders_is_never_written_over(library, act):
    path = saved(library).path
    folders.deleted_saves().mkdir()
    (twin := folders.deleted_saves() / path.name).write_bytes(path.read_bytes() + b"# other\n")
    records = {path.read_bytes(), twin.read_bytes()}
    getattr(PlayerFiles().games, act)(path if act == "delete" else twin)
    assert {it.read_bytes() for it in save_listing.unfinished() + save_listing.deleted()} == records


def test_moves_that_wait_for_the_disk_are_deleted_with_their_game(library, monkeypatch):
    autosave, games = saved(library), PlayerFiles().games
    next_moves(autosave.playthrough)

    def full(*_arguments, **_how):
        raise OSError(28, "full")

    with monkeypatch.context() as patch:
        patch.setattr("game.storage.guarded_file.write_whole", full)
        games.save(autosave)
        with pytest.raises(OSError, match="full"):
            games.delete(autosave.path)
    deleted = games.delete(autosave.path)
    assert games.unfinished() == []
    assert list(games.read(deleted, library).moves()) == list(autosave.playthrough.moves())
