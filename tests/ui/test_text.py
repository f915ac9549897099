import pygame
import pytest

from game.drawing.box import Box
from game.drawing.figure import Text
from game.ui.text import fonts
from game.ui.text.fonts import width_of
from game.ui.text.typesetting import fit

pytestmark = pytest.mark.usefixtures("driver")


def test_text_shrinks_to_fit_but_never_below_twelve():
    words = "Gain an item half whenever a hero reaches level 5."
    roomy, tight, hopeless = (fit(Text(words, Box(0, 0, w, 36), 16), 1) for w in (400, 150, 60))
    assert (roomy.pixels, roomy.lines) == (16, [words])
    assert tight.whole and 12 <= tight.pixels < 16 and " ".join(tight.lines) == words
    assert not hopeless.whole and hopeless.pixels == 12 and hopeless.lines[-1].endswith("…")


@pytest.mark.parametrize(
    "name", ["x" * 200, "秋" * 200, '<b>&"', "a\0b\tc", "\u200b", "e\u0301\U0001f3b2", "\ud800"]
)
def test_any_name_stays_in_its_box(driver, name):
    text = Text(name, Box(0, 0, 90, 20), name=True)
    driver.window.canvas.draw(text.box, lambda box: [text])
    setting = fit(text, 1)
    assert [width_of(line, "text", setting.pixels) <= 90 for line in setting.lines] == [True]


def test_names_are_typed_composed_and_corrected(driver):
    driver.click("dungeon:set-up")
    driver.click("name:0")
    driver.type("Akix")
    driver.key(pygame.K_BACKSPACE)
    driver.click("add")
    driver.post(pygame.TEXTEDITING, text="あき", start=2, length=0)
    driver.key(pygame.K_RETURN)
    driver.type("秋")
    driver.type("子")
    driver.click("start")
    assert driver.window.scene.playthrough.names == ["Aki", "秋子"]


def test_a_composition_that_is_never_ended_does_not_trap_the_keyboard(driver):
    driver.click("dungeon:set-up")
    driver.click("name:0")
    driver.compose("あき")
    for _layer in ("composition", "field", "screen"):
        assert driver.has("start")
        driver.key(pygame.K_ESCAPE)
    assert driver.has("dungeon:set-up")


def test_one_open_font_serves_every_size(driver, monkeypatch):
    def pixels(font, size):
        return [
            pygame.image.tobytes(image, "RGBA") for image, _at in fonts.rendered("勇者 12", font, size, "red")
        ]

    pixels("figures", 17)
    first = pixels("text", 17)
    monkeypatch.setattr(pygame, "Font", lambda *_file: pytest.fail("a font was opened again"))
    assert all(pixels(font, size) != first for font in ("figures", "text") for size in range(18, 40))
    assert pixels("text", 17) == first


def test_a_clipboard_that_fails_leaves_the_name_as_it_was(driver, monkeypatch):
    def busy():
        raise pygame.error("Couldn't open clipboard")

    monkeypatch.setattr(pygame.scrap, "get_text", busy)
    driver.click("dungeon:set-up")
    driver.click("name:0")
    driver.type("Aki")
    driver.key(pygame.K_v, pygame.KMOD_CTRL)
    driver.click("start")
    assert driver.window.scene.playthrough.names == ["Aki"]


@pytest.mark.parametrize("font", ["title", "text", "bold", "italic", "pencil", "figures"])
def test_a_word_keeps_its_proportions_at_every_size(font):
    # Letters on whole pixels gain or lose room from size to size, and where they lose it they fuse.
    words = "clicks" * 4
    true = width_of(words, font, 400) / 400
    assert [size for size in range(12, 41) if abs(width_of(words, font, size) / size / true - 1) > 0.03] == []
