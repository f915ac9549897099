import pygame
import pytest

from game import words
from game.scenes.play.paced_tray import PacedTray
from game.scenes.settings.screen import SettingsScene
from game.scenes.title.screen import Title
from game.storage.settings import Settings, WindowSize, load_settings
from game.ui import animation_speed, sound
from game.ui.dialogs.dialog import Message
from game.ui.text import typesetting
from game.words.catalogue import choose_language
from tests.scenes.staging import sit
from tests.scenes.typist import press, tab_to
from tools.driver import Driver
from tools.screenshots import SHOWCASE


def picture(driver):
    driver.wait()
    return pygame.image.tobytes(driver.window.canvas.surface, "RGB")


def test_settings_chosen_by_keys_are_there_at_the_next_start(library):
    first = Driver(library)
    first.app.show_title()
    first.window.push(SettingsScene(first.app))
    first.wait()
    press(first, "language:ja")
    tab_to(first, "volume")
    first.key(pygame.K_LEFT)
    press(first, "animation:reduced")
    press(first, "text_size:large")
    first.close()
    choose_language("en")
    second = Driver(library)
    assert second.app.preferences.settings == Settings("ja", 60, "reduced", "large")
    in_force = (
        words.language(),
        sound.speaker.volume,
        animation_speed.reduced(),
        typesetting.enlargement() > 1,
    )
    second.close()
    assert in_force == ("ja", 0.6, True, True)


def test_a_dragged_size_is_remembered_but_not_that_of_the_full_screen(driver):
    driver.resize((1300, 740))
    driver.key(pygame.K_F11)
    driver.wait(0.6, 0.2)
    assert load_settings().value == Settings(full_screen=True, window=WindowSize(1300, 740))


def test_a_damaged_file_is_told_of_over_the_first_screen(library, home):
    (home / "settings.yaml").write_text("format: 1\nvolume: loud\n")
    driver = Driver(library)
    driver.app.show_title()
    driver.wait()
    scenes = list(driver.window.scenes)
    driver.close()
    assert isinstance(scenes[0], Title)
    assert isinstance(scenes[-1], Message)
    assert "line 2: expected a whole number" in scenes[-1].text


@pytest.mark.parametrize("change", [{"language": "ja"}, {"text_size": "largest"}])
def test_a_change_in_play_looks_as_if_it_had_always_been_so(driver, change):
    def open_table():
        driver.app.open(SHOWCASE)
        driver.settle()
        driver.click("ready")
        driver.hover((0, 0))
        driver.settle()

    open_table()
    before = picture(driver)
    driver.app.preferences.change(**change)
    changed = picture(driver)
    open_table()
    assert before != changed == picture(driver)


def frames_of_a_throw(driver, looks, animation):
    driver.app.preferences.change(animation=animation)
    tray = PacedTray(looks, 1.5)
    tray.throw([[0] * 6], 1)
    frames = 0
    while tray.moving:
        tray.update(0.05)
        frames += 1
    return frames


def test_a_throw_follows_the_animation_speed(driver):
    looks = sit(driver, "").dice.tray.looks
    slow, normal, fast, reduced = (
        frames_of_a_throw(driver, looks, animation) for animation in ("slow", "normal", "fast", "reduced")
    )
    assert slow > normal > fast > reduced == 1


def test_under_reduced_motion_a_void_roll_and_a_refusal_can_still_be_read(driver):
    driver.app.preferences.change(animation="reduced")
    screen = sit(driver, "")
    screen.dice.tray.throw([[0] * 6, [1] * 6], 1)
    screen.refuse("No")
    driver.wait(1, 0.25)
    assert (screen.dice.tray.showing_void, screen.refusal) == (True, "No")
    driver.wait(0.5, 0.25)
    assert not screen.dice.tray.moving
