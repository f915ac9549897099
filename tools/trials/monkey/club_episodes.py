"""The openings that lead to evenings on paper, to packs, to making things and to a programmer's own bot."""

from collections.abc import Callable
from functools import partial

import pygame

from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.rules.players import OWN_BOT, Player
from tools.screenshots.puzzles import careless_game
from tools.screenshots.yours import CLUB
from tools.trials.monkey import files
from tools.trials.monkey.exits import go_home, play_on
from tools.trials.monkey.monkey import DeadEnd, Monkey

_ONWARDS = ("anyway", "done", "wait", "throw", "next", "ok", "close")
_LONGEST_EVENING = 400  # clicks
_BOTS = ("return view.legal[0]", "return 1 / 0", "return 'nonsense'", "raise SystemExit(3)", "return (")


def _evening(until: str, spots: tuple[str, ...], monkey: Monkey) -> int:
    """Host an evening on paper up to the first screen that has the spot or the name `until`."""
    monkey.visit("dungeon:set-up")
    if monkey.chance.random() < 0.1:
        monkey.visit("real-dice")
    monkey.visit("on-paper", *["add"] * monkey.chance.choice((1, 1, 2, 7)))
    for _click in range(_LONGEST_EVENING):
        if monkey.screen in (until, "RollEntry", "RoomPodium") or monkey.lit_ids(until):
            monkey.visit(*spots)
            return 60
        ways = ["back"] if monkey.screen == "Menu" else monkey.lit_ids(*_ONWARDS)
        if not any(map(monkey.click, ways)):
            monkey.pause(1)
    raise DeadEnd(f"the evening does not move on from {monkey.screen}")


def _with_packs(spots: tuple[str, ...], monkey: Monkey) -> int:
    for pack in (CLUB, files.pack_that_needs_the_club(monkey)):
        monkey.do(monkey.driver.drop, pack)
        go_home(monkey, False)
    monkey.visit(*spots)
    return 50


def _from_a_replay(spots: tuple[str, ...], monkey: Monkey) -> int:
    game = careless_game(monkey.driver, monkey.chance.choice((12, monkey.chance.randrange(1000))))
    monkey.driver.app.show_replay(game, monkey.chance.randrange(len(game.steps)))
    monkey.visit(*spots)
    return 60


def _save_under_a_name(opening: Callable[[Monkey], int], monkey: Monkey) -> int:
    opening(monkey)
    monkey.do(monkey.driver.type, monkey.chance.choice(("Mine", "秋の陣", "- a: [")))
    monkey.do(monkey.driver.key, pygame.K_RETURN)
    monkey.visit("play")
    return 30


def _field(spots: tuple[str, ...], monkey: Monkey) -> int:
    monkey.visit("tensai:set-up", "edit-field", "add:", "add:", *spots)
    return 60


def _own_bot(monkey: Monkey) -> int:
    """Seat a bot that works or fails, or none, as in a save."""
    app, code = monkey.driver.app, monkey.chance.choice(_BOTS)
    file = files.put(
        monkey, "mine.py", f"class Mine:\n    def choose(self, view):\n        {code}\n".encode()
    )
    app.own_bots.addresses = {"Mine": f"{file}:Mine"} if monkey.chance.random() < 0.8 else {}
    players = Player(name="Mine", bot=OWN_BOT), Player(name="Aki")
    app.begin(DUNGEON, dungeon_setup(app.library, players, 1), 1)
    monkey.pause(1)
    for _move in range(4):
        if monkey.screen != "SeatQuestion":
            play_on(monkey, False)
    return 40


OPENINGS: list[Callable[[Monkey], int]] = [
    *(
        partial(_evening, until, ())
        for until in ("PlayersPage", "card:", "RoomFight", "CountsPage", "RoomPodium")
    ),
    *(
        partial(_evening, "gems:", spots)
        for spots in ((), ("throw", "gems:"), ("throw", "rounds"), ("menu", "print"))
    ),
    *(partial(_with_packs, (f"{game}:yours",)) for game in ("dungeon", "tensai")),
    *(partial(_with_packs, ("tensai:set-up", "packs", spot)) for spot in ("switch:", "remove:", "export:")),
    *(
        partial(_from_a_replay, spots)
        for spots in (("make-puzzle",), ("make-puzzle", "search"), ("make-battle",))
    ),
    partial(_save_under_a_name, partial(_from_a_replay, ("make-battle",))),
    partial(_save_under_a_name, partial(_from_a_replay, ("make-puzzle", "search", "save"))),
    partial(_save_under_a_name, partial(_field, ("save",))),
    partial(_field, ()),
    _own_bot,
]
