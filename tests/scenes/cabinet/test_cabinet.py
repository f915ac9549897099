"""The dice cabinet: what earns a set, and throwing and choosing one."""

import random
from datetime import date

import pygame
import pytest
from msgspec.structs import replace

from game import folders
from game.drawing.finishes import FINISHES
from game.scenes.cabinet import earning
from game.scenes.daily.streaks import DAY
from game.scenes.play.paced_tray import PacedTray
from game.storage.settings import load_settings
from game.storage.statistics.summary import Ending, Seat, Summary
from game.tensai.puzzles.progress import PuzzleProgress
from game.tensai.rules.schema import PUZZLES
from tests.scenes.staging import from_title
from tests.scenes.typist import press
from tools.screenshots.daily import dungeon_on
from tools.screenshots.puzzles import solve

pytestmark = pytest.mark.usefixtures("said")
SEATS, PLAYED = (Seat("Aki", None, 0, True),), "2025-01-01 10:00:00"


@pytest.fixture
def thrown(monkeypatch):
    """The dice of each throw, which is not worked out."""
    throws = []
    monkeypatch.setattr(PacedTray, "throw", lambda tray, *how: throws.append(tray.looks))
    return throws


def won(game, id, medal):
    return Summary(f"{game}-{id}-{medal}.yaml", PLAYED, game, SEATS, id, medal=medal)


def reached(driver, finish, *games):
    return earning.goals(driver.app, games)[finish].so_far.reached


def test_every_finish_is_on_a_shelf_and_two_are_there_from_the_start(driver):
    assert sorted(earning.goals(driver.app, ())) == sorted(FINISHES)
    assert earning.earned(driver.app, ()) == ["ivory", "wood"]


def test_each_dungeons_medal_counts_once_even_if_undone_or_of_a_removed_pack(driver):
    undone = replace(won("dungeon", "undone", None), undone=(Ending(PLAYED, SEATS, medal="bronze"),))
    games = [won("dungeon", id, "gold") for id in ("open-gate", "campaign:open-gate", "gone")]
    assert reached(driver, "marble", *games, undone, won("dungeon", "lost", None)) == 3


def test_each_battles_best_stars_count(driver):
    games = [won("tensai", *it) for it in (("a", "gold"), ("a", "bronze"), ("b", "silver"))]
    assert reached(driver, "stone", *games, won("dungeon", "c", "gold")) == 5


def test_a_streak_that_has_ended_keeps_its_dice(driver):
    week = [dungeon_on(date(2025, 3, 1) + day * DAY, 50) for day in range(7)]
    assert "metal" not in earning.earned(driver.app, week[1:])
    assert "metal" in earning.earned(driver.app, [*week, dungeon_on(date(2025, 6, 1), 50)])


def test_solved_puzzles_count_and_tried_ones_do_not(driver):
    progress, keys = PuzzleProgress(driver.app.files, driver.app.library), list(driver.app.library[PUZZLES])
    for key in keys[:3]:
        progress.mark_tried(key)
    for key in keys[2:6]:
        progress.solve(key)
    assert reached(driver, "glass") == 4


def test_a_locked_set_is_thrown_with_either_games_dice_but_cannot_be_chosen(driver, thrown, said):
    from_title(driver, "cabinet", "finish:glass", "dice:tensai", "tray", "choose")
    assert [(dice[0].finish, len(dice[0].faces)) for dice in thrown[-3:]] == [
        ("glass", 6),
        ("glass", 20),
        ("glass", 20),
    ]
    assert {"Solve 10 Tensai puzzles", "0 / 10"} <= said
    assert load_settings().value.finish == "ivory"


def test_a_set_and_a_face_are_chosen_by_keys_and_the_titles_tray_follows(driver, thrown):
    for spot in ("cabinet", "finish:wood", "choose", "own-face", "face:cat"):
        press(driver, spot)
    driver.key(pygame.K_ESCAPE)

    driver.wait(0.5)
    settings = load_settings().value
    assert (settings.finish, settings.face) == ("wood", "cat")
    assert driver.has("history")
    assert thrown[-1][0].finish == "wood"


def test_progress_follows_games_that_are_counted_while_the_cabinet_is_open(driver, thrown):
    from_title(driver, "cabinet", "finish:marble")
    assert "choose" not in driver.lit()
    driver.app.files.finished.enter(*(won("dungeon", id, "bronze") for id in "abc"))
    driver.wait()
    driver.click("choose")
    assert load_settings().value.finish == "marble"


def test_the_puzzle_that_earns_a_set_says_so_and_leads_to_it(driver, thrown):
    progress = PuzzleProgress(driver.app.files, driver.app.library)
    for key in list(driver.app.library[PUZZLES])[-9:]:
        progress.solve(key)
    from_title(driver, "puzzles", "puzzle:" + next(iter(driver.app.library[PUZZLES])))
    solve(driver)
    for spot in ("new-dice:glass", "choose", "back", "next"):
        driver.click(spot)
    solve(driver)
    assert (load_settings().value.finish, driver.lit("new-dice")) == ("glass", [])


def test_only_the_game_that_earns_a_set_says_so(driver):
    games = [won("dungeon", id, "bronze") for id in "abcd"]
    driver.app.files.finished.enter(*games[:3])
    assert earning.earned_by(driver.app, games[2].record) == ["marble"]
    driver.app.files.finished.enter(games[3])
    assert earning.earned_by(driver.app, games[3].record) == []


def test_an_unknown_finish_and_face_are_kept(driver, thrown):
    driver.app.preferences.change(finish="Jade 2", face="dragon")
    from_title(driver, "cabinet", "back")
    driver.app.preferences.change(volume=5)
    settings = load_settings().value
    assert (settings.finish, settings.face, thrown[-1][0].finish) == ("Jade 2", "dragon", "ivory")
    assert not list(folders.home().glob("*damaged*"))


def test_the_dungeons_dice_show_no_roll_that_the_rules_would_throw_again(driver):
    card, chance = driver.app.games["dungeon"].title_card()(driver.app), random.Random(1)
    dice, book = card.dice("ivory"), card.book
    for _throw in range(100):
        rolled = zip(book.dice, card.roll(dice, chance), strict=True)
        assert [list(book.colours[it].faces.values())[at] for it, at in rolled].count("skull") < 3
