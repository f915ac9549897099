"""People who share the screen never see what the others have done in the round under way."""

import pygame
import pytest

from game.dungeon.play.hand_over import HandBack, HandOver
from game.storage import save_listing
from game.ui.canvas import Canvas
from tests.dungeon.play.test_big_moments import AKI, BEN, TWO
from tests.scenes.drawn import watching
from tests.scenes.staging import last, sit

pytestmark = pytest.mark.usefixtures("unpainted")

UNDO, REDO = (pygame.K_z, pygame.KMOD_CTRL), (pygame.K_y, pygame.KMOD_CTRL)
MENU, KEYS, LOG = (pygame.K_ESCAPE,), (pygame.K_F2,), (pygame.K_l,)


@pytest.fixture(autouse=True)
def nothing_painted_ahead(monkeypatch):
    """What is painted ahead never reaches the screen, but would be counted among the figures drawn."""
    monkeypatch.setattr(Canvas, "paint_waiting", lambda canvas: None)


def do(driver, step):
    """A step is a spot to click, a key to press, or a function of the driver."""
    if callable(step):
        step(driver)
    elif isinstance(step, str):
        driver.click(step)
    else:
        driver.key(*step)
    driver.settle()


def reopen(driver):
    screen = driver.window.scenes[0]
    driver.app.show_title()
    driver.app.resume(
        next(it for it in save_listing.unfinished() if it.name == screen.progress.autosave.name)
    )


def notice(driver):
    driver.app.tell("Not saved", "The disk is full.")


def seen_during(driver, turn, steps):
    """Every different figure that is drawn from when Aki has ended this turn."""
    sit(driver, f"{TWO}, {turn}", "Aki Ben")
    do(driver, "end")
    driver.window.canvas.forget()
    with watching(driver.window.canvas) as seen:
        for step in steps:
            do(driver, step)
    return {(it.name, it.box, it.texts, it.pictures) for it in seen}


@pytest.mark.parametrize(
    "steps",
    [
        ["undo", KEYS, KEYS, "back", KEYS, KEYS, notice, "ok", MENU, "ready", UNDO, UNDO, "back", "undo"],
        ["ready", "hint", "hint", "seat:0", LOG, MENU, "menu", "replay", "last", "next", "seat:1"],
        [reopen, "ready", UNDO],
    ],
    ids=["undo and the banner", "hint, sheet, log and replay", "reopened"],
)
def test_the_next_person_sees_the_same_whatever_the_last_one_did(driver, steps):
    assert seen_during(driver, AKI, steps) == seen_during(driver, BEN, steps)


def test_undoing_another_persons_turn_asks_for_them_and_redoing_it_hands_over_again(driver):
    screen = sit(driver, f"{TWO}, {AKI}", "Aki Ben")
    for step in ("end", "ready", UNDO):
        do(driver, step)
    assert (type(driver.window.scene), last(screen, 1)) == (HandBack, "end")
    do(driver, "back")
    assert (driver.window.scene, screen.viewer) == (screen, 1)
    for step in (UNDO, "anyway"):
        do(driver, step)
    assert (driver.window.scene, screen.viewer, last(screen, 1)) == (screen, 0, "9 level rogue")
    do(driver, REDO)
    assert driver.window.scene.title == "Ben is next"


def test_undo_does_not_show_the_cards_that_another_person_was_dealt(driver):
    sit(driver, TWO.partition(", roll")[0], "Aki Ben")
    do(driver, UNDO)
    assert driver.window.scene.title == "Undo Ben's turn?"


def test_a_save_from_the_middle_of_a_turn_opens_behind_its_players_banner(driver):
    sit(driver, f"{TWO}, {AKI}, end, 1 brew, 9 level rogue", "Aki Ben")
    do(driver, UNDO)
    with watching(driver.window.canvas) as seen:
        do(driver, reopen)
        do(driver, KEYS)
    assert not any("Potions" in it.texts for it in seen)
    do(driver, KEYS)
    assert (driver.window.scene.title, driver.has("undo")) == ("Ben is next", False)
    with watching(driver.window.canvas) as seen:
        do(driver, "ready")
    assert any("Potions" in it.texts for it in seen)


def test_a_save_from_a_bots_turn_opens_for_the_person_after_it(driver, write):
    three = TWO.replace(", roll", ", deal rows rim smith seer, keep rim seer, end, roll")
    players = "[{name: Aki}, {name: Bot, bot: easy}, {name: Cho}]"
    record = "format: 1\ngame: dungeon\nseed: 7\ndungeon: proving-1\noptions: {missions: false}\n"
    driver.drop(write(f"{record}players: {players}\nmoves: [{three}, {AKI}, end]"))
    assert (type(driver.window.scene), driver.window.scene.title) == (HandOver, "Cho is next")
    do(driver, "ready")
    screen = driver.window.scene
    assert (screen.viewer, screen.playthrough.turn) == (2, 2)
