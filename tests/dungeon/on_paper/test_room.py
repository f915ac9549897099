"""The screen as the table of an evening on paper, driven as a host would."""

import pygame
import pytest

from game.dungeon.on_paper.evening import FLED, Evening, EveningStep
from game.dungeon.on_paper.in_progress import EveningInProgress
from game.dungeon.on_paper.table.boss import RoomFight
from game.dungeon.on_paper.table.screen import PaperTable
from game.dungeon.rules.setup import Options

pytestmark = pytest.mark.usefixtures("said")
ENTER = pygame.K_RETURN


def host(driver, step, names=("Aki", "Ben", "Chiyo"), **fields):
    evening = EveningInProgress(Evening(dungeon="open-gate", seed=7, step=step, **fields), driver.app.library)
    for name in names:
        evening.add(name)
    driver.window.show(PaperTable(driver.app, evening))
    driver.settle()
    return evening


def press(driver, *keys):
    """Press each key, or the key of each character in a string."""
    for key in keys:
        for code in map(ord, key) if isinstance(key, str) else [key]:
            driver.key(code, unicode=chr(code) if code < 128 else "")


def test_cards_are_kept_by_their_numbers_and_a_player_can_be_passed_over(driver, said):
    evening = host(driver, EveningStep("deal"))
    press(driver, "124", ENTER, ENTER, "13", ENTER)
    first, second, third = evening.guests
    assert (first.objective, first.power) == (first.deal.objectives[1], first.deal.powers[1])
    assert second.objective is None and third.power == third.deal.powers[0]
    assert evening.step == EveningStep("round", 1) and "Not thrown yet" in said


def test_one_enter_a_round_moves_on_and_a_step_back_keeps_the_dice_and_the_claims(driver):
    evening = host(driver, EveningStep("round", 1))
    press(driver, ENTER, ENTER)  # The second only ends the throw.
    assert evening.step == EveningStep("round", 1)
    press(driver, ENTER, ENTER)
    gem = driver.lit("gems:")[0]
    driver.click(gem)
    press(driver, "13", ENTER, ENTER, ENTER)
    entered = evening.evening
    assert entered.step == EveningStep("round", 3) and list(entered.rolls) == [1, 2, 3]
    assert evening.claimed(*gem.split(":")) == (2, [0, 2])
    for spot in ("undo", "undo", "next", "next"):
        driver.click(spot)
    assert evening.evening == entered and not driver.window.scene.dice.tray.moving


def test_a_claim_that_is_corrected_later_stays_in_its_round(driver):
    evening = host(driver, EveningStep("round", 2))
    mission = evening.missions[0]
    evening.tick("missions", mission, 0, 1)
    for spot in (f"missions:{mission}", "seat:0", "seat:1", "done"):
        driver.click(spot)
    assert evening.claimed("missions", mission) == (1, [1])


def test_a_flick_from_the_button_throws_the_next_round(driver):
    evening = host(driver, EveningStep("round", 1), rolls={1: tuple("123567")})
    driver.drag("throw", (500, 300))
    assert evening.step == EveningStep("round", 2) and driver.window.scene.dice.tray.on_table


@pytest.mark.parametrize("setting", [{"animation": "reduced"}, {"table_throw": False}])
def test_the_dice_land_without_crossing_the_table(driver, setting):
    driver.app.preferences.change(**setting)
    host(driver, EveningStep("round", 1))
    press(driver, ENTER)
    assert not driver.window.scene.dice.tray.on_table
    driver.settle()
    assert driver.has("throw") and driver.has("real")


def test_tab_reaches_every_gem_and_mission(driver):
    host(driver, EveningStep("round", 1))
    reached = set()
    for _spot in driver.lit():
        press(driver, pygame.K_TAB)
        reached.add(driver.window.focus.id)
    assert reached >= {"undo", "throw", *driver.lit("gems:", "missions:")}


def test_real_dice_are_entered_and_corrected(driver, said):
    evening = host(driver, EveningStep("round", 1), options=Options(real_dice=True))
    press(driver, ENTER, "12x56x", ENTER)
    assert evening.evening.rolls[1] == tuple("12x56x") and "2 damage" in said
    driver.click("real")
    press(driver, pygame.K_BACKSPACE, "0", ENTER)
    assert evening.evening.rolls[1] == tuple("12x560") and "1 damage" in said


def test_strengths_are_typed_and_the_fight_says_what_to_write(driver, said):
    evening = host(driver, EveningStep("boss", 3))
    press(driver, "19", pygame.K_BACKSPACE, "7", ENTER, ENTER, "9", ENTER)
    assert [guest.strengths["minotaur"] for guest in evening.guests] == [17, FLED, 9]
    said.clear()
    press(driver, ENTER)
    assert isinstance(driver.window.scene, RoomFight) and "−3" in said
    driver.click("undo")
    press(driver, "13", ENTER, ENTER, ENTER)
    assert [fight.glory for fight in evening.fights(evening.lair(3))] == [6, -3, 4]
    assert evening.step == EveningStep("round", 4) and 4 in evening.evening.rolls


def test_an_impossible_strength_is_questioned_and_typed_again(driver, said):
    evening = host(driver, EveningStep("boss", 3))
    press(driver, "71", ENTER)
    assert "Aki: only 5 to 36 is possible, not 71." in said
    press(driver, "1", ENTER, "17", ENTER, "9")
    assert [guest.strengths.get("minotaur") for guest in evening.guests] == [17, 9, None]


def test_a_late_player_is_dealt_cards_and_the_round_goes_on(driver):
    evening = host(driver, EveningStep("round", 2), rolls={2: tuple("123567")})
    for spot in ("menu", "players"):
        driver.click(spot)
    evening.add("Dai")
    driver.window.pop()
    driver.settle()
    press(driver, "13", ENTER)
    assert evening.guests[3].power and evening.step == EveningStep("round", 2) and driver.has("throw")


def test_the_podium_leaves_out_who_left_and_leads_back_to_the_counts(driver, said):
    evening = host(driver, EveningStep("round", 8))
    evening.drop(0)
    evening.change(step=EveningStep("podium"))
    said.clear()
    driver.window.show(PaperTable(driver.app, evening))
    driver.wait()
    press(driver, ENTER)  # It only skips the counting.
    assert "Ben and Chiyo share the win" in said and "Aki" not in said
    driver.click("undo")
    assert evening.step == EveningStep("scores") and not isinstance(driver.window.scene, PaperTable)
