"""From End turn to the next roll is one click, in the same place."""

from functools import partial
from pathlib import Path

import pygame
import pytest

from game.bots.bot_turns import play_out
from game.bots.characters import in_character
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.dungeon.play.fight.screen import BossFight
from game.dungeon.play.hand_over import HandOver
from game.dungeon.play.recap.party_rounds import party_rounds
from game.dungeon.play.recap.screen import RoundRecap
from game.dungeon.play.table.players import seated_players
from game.dungeon.rules import events
from game.dungeon.rules.moves import End, Roll
from game.dungeon.rules.position import Phase
from game.dungeon.rules.score import score
from game.dungeon.sheet import symbols
from game.dungeon.sheet.thumbnail import thumbnail
from game.playthrough.playthrough import Playthrough
from game.rules.players import Player
from game.words import _
from tests.dungeon.play.test_big_moments import AKI, BEN, TWO
from tests.helpers import from_text, new_dungeon
from tests.scenes.drawn import watching
from tests.scenes.staging import last, sit
from tools.screenshots.dungeon import end_round

pytestmark = pytest.mark.usefixtures("unpainted")

BOTS, SOLO, PEOPLE = "turn-done-against-bots", "solo-turn-done", "hotseat"
THREE = in_character([Player(name="", bot="easy")] * 3)


@pytest.fixture(scope="module")
def model(library):
    game = new_dungeon(library, THREE, 5, "open-gate")
    play_out(game)
    return game


def open_record(driver, name):
    """The rivals are made `easy`, which answers soonest."""
    text = (Path(__file__).parent / "records" / f"{name}.yaml").read_text("utf-8")
    screen = driver.app.play(from_text(text.replace("bot: normal", "bot: easy"), driver.app.library))
    driver.settle()
    return screen


def click(driver, target, times=1):
    driver.click(target, times=times)
    driver.settle()


def holds_dice(driver, screen):
    return screen.position.round, screen.viewer, bool(driver.lit("die:"))


@pytest.mark.parametrize("by_keys", [False, True])
@pytest.mark.parametrize(("name", "round", "seat"), [(BOTS, 2, 0), (SOLO, 2, 0), (PEOPLE, 1, 1)])
def test_one_press_in_the_same_place_leads_from_end_turn_to_the_dice(driver, name, round, seat, by_keys):
    screen = open_record(driver, name)
    point = driver.aim("end")
    if by_keys:
        driver.key(pygame.K_TAB)
    for _press in ("End turn", "one more"):
        assert not driver.lit("die:")
        driver.key(pygame.K_RETURN) if by_keys else driver.click(point)
        driver.settle()
    assert holds_dice(driver, screen) == (round, seat, True)


@pytest.mark.parametrize(
    ("language", "text_size", "size"),
    [("en", "normal", (1280, 960)), ("en", "largest", (1280, 720)), ("ja", "large", (1720, 720))],
)
def test_the_next_button_covers_all_of_end_turn(driver, language, text_size, size):
    driver.app.preferences.change(language=language, text_size=text_size)
    driver.resize(size)
    for name, button in ((SOLO, "throw"), (PEOPLE, "ready")):
        open_record(driver, name)
        end, undo = driver.spot("end").box.inset(1), driver.spot("undo").box
        click(driver, "end")
        box = driver.spot(button).box
        assert box.contains(end.at(0, 0)) and box.contains(end.at(1, 1)) and not box.contains(undo.centre)


def test_between_people_the_recap_hands_over_and_throws(driver, said):
    screen = sit(driver, f"{TWO}, {AKI}, end, {BEN}", "Aki Ben")
    click(driver, point := driver.aim("end"))
    assert "Pass the mouse to Aki." in said
    click(driver, point)
    assert holds_dice(driver, screen) == (2, 0, True)


