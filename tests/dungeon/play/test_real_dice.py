import pygame
import pytest

from game import folders
from game.playthrough.records import RecordWriter, read_record
from game.ui.window import Window
from tests.helpers import from_text, new_dungeon
from tests.scenes.staging import last, sit

READY = "deal rooms elite seer scout, keep elite scout, end"


@pytest.fixture
def screen(driver):
    return sit(driver, READY, options="missions: false, real_dice: true")


def press(driver, characters):
    for character in characters:
        driver.key(ord(character))


def test_a_roll_is_clicked_in_corrected_and_laid_in_the_tray(driver, screen):
    driver.click("tray")
    for face in ("black:0", "white:1", "white:4", "black:x", "white:2", "white:3"):
        driver.click(f"face:{face}")
    assert "white dice are entered" in driver.window.scene.refusal
    driver.click("confirm")
    assert driver.window.scene.refusal == "One die is still to be entered"
    for spot in ("entered:white:1", "face:white:9", "face:black:7"):
        driver.click(spot)
    assert last(screen, 1) == "end"
    driver.click("confirm")
    assert last(screen, 1) == "roll 1 2 9 0 x 7"
    assert screen.position.party.damage == 1
    assert driver.lit("die:") == ["die:0", "die:1", "die:2", "die:3", "die:5"]
    driver.settle()
    dice = zip(screen.dice.tray.looks, screen.dice.tray.poses, strict=True)
    assert [look.shape.showing(pose.rotation) for look, pose in dice] == [0, 1, 5, 5, 4, 2]


def test_a_mistyped_roll_is_corrected_until_a_die_is_used(driver, screen):
    press(driver, "12x567")
    driver.click("confirm")
    assert screen.position.party.damage == 1
    for spot in ("correct", "entered:white:2", "face:white:3", "confirm"):
        driver.click(spot)
    assert last(screen, 2) == "end, roll 1 2 3 5 6 7"
    assert (screen.position.party.damage, screen.playthrough.helped) == (0, set())
    (save,) = folders.saves().glob("*.yaml")
    assert read_record(save, driver.app.library).position == screen.position
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    driver.click("back")
    assert last(screen, 1) == "roll 1 2 3 5 6 7"
    driver.click("die:0")
    driver.click("potions:")
    assert not driver.has("correct")


def test_a_bot_that_has_played_a_mistyped_roll_plays_the_right_one(driver):
    moves = f"{READY}, deal gems health ranger noble, keep health ranger, end"
    record = "format: 1\ngame: dungeon\ndungeon: proving-1\noptions: {missions: false, real_dice: true}\n"
    record += f"players: [{{name: Pip, bot: easy}}, {{name: Aki}}]\nmoves: [{moves}]\n"
    driver.app.play(game := from_text(record, driver.app.library))
    driver.settle()
    press(driver, "111555")
    driver.click("confirm")
    driver.settle()
    for spot in ("correct", "clear"):
        driver.click(spot)
    press(driver, "222666")
    driver.click("confirm")
    driver.settle()
    assert (game.turn, game.position.round) == (1, 1)
    assert len(digits := game.position.parties[0].digits[0]) == 3
    assert set(digits) <= {"2", "6"}


def test_a_roll_is_typed_in_any_order(driver, screen):
    press(driver, "x15")
    driver.key(pygame.K_BACKSPACE)
    driver.key(pygame.K_KP0)
    press(driver, "q236")
    driver.key(pygame.K_RETURN)
    assert last(screen, 1) == "roll 1 2 3 x 0 6"


def test_a_roll_that_must_be_made_again_is_refused(driver, screen):
    press(driver, "xx1x56")
    driver.key(pygame.K_RETURN)
    assert driver.window.scene.refusal == "A roll with 3 skulls is made again"
    assert last(screen, 1) == "end"
    driver.click("clear")
    assert not driver.lit("entered:")
    press(driver, "999")
    press(driver, "567")
    assert driver.window.scene.refusal == "A roll with 3 clovers is made again"


def test_an_abandoned_entry_is_not_mixed_into_the_next(driver, screen):
    press(driver, "123")
    driver.key(pygame.K_ESCAPE)
    press(driver, "34978x")
    driver.key(pygame.K_RETURN)
    assert last(screen, 1) == "roll 3 4 9 7 8 x"


def test_a_resumed_game_asks_for_the_next_roll(driver, screen):
    press(driver, "123567")
    driver.click("confirm")
    for die in range(3):
        driver.click(f"die:{die}")
        driver.click("stay")
    driver.click("end")
    (save,) = folders.saves().glob("*.yaml")
    driver.app.open(save)
    driver.settle()
    driver.click("throw")
    assert not driver.lit("entered:")
    press(driver, "444888")
    driver.click("confirm")
    game = read_record(save, driver.app.library)
    rolls = [str(move) for move in game.moves() if str(move).startswith("roll")]
    assert rolls == ["roll 1 2 3 5 6 7", "roll 4 4 4 8 8 8"]


def test_other_games_do_not_ask_for_a_roll_and_their_records_say_so(driver, library):
    assert "real_dice: false" in RecordWriter(new_dungeon(library)).text()
    screen = sit(driver, READY)
    press(driver, "x")
    assert driver.window.scene is screen


def test_the_flag(inkdice, monkeypatch, unpainted):
    begun = []

    def look_and_quit(window):
        begun.append(window.scene.playthrough)
        window.quit()

    monkeypatch.setattr(Window, "run", look_and_quit)
    monkeypatch.setattr(pygame, "quit", lambda: None)  # Other tests keep its fonts.
    assert inkdice("play", "dungeon", "--real-dice").status == 0
    assert begun[0].setup.options.real_dice
    ran = inkdice("play", "tensai", "--real-dice")
    assert (ran.status, "--real-dice is for dungeon" in ran.err) == (2, True)
