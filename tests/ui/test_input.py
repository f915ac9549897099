"""Input as hands, keyboards and trackpads really give it."""

import sys
from pathlib import Path

import pygame
import pytest

from game.dungeon.new_game import paper_setup
from game.dungeon.on_paper.opening import begin
from game.dungeon.rules.position import Phase
from game.scenes.key_list import KeyList
from game.scenes.play.log_drawer import LogDrawer
from game.ui.dialogs.dialog import Menu
from game.ui.input import keyboard
from game.ui.viewport import SCROLL_STEP
from tests.scenes.drawn import watching
from tests.scenes.staging import from_title
from tests.tensai.play.staging import FACING, sit

TURN_DONE = Path(__file__).with_name("solo-turn-done.yaml")
RUSSIAN = {"z": "я", "h": "р", "l": "д", "v": "м"}


@pytest.fixture
def screen(unpainted, driver):
    driver.app.open(TURN_DONE)
    driver.settle()
    return driver.window.scene


def press(driver, letter, gives, mod=0):
    """The key in the place of `letter`, in a layout in which it gives another."""
    key = {
        "key": ord(gives),
        "scancode": getattr(pygame, f"KSCAN_{letter.upper()}"),
        "mod": mod,
        "unicode": gives,
    }
    driver.post(pygame.KEYDOWN, **key)
    driver.post(pygame.KEYUP, **key)


@pytest.mark.parametrize("pause", [0, 0.3])
def test_a_double_click_on_end_turn_does_not_throw(driver, screen, pause):
    x, y = driver.aim("end")
    driver.click((x, y))
    driver.wait(pause, 0.05)
    driver.click((x + 2, y - 1))
    assert (screen.position.phase, screen.playthrough.can_undo) == (Phase.ROLL, True)
    driver.wait(0.5, 0.05)
    driver.click((x, y))
    assert screen.position.phase is Phase.ACT


def test_a_button_that_stays_takes_every_click(driver, screen):
    moves = len(screen.playthrough.steps)
    driver.click("undo", times=2)
    assert len(screen.playthrough.steps) == moves - 2


def test_a_card_that_comes_up_under_a_double_click_stays(driver, screen):
    driver.click("log", times=2)
    assert isinstance(driver.window.scene, LogDrawer)


@pytest.mark.parametrize(
    ("key", "panel"), [(pygame.K_ESCAPE, Menu), (pygame.K_l, LogDrawer), (pygame.K_F2, KeyList)]
)
def test_a_held_key_opens_its_panel_once(driver, screen, key, panel):
    driver.key(key, times=4)
    assert [type(scene) for scene in driver.window.scenes[1:]] == [panel]


def test_undo_and_deleting_repeat_but_a_hint_does_not(driver, screen):
    moves = len(screen.playthrough.steps)
    driver.key(pygame.K_z, pygame.KMOD_CTRL, times=2)
    assert len(screen.playthrough.steps) == moves - 2
    driver.key(pygame.K_h, times=2)
    driver.settle()
    assert screen.progress.hints.advice
    driver.key(pygame.K_F1)
    driver.click("search")
    driver.type("gems")
    driver.key(pygame.K_BACKSPACE, times=3)
    driver.key(pygame.K_ESCAPE, times=3)
    assert driver.window.scene.query == "g"


def test_losing_the_focus_lets_go_of_a_die(driver, screen):
    driver.click("undo")
    die, moves = driver.lit("die:")[0], len(screen.playthrough.steps)
    driver.press(die)
    driver.hover((400, 300))
    assert driver.window.mouse.pointer.dragging
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.hover((420, 300))
    driver.release((420, 300))
    pointer = driver.window.mouse.pointer
    assert (pointer.dragging, pointer.pressed, len(screen.playthrough.steps)) == (False, None, moves)


def test_letter_keys_work_under_a_russian_layout(driver, screen, monkeypatch):
    moves = len(screen.playthrough.steps)
    press(driver, "z", RUSSIAN["z"], pygame.KMOD_CTRL)
    press(driver, "h", RUSSIAN["h"])
    assert (len(screen.playthrough.steps), screen.playthrough.helped) == (moves - 1, {"hint"})
    for scene in (LogDrawer, type(screen)):
        press(driver, "l", RUSSIAN["l"])
        assert type(driver.window.scene) is scene
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "gem")
    driver.key(pygame.K_F1)
    driver.click("search")
    press(driver, "v", RUSSIAN["v"], pygame.KMOD_CTRL)
    assert driver.window.scene.query == "gem"


@pytest.mark.parametrize(
    ("place", "gives", "means"),
    [("Y", "z", "z"), ("Q", "a", "a"), ("W", "'", "w"), ("Z", "ζ", "z"), ("2", "ě", "2")],
)
def test_a_latin_letter_is_itself_wherever_it_lies(place, gives, means):
    event = pygame.Event(pygame.KEYDOWN, key=ord(gives), scancode=getattr(pygame, f"KSCAN_{place}"))
    assert keyboard.latin(event) == ord(means)


