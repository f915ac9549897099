"""On Tensai's screen nothing lies over what must be read, and nothing is offered that cannot be."""

import pygame
import pytest

from game.drawing.box import Box
from game.tensai.rules.orders import Order
from game.tensai.scenes import emblems, fitting, marks
from game.ui import notes
from game.words import LANGUAGES
from tests.tensai.scenes.test_clarity import FACING, drawn  # noqa: F401
from tests.tensai.scenes.test_screens import apart, sit
from tools.screenshots.tensai import tensai_lesson


def rect(box):
    return pygame.FRect(*box)


def test_an_arrow_steps_aside_from_the_numeral_of_the_die_that_it_attacks(driver, monkeypatch):
    screen = sit(driver, apart("3 26 0"))
    enemy, camera, canvas = screen.position.die("b1"), screen.camera, driver.window.canvas
    numeral = fitting.drawn_numeral(enemy, camera.scale).moved(*camera.to_screen(enemy.x, enemy.y))
    buttons = {}
    monkeypatch.setattr(
        canvas, "draw", lambda box, _figure, *rest, alpha=1: buttons.update({rest[1:2]: box.centre})
    )
    screen.draw(canvas)
    assert not rect(Box.around(buttons["2",], 24)).colliderect(numeral)


def test_pressure_lies_over_a_ghost(driver, drawn):  # noqa: F811
    sit(
        driver,
        "place a1 1 0 0 0, place a2 6 0 -110 0, place b1 3 32.5 0 0, place b2 6 0 110 0, lead 6 1"
        ", tip a1 2, roll 6",
    )
    driver.hover(driver.lit("way:")[0])
    assert [name for name, *_rest in drawn() if name in ("ghost", "pressure")][-2:] == ["ghost", "pressure"]


@pytest.mark.parametrize("mark", [(emblems.chip, 0, "d6", "5"), (marks.pressure, "+8")])
def test_a_small_mark_s_figure_stays_in_it_when_text_is_enlarged(driver, mark):
    box = Box(20, 20, 23, 15)

    def shown(share):
        driver.app.preferences.change(text_size=share)
        canvas = driver.window.canvas
        canvas.surface.fill("black")
        canvas.draw(box, *mark)
        return pygame.image.tobytes(canvas.surface.subsurface(0, 0, 60, 60), "RGB")

    assert shown("normal") == shown("largest")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lesson_s_card_leaves_the_whole_forecast_in_sight_at_the_largest_text(
    driver, monkeypatch, language
):
    driver.app.preferences.change(language=language, text_size="largest")
    next(name for name in tensai_lesson(driver) if name.endswith("10-pointed"))
    canvas, slips = driver.window.canvas, []
    monkeypatch.setattr(
        canvas,
        "draw",
        lambda box, figure, *rest, alpha=1: figure is notes._slip and slips.append((box, *rest)),
    )
    driver.window.scene.draw(canvas)
    box, words, *_sizes = slips[-1]
    assert words.lines[-1].icon == "ui-warning"
    assert box.y >= driver.spot("lesson").box.bottom


def test_a_finished_game_shows_no_coming_beat_no_march_and_no_way_to_resign(driver, drawn):  # noqa: F811
    screen = sit(driver, FACING)
    screen.command.orders["a2"] = Order("march", (90, -60))
    assert driver.has("chip:a2")
    assert any(name == "flag" for name, *_rest in drawn())
    for spot in ("menu", "resign", "yes"):
        driver.click(spot)
    driver.settle()
    driver.key(pygame.K_ESCAPE)
    driver.settle()
    assert driver.window.scene is screen
    assert not driver.has("chip:a2")
    assert all(name != "flag" for name, *_rest in drawn())
    driver.click("menu")
    assert not driver.has("resign")