def test_the_setting_leaves_out_a_recap_in_which_nothing_was_won(driver, model):
    driver.app.preferences.change(recap="prizes")
    screen = sit(driver, f"{TWO}, {AKI}, end, {BEN}", "Aki Ben")
    click(driver, point := driver.aim("end"))
    assert isinstance(driver.window.scene, HandOver)
    click(driver, point)
    assert holds_dice(driver, screen) == (2, 0, True)
    for round in (1, 2, 4, 5):
        end_round(driver, model, round)
        driver.settle()
        won = any(played.spoils for played in rounds_of(model, round)[0])
        assert isinstance(driver.window.scene, RoundRecap) == won != driver.has("throw")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_flight_is_told_before_the_click_and_costs_none(driver, language):
    driver.app.preferences.change(language=language, text_size="largest")
    rounds = ", end, ".join(["roll 1 2 3 5 6 7, 1 move, stop, 2 move, stop, 3 move, stop"] * 3)
    screen = sit(driver, f"deal elite rooms seer scout, keep elite seer, end, {rounds}")
    warning = _("Lair not found: you will flee and lose {lost} glory", lost=3)
    driver.window.canvas.forget()
    with watching(driver.window.canvas) as seen:
        driver.window.refresh()
        driver.wait()
    assert {_("Flee"), warning} <= {text for it in seen for text in it.texts}
    click(driver, point := driver.aim("end"))
    assert isinstance(driver.window.scene, BossFight)
    click(driver, point)
    assert holds_dice(driver, screen) == (4, 0, True)


def test_a_boss_adds_one_click(driver, model):
    screen = end_round(driver, model, 6)
    driver.settle()
    point = driver.aim("continue")
    click(driver, point, times=2)  # A double click does not skip the fight.
    assert isinstance(driver.window.scene, BossFight)
    click(driver, point)
    assert holds_dice(driver, screen) == (7, 0, True)


@pytest.mark.parametrize(("button", "phase"), [("end", Phase.ACT), ("by-hand", Phase.ROLL)])
def test_the_click_that_confirms_a_reward_throws(driver, model, button, phase):
    at = max(at for at, step in enumerate(model.steps) if step.position.phase is Phase.REWARD)
    screen = driver.app.play(model.second_try(at + 1, model.steps[at].seat))
    driver.settle()
    click(driver, button)
    assert screen.position.phase is phase


@pytest.mark.parametrize("by_keys", [False, True])
@pytest.mark.parametrize("name", [BOTS, SOLO, PEOPLE])
def test_a_double_press_on_end_turn_only_ends_the_turn(driver, name, by_keys):
    screen = open_record(driver, name)
    point = driver.aim("end")
    if by_keys:
        driver.key(pygame.K_TAB)

    def enter():
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            driver.post(kind, key=pygame.K_RETURN, mod=0, unicode="")

    press = enter if by_keys else partial(driver.click, point)
    press()
    for _frame in range(8):  # The bots answer, and the next button comes up, within the double click.
        driver.wait_for_bots()
        driver.wait(0.01)
    assert driver.window.canvas.spot_at(point).id in ("continue", "throw", "ready")
    scene = driver.window.scene
    press()
    driver.settle()
    assert (driver.window.scene, last(screen, 1), driver.lit("die:")) == (scene, "end", [])


def test_the_turn_can_be_undone_from_the_recap(driver):
    screen = open_record(driver, BOTS)
    for spot in ("end", "undo"):
        click(driver, spot)
    assert [it.label for it in driver.window.scene.answers] == ["Undo anyway", "Keep the turn"]
    click(driver, "anyway")
    assert (last(screen, 1), driver.lit("end")) == ("4 brew", ["end"])


@pytest.mark.parametrize("pause", [0.6, 8])
def test_a_click_in_place_to_skip_the_throw_is_not_refused_even_if_it_comes_late(driver, pause):
    screen = open_record(driver, SOLO)
    click(driver, point := driver.aim("end"))
    driver.click(point)
    driver.wait(pause, 0.2)
    assert bool(screen.rolling.tumbling) == (pause < 1)
    driver.click(point)
    assert (screen.refusal, bool(driver.lit("die:"))) == ("", True)
    driver.click("end")
    assert screen.refusal == "Use 3 more dice first"