@pytest.mark.parametrize("mod", [pygame.KMOD_LMETA, pygame.KMOD_LCTRL, pygame.KMOD_LALT])
def test_a_letter_with_a_modifier_is_the_systems(driver, screen, mod):
    driver.key(pygame.K_h, mod)
    driver.key(pygame.K_l, mod)
    assert (screen.playthrough.helped, driver.window.scene) == (set(), screen)


def test_a_mac_has_its_own_names_for_keys_and_its_own_way_to_the_full_screen(driver, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        assert list(map(keyboard.label, ("Ctrl+Z", "Ctrl+Y", "F11", "H"))) == [
            "Cmd+Z",
            "Shift+Cmd+Z",
            "Ctrl+Cmd+F",
            "H",
        ]
        driver.key(pygame.K_F2)
    driver.key(pygame.K_f, pygame.KMOD_LCTRL | pygame.KMOD_LMETA)
    assert driver.window.full_screen


def swipe(driver, turns):
    driver.swipe(turns)
    driver.wait(1.5)


@pytest.mark.parametrize(
    "turns", [[-0.1, -0.4, -1.2, -3.0, -1.0, -0.5, 0.0, -0.1] * 3, [-1.0] * 20, [-0.04] * 80, [-0.125] * 8]
)
def test_a_swipe_turns_one_page(driver, screen, turns):
    driver.key(pygame.K_F1)
    guide = driver.window.scene
    driver.click("page:next")
    driver.click("page:next")
    third = guide.chapter, guide.page
    driver.click("chapter:0")
    for _swipe in range(2):
        swipe(driver, turns)
    assert (guide.chapter, guide.page) == third


def test_a_swipe_zooms_by_all_its_movements_and_only_so_far(unpainted, driver):
    driver.app.games["tensai"].screens().quick_start(driver.app, False)
    driver.wait()
    camera = driver.window.scene.camera
    swipe(driver, [0.25] * 8)
    assert camera.zoom == pytest.approx(1.18**2)
    camera.reset()
    swipe(driver, [0.5, 2.0, 3.5] * 10)
    assert 1.9 < camera.zoom < 2


def test_short_swipes_scroll_as_far_as_the_notches_that_they_add_up_to(unpainted, driver):
    driver.app.tell("Long", "A line.\n" * 60)
    driver.wait()
    driver.hover((640, 360))
    for _swipe in range(6):
        swipe(driver, [-0.125] * 4)
    assert driver.window.canvas.viewport_at((640, 360)).offset == 3 * SCROLL_STEP


def test_the_driver_posts_no_wheel_event_that_pygame_would_drop(unpainted, driver):
    with pytest.raises(ValueError, match="swipe"):
        driver.post(pygame.MOUSEWHEEL, y=0, precise_y=0.5)


def test_long_compositions_arrive_whole_and_in_their_order(unpainted, driver):
    driver.window.scene.key = lambda event: texts.append(event.text)
    texts, sent = [], ["あ" * 10, "あ" * 11, "あいう" * 9, "亜"]
    with driver.at_once():
        for text in sent:
            driver.compose(text)
    assert texts == sent


def test_the_display_stays_awake_only_for_an_evening_on_paper(unpainted, driver, library):
    assert pygame.display.get_allow_screensaver()
    begin(driver.app, paper_setup(min(library.ids("dungeons"))), library, 1)
    driver.key(pygame.K_F2)
    assert not pygame.display.get_allow_screensaver()
    driver.app.show_title()
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("opened", ["cabinet", "editor", "settings"])
def test_the_reminder_of_the_keys_covers_no_button(unpainted, driver, opened):
    driver.app.preferences.change(language="ja", text_size="largest")
    from_title(driver, opened)
    with watching(driver.window.canvas) as seen:
        driver.key(pygame.K_TAB)
    pill = [pygame.FRect(it.box) for it in seen if it.name == "pill"][-1]
    buttons = [spot for spot in driver.window.canvas.spots if spot.role == "button"]
    assert buttons and [spot.id for spot in buttons if pill.colliderect(spot.seen)] == []


def test_the_reminder_of_the_keys_keeps_off_the_prompt_and_goes_by_itself(unpainted, driver):
    driver.app.preferences.change(text_size="largest")
    sit(driver, FACING)
    with watching(driver.window.canvas) as seen:
        driver.key(pygame.K_TAB)
        assert [it.box for it in seen if it.name == "pill"][-1].y >= driver.spot("bar").box.bottom
        driver.wait(5)
        seen.clear()
        driver.wait(2)
    assert seen and not [it for it in seen if it.name == "pill"]
