"""On Tensai's screen nothing lies over what must be read, and nothing is offered that cannot be."""

import pygame
import pytest

from game.drawing.box import Box
from game.drawing.figure import Text
from game.tensai.rules.analysis.orders import Order
from game.tensai.table import spacing
from game.ui.text.fonts import width_of
from game.ui.text.typesetting import fit
from game.words import LANGUAGES
from tests.tensai.play.staging import FACING, apart, names, sit
from tools.screenshots.tensai import tensai_lesson


def rect(box):
    return pygame.FRect(*box)


def test_an_arrow_steps_aside_from_the_numeral_of_the_die_that_it_attacks(driver, drawn):
    screen = sit(driver, apart("3 26 0"))
    enemy, camera = screen.position.die("b1"), screen.camera
    numeral = spacing.drawn_numeral(enemy, camera.scale).moved(*camera.to_screen(enemy.x, enemy.y))
    (button,) = (it.box for it in drawn("arrow") if it.texts == ("2",))
    assert not rect(Box.around(button.centre, 24)).colliderect(numeral)


def test_pressure_lies_over_a_ghost(driver, drawn):
    sit(
        driver,
        "place a1 1 0 0 0, place a2 6 0 -110 0, place b1 3 32.5 0 0, place b2 6 0 110 0, lead 6 1"
        ", tip a1 2, roll 6",
    )
    driver.hover(driver.lit("way:")[0])
    assert names(drawn("ghost", "pressure"))[-2:] == ["ghost", "pressure"]


def test_a_small_mark_grows_with_its_figure_when_text_is_enlarged(unpainted, driver, drawn):
    driver.app.preferences.change(text_size="largest")
    sit(driver, FACING + ", tip a1 2, roll 6", ("d6, d20", "d6, d20"))
    shown = drawn("chip", again=False) + drawn("pressure", "odds", "arrow")
    assert set(names(shown)) == {"chip", "pressure", "odds", "arrow"}
    for mark in shown:
        for text in (part for part in mark.parts if isinstance(part, Text)):
            pixels = fit(text, 1).pixels
            assert pixels >= 18
            assert width_of(text.text, text.font, pixels) < mark.box.w and pixels < mark.box.h


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lesson_s_card_leaves_the_whole_forecast_in_sight_at_the_largest_text(
    unpainted, driver, drawn, language
):
    driver.app.preferences.change(language=language, text_size="largest")
    next(name for name in tensai_lesson(driver) if name.endswith("10-pointed"))
    forecast = drawn("tooltip")[-1]
    assert forecast.pictures[-1] == "ui-warning"
    assert not rect(forecast.box).colliderect(driver.spot("lesson").box)
    assert rect(driver.window.canvas.box).contains(forecast.box)


def test_a_finished_game_shows_no_coming_beat_no_march_and_no_way_to_resign(driver, drawn):
    screen = sit(driver, FACING)
    screen.selection.orders["a2"] = Order("march", (90, -60))
    assert driver.has("chip:a2")
    assert drawn("flag")
    for spot in ("menu", "resign", "yes"):
        driver.click(spot)
    driver.settle()
    driver.key(pygame.K_ESCAPE)
    driver.settle()
    assert driver.window.scene is screen
    assert not driver.has("chip:a2")
    assert not drawn("flag")
    driver.click("menu")
    assert not driver.has("resign")
