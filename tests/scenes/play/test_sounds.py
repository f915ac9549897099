"""What is heard, and when."""

import random

import pygame
import pytest

from game.dice.drawing.look import Look
from game.dice.physics import Against, Knock
from game.dice.tray import Tray
from game.drawing.palette import GREEN
from game.geometry.solids import cube
from game.scenes.play.dice_throw import advance, sound_knocks
from game.tensai.rules.events import Defended, Removed, Struck
from game.tensai.table.fight.marks import Flash
from game.ui import sound
from game.ui.widgets.pencil_animation import Pencilling, Sign
from tests.helpers import from_text, texts
from tools.clicker import dungeon_click

DICE = {"clack", "wall", "felt", "tip"}


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr(sound.speaker, "play", lambda *details: sounds.append(details[:3]))
    return sounds


def names(heard):
    return [name for name, _strength, _pan in heard]


def thrown():
    tray = Tray([Look(cube(16), "#ffffff", ("",) * 6)] * 6, 1.7)
    tray.throw([[0] * 6], 3)
    return tray


def test_the_hardest_knocks_of_a_frame_are_heard_in_order_and_by_strength(heard):
    kinds = [(0.4, Against.WALL), (0.1, Against.DIE), (0.9, Against.DIE), (0.2, Against.FLAT)]
    knocks = [Knock(die / 1000, strength, die, against) for die, (strength, against) in enumerate(kinds)]
    sound_knocks(knocks, 1 / 60, lambda die: die / 4)
    wall, clack, tip = heard
    assert names(heard) == ["wall", "clack", "tip"]
    assert clack[1] > wall[1] > tip[1]
    assert [pan for _name, _strength, pan in heard] == [0, 0.5, 0.75]


@pytest.mark.parametrize(("seconds", "most"), [(1 / 60, 3), (4 / 60, 1)])
def test_a_throw_is_heard_as_it_is_seen_and_thinned_when_hurried(heard, seconds, most):
    tray, counts = thrown(), []
    while tray.moving:
        advance(tray, seconds)
        counts.append(len(heard) - sum(counts))
    assert max(counts) == most
    assert {"clack", "wall", "tip"} <= set(names(heard)) <= DICE
    assert all(0 < strength <= 1 and -1 <= pan <= 1 for _name, strength, pan in heard)


def test_a_skipped_throw_is_silent(heard):
    skipped, leapt = thrown(), thrown()
    skipped.skip()
    advance(skipped, 1 / 60)
    advance(leapt, 10)
    assert not heard


@pytest.mark.parametrize(("skip", "expected"), [(0, ["pencil", "bonus", "pencil", "damage"]), (1, [])])
def test_marks_and_signs_are_heard_once_unless_skipped_at_once(heard, skip, expected):
    pencilling = Pencilling()
    for key, name in enumerate(("bonus", "damage")):
        pencilling.add(key, 0.6)
        pencilling.add_sign(Sign("gem", "", (0, 0), sound=name))
        pencilling.add_sign(Sign("gem", "", (0, 0), GREEN))
    pencilling.update(0.045)
    if skip:
        pencilling.skip()
    while pencilling.update(1 / 60):
        pass
    assert names(heard) == expected


def test_marks_made_all_at_once_are_one_stroke(heard):
    pencilling = Pencilling()
    for key in range(5):
        pencilling.add(key, 0.0001)
    for _ in range(30):
        pencilling.update(1 / 60)
    assert names(heard) == ["pencil"]


def test_with_no_device_the_game_is_the_same(driver, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda stop: 11)
    monkeypatch.setattr(sound, "speaker", sound.Speaker())
    played = []
    for device in ("dummy", "no-such-driver"):
        sound.speaker.close()
        monkeypatch.setenv("SDL_AUDIODRIVER", device)
        record = "format: 1\ngame: dungeon\nseed: 7\ndungeon: proving-1\nplayers: [{name: A}]\nmoves: []"
        driver.app.play(from_text(record, driver.app.library))
        chance = random.Random(1)
        for _ in range(12):
            driver.wait(0.2, 0.1)
            dungeon_click(driver, chance)
        assert bool(pygame.mixer.get_init()) == (device == "dummy")
        played.append(texts(driver.window.scenes[0].playthrough))
    assert played[0] == played[1]


def test_a_scatter_is_heard(driver, heard):
    driver.click("tensai:quick")
    driver.wait()
    driver.click("scatter")
    for _ in range(100):
        driver.window.scene.animation.update(1 / 60)
    assert {"felt", "tip"} <= set(names(heard)) <= DICE


@pytest.mark.parametrize("seed", [1, 5, 7], ids=["miss", "defended", "removed"])
def test_a_fight_is_marked_and_heard_as_it_goes(driver, heard, seed):
    record = f"format: 1\ngame: tensai\nseed: {seed}\noptions: {{table: 280}}\n"
    record += "players: [{name: A, army: [d6, d6]}, {name: B, army: [d6, d6]}]\n"
    record += (
        "moves: [place a1 1 0 0 0, place a2 6 0 -110 0, place b1 3 32.5 0 0, place b2 6 0 110 0, lead 6 1]"
    )
    driver.app.play(from_text(record, driver.app.library))
    screen = driver.window.scene
    screen.play(screen.engine.parse("tip a1 2"))
    pairs, flashes = set(), set()
    for _ in range(300):
        screen.update(1 / 40)
        clash = screen.animation.signs
        pairs |= {tuple(die.id for die in clash.pair)} if clash.pair else set()
        flashes |= {one.flash for one in clash.flashes}
    expected = []
    for event in (event for step in screen.playthrough.steps for event in step.events):
        if isinstance(event, Struck):
            expected.append("hit" if event.hit else "miss")
        elif isinstance(event, Removed) or (isinstance(event, Defended) and event.held):
            expected.append("removed" if isinstance(event, Removed) else "defended")
    assert names(heard)[0] == "tip"
    assert [name for name in names(heard) if name not in DICE] == expected != []
    assert flashes == {Flash[name.upper()] for name in expected if name != "miss"}
    assert pairs == {("a1", "b1")}
    assert clash.pair is None
