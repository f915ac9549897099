"""Two continuations, played side by side."""

import pygame
import pytest

from game.coach.protocol import Advice, Explanation, Finding
from game.coach.review import Decision
from game.scenes.review.continuations import Continuations
from game.ui import animation_speed
from tests.helpers import from_text
from tests.scenes.review.test_tutor_and_retries import FACING


@pytest.mark.parametrize("reduced", [False, True])
def test_both_sides_play_to_where_they_part_or_step_by_keys(driver, library, monkeypatch, reduced):
    monkeypatch.setattr(animation_speed, "_reduced", reduced)
    game = from_text(FACING % ("3 32.5", ""), library)
    played, better = (
        tuple(map(game.engine.parse, moves)) for moves in (["tip a1 5"], ["tip a1 2", "roll 1", "roll 6"])
    )
    why = Explanation(0.3, (Finding("attack", "b1", "The d6 gets away.", 0.3, 0, 1),), played, better)
    made = Decision(5, played[:1], Advice(better[:1], "", 0.3, explanation=why))
    driver.window.push(scene := Continuations(driver.window, game, made, "Played"))
    driver.settle()
    assert (scene.at, scene.last, scene.playing) == (0 if reduced else 1, 1, False)
    driver.key(pygame.K_LEFT)
    assert (scene.at, scene.captions) == (0, [["A's d6 tips from 1 to 5"], ["A's d6 tips from 1 to 2"]])
    driver.key(pygame.K_RIGHT)
    assert [side[0] for side in scene.captions] == ["Nothing of note happens.", "B's d6 is lost"]
    driver.click("play")
    assert (scene.at, scene.playing) == (0, True)
