"""The sound files, and the mixer with and without a device."""

import ast
import wave
from array import array
from itertools import count, pairwise
from pathlib import Path

import pygame
import pytest

import game
from game.dice.physics import Against, Knock
from game.scenes.play import dice_throw
from game.ui import sound

FILES = sorted(sound.FOLDER.iterdir())
NAMES = {path.stem.rpartition("-")[0] for path in FILES}


@pytest.fixture(autouse=True)
def speaker(monkeypatch):
    monkeypatch.setattr(sound, "speaker", sound.Speaker())
    monkeypatch.setattr("time.monotonic", lambda: 0.0)
    sound.speaker.close()
    yield
    sound.speaker.close()


@pytest.fixture
def started(monkeypatch):
    """Each sound handed to a channel, with its left and right volumes."""
    sounds = []

    class Channel:
        def set_volume(self, *volumes):
            self.volumes = volumes

        def play(self, what):
            sounds.append((what, *self.volumes))

    monkeypatch.setattr(pygame.mixer, "find_channel", Channel)
    return sounds


def test_the_mixer_opens_with_the_first_sound_and_never_at_volume_nought():
    sound.set_volume(0.5)
    assert not pygame.mixer.get_init()
    sound.play("victory")
    assert pygame.mixer.get_init()
    sound.set_volume(0)
    sound.play("defeat")
    assert not pygame.mixer.get_init()


def test_with_no_device_it_is_silent_and_looks_only_once(monkeypatch, started):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sound.play("clack")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sound.play("clack")
    assert not pygame.mixer.get_init()
    assert not started


def test_volume_strength_and_side_set_the_channel(started):
    sound.set_volume(0.5)
    for strength, pan in ((1, 0), (0.5, 0), (1, -1)):
        sound.play("clack", strength, pan, overlap=True)
    full, half, left = (volumes for _sound, *volumes in started)
    assert (full, half) == ([0.25, 0.25], [0.125, 0.125])
    assert left[0] == 0.25 > left[1] > 0


def test_sounds_do_not_pile_up(started):
    for _ in range(20):
        sound.play("clack", overlap=True)
        sound.play("refuse")
    assert len(started) == 4 + 1


def test_no_variant_comes_twice_running(started, monkeypatch):
    monkeypatch.setattr("time.monotonic", count().__next__)
    for _ in range(20):
        sound.play("pencil")
    assert len(started) == 20
    assert all(a[0] is not b[0] for a, b in pairwise(started))


def texts_in(node):
    if isinstance(node, ast.IfExp):
        return texts_in(node.body) | texts_in(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) and isinstance(node.value, str) else set()


def test_every_sound_that_is_named_exists_and_every_file_is_used(monkeypatch):
    named = set()
    monkeypatch.setattr(sound, "play", lambda name, *_how, **_more: named.add(name))
    for against in Against:
        dice_throw.sound_knocks([Knock(0, 1, 0, against)], 1 / 60, lambda _die: 0)
    for path in Path(game.__file__).parent.rglob("*.py"):
        source = path.read_text("utf-8")
        for node in ast.walk(ast.parse(source)) if "sound" in source or "cue" in source else ():
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "sound.play":
                named |= texts_in(node.args[0])
            if isinstance(node, ast.keyword) and node.arg in ("sound", "cue", "heard"):
                named |= texts_in(node.value)
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in (
                "self.cue",
                "self._sound_due",
            ):
                named |= texts_in(node.value)
            if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr) and "self.cues" in ast.unparse(node):
                named |= {
                    it
                    for pair in ast.walk(node)
                    if isinstance(pair, ast.Tuple)
                    for it in texts_in(pair.elts[-1])
                }
    assert named == NAMES


def test_the_files_are_small_and_neither_clip_nor_click():
    assert sum(path.stat().st_size for path in FILES) < 700_000
    for path in FILES:
        with wave.open(str(path)) as file:
            assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
            samples = array("h", file.readframes(file.getnframes()))
        assert 1000 < max(map(abs, samples)) < 24000, path.name
        assert samples[0] == samples[-1] == 0, path.name
        assert abs(sum(samples)) < len(samples), path.name
