"""A window lets go of the games that it has shown."""

import weakref

from tools.trials.memory import games, gauge
from tools.trials.monkey.pixels import unpainted


def test_finished_games_and_their_screens_are_freed(driver):
    held = []
    with unpainted(driver.window):
        for n in (0, 5, 2):
            games.play(driver, games.nth_game(driver, n), n)
            screen = driver.window.scenes[0]
            assert screen.playthrough.result
            held.append((weakref.ref(screen), weakref.ref(screen.playthrough)))
    assert gauge.read().games >= 1
    assert [(screen(), game()) for screen, game in held[:-1]] == [(None, None)] * 2