@pytest.mark.parametrize(("round", "onward"), [(2, 0), (6, 0), (6, 1)])
def test_ctrl_z_undoes_from_any_recap_or_fight_which_stays_if_the_turn_is_kept(driver, model, round, onward):
    ends = (at for at, it in enumerate(model.steps) if (it.seat, it.move) == (0, End()))
    at = next(at for at in ends if model.steps[at].position.round == round)
    screen = driver.app.play(model.second_try(at, 0))
    driver.settle()
    for spot in ("end", *["continue"] * onward):
        click(driver, spot)
    shown = driver.window.scene
    assert isinstance(shown, BossFight if onward else RoundRecap) and driver.has("undo")
    for answer, scene in (("back", shown), ("anyway", screen)):
        driver.key(pygame.K_z, pygame.KMOD_CTRL)
        click(driver, answer)
        assert driver.window.scene is scene
    assert (screen.position.round, driver.lit("end")) == (round, ["end"])


def test_a_gem_from_a_start_power_is_no_prize_of_the_first_round(driver):
    driver.app.preferences.change(recap="prizes")
    screen = open_record(driver, BOTS)
    click(driver, "end")
    happened = [event for step in screen.playthrough.steps for event in step.events]
    assert any(isinstance(it, events.ClaimedGem) for it in happened)
    assert driver.window.scene is screen


def test_the_dice_can_be_flicked_after_the_recap(driver):
    screen = open_record(driver, BOTS)
    for spot in ("end", "table"):
        click(driver, spot)
    assert screen.position.phase is Phase.ROLL
    tray = driver.spot("tray").box
    driver.drag(tray.at(0.7, 0.5), tray.at(0.2, 0.4))
    driver.settle()
    assert holds_dice(driver, screen) == (2, 0, True)


def rounds_of(game, round):
    steps = [step for step in game.steps if step.position.round == round]
    steps = steps[: next(at for at, step in enumerate(steps) if step.position.phase is not Phase.ACT) + 1]
    assert isinstance(steps[0].move, Roll)
    before = game.position_after(game.steps.index(steps[0]))
    return party_rounds(game.engine.book, seated_players(game), before, steps), steps


@pytest.mark.parametrize("round", range(1, 9))
def test_the_standings_tell_the_round_but_not_its_fight(model, round):
    book, (rounds, steps) = model.engine.book, rounds_of(model, round)
    happened = [event for step in steps for event in step.events]
    for seat, played in enumerate(rounds):
        hurts = [it for it in happened if isinstance(it, events.Hurt) and it.seat == seat]
        assert played.damage == sum(it.damage for it in hurts if it.cause != "boss")
        fought = any(isinstance(it, events.Fought) for it in happened)
        assert (played.glory[1] != score(book, steps[-1].position.parties[seat]).total) <= fought
        assert played.place[1] > sum(other.glory[1] > played.glory[1] for other in rounds)


def test_the_recap_shows_what_crossed_a_wall_and_no_boss_that_is_gone(driver, library):
    model = Playthrough(DUNGEON, dungeon_setup(library, THREE, 5), library, 5)
    play_out(model)
    rounds, _steps = rounds_of(model, 6)
    crossed = [{it.text for it in played.crossings} for played in rounds]
    assert crossed == [{"Amulet: over water"}, {"Cloak: through a wall"}, {"Cloak: through a wall"}]
    assert [played.place for played in rounds] == [(1, 1), (2, 3), (3, 2)]
    with watching(driver.window.canvas) as seen:
        end_round(driver, model, 6)
        driver.settle()
    assert any("Cloak: through a wall" in it.texts for it in seen)
    pictures = {picture for it in seen if thumbnail.__name__ in it.name for picture in it.pictures}
    assert [symbols.boss(lair) in pictures for lair in model.engine.book.lairs] == [False, True, True]


def test_the_podium_leads_to_the_title(driver, model):
    driver.app.play(model)
    driver.settle()
    click(driver, "title")
    assert driver.has("dungeon:quick")
