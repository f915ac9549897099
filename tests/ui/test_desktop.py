"""The window fits the desktop, and lives through any size."""

import ast
import os
import sys

import pygame
import pytest

from game.storage.settings import WindowSize, load_settings
from game.ui.canvas import Canvas, Pointer
from game.ui.system import sdl, window_size
from tests.helpers import ROOT
from tools.driver import Driver
from tools.screenshots import SHOWCASE

DESKTOPS = [(1024, 600), (1024, 768), (1366, 768), (1080, 1920), (1920, 1080), (3840, 2160)]


def tell_of_usable_bounds(monkeypatch, bounds):
    """SDL gives these as what the taskbar and the docks leave free."""
    monkeypatch.setattr(sdl, "usable_bounds", lambda _display: pygame.Rect(bounds))


@pytest.mark.parametrize("remembered", [None, (5000, 5000), (1, 1)])
@pytest.mark.parametrize("size", DESKTOPS)
def test_the_window_leaves_room_for_its_title_bar_and_a_taskbar(size, remembered, library, home, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [size])
    tell_of_usable_bounds(monkeypatch, (60, 48, size[0] - 60, size[1] - 48))
    if remembered:
        (home / "settings.yaml").write_text(
            "format: 1\nwindow: {{width: {}, height: {}}}".format(*remembered)
        )
    driver = Driver(library, None)
    place = pygame.Rect(driver.window.native.position, driver.window.native.size)
    driver.close()
    assert pygame.Rect(60, 48 + 31, size[0] - 60, size[1] - 48 - 31).contains(place)
    assert place.w >= 640 and place.h >= 360


def test_a_taskbar_is_allowed_for_where_the_system_tells_of_none(driver):
    [(width, height)] = pygame.display.get_desktop_sizes()
    assert window_size.room().bottom <= height - 48 and window_size.room().right < width


def test_windows_is_asked_for_pixels_and_a_mac_for_its_right_click(driver):
    assert "SDL_WINDOWS_DPI_SCALING" not in os.environ
    assert os.environ["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"
    assert os.environ["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"


@pytest.mark.parametrize("size", [(1024, 600), (1008, 567), (1024, 768), (1366, 768), (1080, 1920)])
@pytest.mark.pixels
def test_a_small_or_tall_window_shows_everything(unpainted, driver, size):
    driver.resize(size)
    for show in (
        driver.app.show_title,
        lambda: driver.app.open(SHOWCASE),
        lambda: driver.app.games["tensai"].screens().quick_start(driver.app, True),
    ):
        show()
        driver.wait()
        canvas = driver.window.canvas
        assert canvas.surface.get_size() == size
        assert all(
            canvas.surface.get_rect().inflate(2, 2).contains(canvas.pixels(it.box)) for it in canvas.spots
        )


@pytest.mark.parametrize("size", [(30, 30), (1, 1), (2000, 1), (1, 900)])
def test_a_window_that_is_forced_tiny_goes_on(driver, size):
    driver.window.native.minimum_size = (1, 1)
    driver.resize(size)
    driver.app.open(SHOWCASE)
    driver.wait()
    driver.click((0, 0))
    driver.app.games["tensai"].screens().quick_start(driver.app, True)
    driver.wait()
    assert driver.window.native.size == size
    driver.resize((1280, 720))
    assert driver.window.canvas.surface is driver.window.native.get_surface()
    assert driver.has("scatter")


@pytest.mark.parametrize(("system", "full"), [("darwin", (1440, 862)), ("linux", (1440, 900))])
def test_the_systems_own_full_screen_is_known_and_its_size_not_remembered(driver, monkeypatch, system, full):
    driver.resize((1300, 740))
    with monkeypatch.context() as patch:
        patch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1440, 900)])
        patch.setattr(sys, "platform", system)
        for size, known in ((full, True), ((1300, 740), False)):
            driver.resize(size)
            settings = load_settings().value
            assert (driver.window.full_screen, settings.full_screen, settings.window) == (
                known,
                known,
                WindowSize(1300, 740),
            )


class WithAlpha:
    """A window whose surface has an alpha channel, as a Mac's has."""

    def __init__(self, native):
        self._native, self._surface = native, pygame.Surface(native.size, pygame.SRCALPHA)

    def get_surface(self):
        self._native.get_surface()  # which it must have, to be flipped
        return self._surface

    def __getattr__(self, name):
        return getattr(self._native, name)


def test_a_window_with_an_alpha_channel_shows_the_same_picture(library, monkeypatch):
    pictures, plain = [], pygame.Window
    for wrap in (lambda native: native, WithAlpha):
        monkeypatch.setattr(pygame, "Window", lambda *place, wrap=wrap, **how: wrap(plain(*place, **how)))
        driver = Driver(library)
        driver.app.games["tensai"].screens().quick_start(driver.app, True)
        driver.wait()
        driver.click("menu")
        pictures.append(pygame.image.tobytes(driver.window.native.get_surface(), "RGBA"))
        driver.close()
    assert pictures[0] == pictures[1]


def test_no_surface_takes_the_windows_format():
    for file in (ROOT / "game").rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(call, ast.Call):
                name, given = ast.unparse(call.func).rpartition(".")[2], len(call.args) + len(call.keywords)
                assert (name, given) not in (("Surface", 1), ("convert", 0)), f"{file}:{call.lineno}"


def test_an_input_methods_candidates_are_placed_in_points(driver, monkeypatch):
    placed = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", placed.append)
    driver.click("dungeon:set-up")
    driver.click("name:0")
    driver.window.scene.draw(Canvas(pygame.Surface((2560, 1440), depth=32), Pointer(), window_width=1280))
    assert placed[-1] == placed[0] == pygame.Rect(driver.spot("name:0").box)
