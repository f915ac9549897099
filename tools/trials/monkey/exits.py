"""Checks the two ways that must never be blocked: onwards through a game, and back to the title screen."""

import pygame

from game.dungeon.play.dice.real_dice import RollEntry
from tools.trials.monkey.monkey import DeadEnd, Monkey

# Spot ids in order of preference: the first that is lit is clicked.
_CLOSE = ("back", "close", "cancel", "done", "ok", "later", "continue", "ready", "look", "map", "rethink")
_BACK = ("title", "lesson:leave", "leave", "editor", "menu", *_CLOSE, "undo")
_ON = (
    *("on", "anyway", "continue", "ready", "face:", "confirm"),
    *("keep", "end", "throw", "find", "seat-easy"),
)
_PIECES = ("hero:", "item:", "potions:", "room:", "way:", "leap:", "objective:", "power:")
_LONGEST_WAY = 60
_LONGEST_MOVE = 80


def go_home(monkey: Monkey, by_keys: bool) -> None:
    """Return to the title screen, by mouse or by keys. Raises DeadEnd if that fails."""
    means, left = "keys" if by_keys else "mouse", {monkey.screen}
    for _step in range(_LONGEST_WAY):
        if monkey.screen == "Title":
            monkey.tally.ways_home.update((screen, means) for screen in left)
            return
        left.add(monkey.screen)
        lit = {spot.id for spot in monkey.lit()}
        way = next((id for id in _BACK if id in lit), None)
        if not by_keys:
            if not (way and monkey.click(way)):
                monkey.pause(0.5)
        elif not (way and way != "menu" and monkey.tab_to(way)):
            monkey.do(monkey.driver.key, pygame.K_ESCAPE)
    raise DeadEnd(f"no way from {monkey.screen} to the title screen by {means}")


def play_on(monkey: Monkey, by_keys: bool) -> None:
    """Click lit spots until the game has moved on. Raises DeadEnd if it does not."""
    playing = monkey.playing
    if not playing:
        return

    def state() -> object:
        return len(playing.playthrough.steps), playing.progress.lesson and playing.progress.lesson.at

    before = state()
    for _step in range(_LONGEST_MOVE):
        if monkey.playing is not playing or state() != before or playing.playthrough.result:
            return
        ways, focus = _next_steps(monkey), monkey.window.focus.id
        way = focus if focus in ways and monkey.chance.random() < 0.8 else monkey.chance.choice(ways or [""])
        if not (way and (monkey.tab_to(way) if by_keys else monkey.click(way))):
            monkey.pause(1)
    raise DeadEnd(f"the game does not move on from {monkey.screen}")


def _next_steps(monkey: Monkey) -> list[str]:
    among, playing = monkey.lit_ids, monkey.playing
    if playing and playing.progress.lesson and monkey.window.scene is playing:
        return among("lesson:next", "find") or list(playing.progress.lesson.step.click)
    if ways := next(filter(None, map(among, _ON)), None):
        # A roll that must be made again has to be cleared.
        scene = monkey.window.scene
        return ["clear"] if ways == ["confirm"] and isinstance(scene, RollEntry) and scene.refusal else ways
    if monkey.window.scene is not playing:
        return among(*_CLOSE)[:1]
    if among("advance") and monkey.chance.random() < 0.1:
        return ["advance"]
    # The targets of a die that only has the focus go dark when the focus leaves, so usually pick the die up.
    if (focus := monkey.window.focus.id) and focus in among("die:") and monkey.chance.random() < 0.7:
        return [focus]
    return among("mine") or among(*_PIECES) or among("die:") or among("stay", "stop")
