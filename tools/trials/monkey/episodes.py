"""A run is a series of episodes. Each goes from the title screen to some screen, and sends it random input.

The steps that reach the screen are the episode's opening. An opening returns about how many events to send.
"""

import contextlib
import io
from collections.abc import Callable
from functools import partial

from game.scenes.crash_screen import CrashHandler
from game.scenes.lessons.starting import offer_lessons
from game.storage import save_listing
from tools.screenshots import progress
from tools.trials.monkey import club_episodes, files
from tools.trials.monkey.exits import go_home, play_on
from tools.trials.monkey.monkey import Monkey
from tools.trials.monkey.pixels import unpainted
from tools.trials.monkey.random_events import resize, send_random_event

_EVENTS_FOR_AN_END = 1500
_FEWEST_EPISODES = 12


def run_episodes(monkey: Monkey, events: int, painted: float) -> None:
    """Run episodes until `events` have been sent, using every opening before any is repeated."""
    monkey.driver.app.show_title()
    offer_lessons(monkey.driver.app)
    openings: list[Callable[[Monkey], int]] = []
    while monkey.tally.events < events:
        openings = openings or monkey.chance.sample(_OPENINGS, len(_OPENINGS))
        monkey.painted = monkey.chance.random() < painted
        with contextlib.nullcontext() if monkey.painted else unpainted(monkey.window):
            _episode(monkey, openings.pop(), events)


def _episode(monkey: Monkey, opening: Callable[[Monkey], int], last: int) -> None:
    chance, tally = monkey.chance, monkey.tally
    monkey.driver.wait()
    go_home(monkey, chance.random() < 0.5)
    if monkey.window.native.size[0] > 1920:
        resize(monkey)
    length = opening(monkey)
    until = min(last, tally.events + min(length * chance.randint(2, 6), last // _FEWEST_EPISODES))
    whole = length == _EVENTS_FOR_AN_END
    share_of_moves, by_keys = 0.8 if whole else chance.choice((0, 0.1, 0.4)), chance.random() < 0.15
    playing, goal, last_clicked = monkey.playing, monkey.screen, monkey.clicked
    while tally.events < until:
        unfinished = monkey.playing and not monkey.playing.playthrough.result
        if whole and not (unfinished and monkey.playing is playing):
            whole, until = False, min(until, tally.events + 60)
        if (
            unfinished
            and (whole or monkey.window.scene is monkey.playing)
            and chance.random() < share_of_moves
        ):
            play_on(monkey, by_keys)
        elif monkey.screen == goal or chance.random() < 0.3 or not monkey.click(last_clicked):
            send_random_event(monkey)
        # Now and then, try a way back to the title screen that has not been tried from this screen.
        untried = [means for means in ("mouse", "keys") if not tally.ways_home[monkey.screen, means]]
        if untried and not whole and chance.random() < 0.04:
            go_home(monkey, untried[0] == "keys")
            return


def _visit(*spots: str, events: int = 50) -> Callable[[Monkey], int]:
    def opening(monkey: Monkey) -> int:
        monkey.visit(*spots)
        return events

    return opening


def _set_up(game: str, most: int, events: int, monkey: Monkey) -> int:
    """Start a game with random numbers of seats, bots and options."""
    chance = monkey.chance
    monkey.click(f"{game}:set-up")
    for _seat in range(chance.randrange(most)):
        monkey.click(chance.choice(("add", "add-bot")))
    choices = [spot.id for spot in monkey.lit() if spot.id.startswith(("kind:", "army:"))]
    choices += ["missions", "distinct", "real-dice", "next", "previous", "generate", "mixed", "margin"]
    for spot in chance.choices(choices, k=chance.randrange(8)):
        monkey.click(spot)
    for _click in range(10):
        if events == _EVENTS_FOR_AN_END:
            monkey.click("limit:less")
    monkey.click("limit:more")
    monkey.click("start")
    return events


def _change_settings(monkey: Monkey) -> int:
    monkey.click("settings")
    for setting in ("language:", "animation:", "text_size:", "full_screen:false"):
        if choices := [spot.id for spot in monkey.lit() if spot.id.startswith(setting)]:
            monkey.click(monkey.chance.choice(choices))
    return 10


def _resume(monkey: Monkey) -> int:
    monkey.do(monkey.driver.drop, files.record(monkey))
    return 120


def _after_a_game(spots: tuple[str, ...], monkey: Monkey) -> int:
    """Finish a game, and click these spots on what follows."""
    _resume(monkey)
    for _move in range(12):
        play_on(monkey, False)
    for _card in range(6):
        monkey.pause(1)
        monkey.click("continue")
    return _visit(*spots)(monkey)


def _in_a_game(spots: tuple[str, ...], monkey: Monkey) -> int:
    _resume(monkey)
    play_on(monkey, False)
    return _visit(*spots)(monkey)


def _try_again(monkey: Monkey) -> int:
    """Retry a costly decision from the review, and play on until the coach compares the two."""
    _after_a_game(("review",), monkey)
    for _wait in range(60):
        if monkey.click("retry:1"):
            break
        monkey.pause(1)
    for _move in range(20):
        monkey.pause(1)
        if monkey.driver.has("play-on"):
            break
        play_on(monkey, False)
    return 30


def _habits(monkey: Monkey) -> int:
    _after_a_game((), monkey)
    go_home(monkey, False)
    monkey.visit("history", "tab:habits", "habit:", *["retry:"] * monkey.chance.randrange(2))
    return 40


def _planning(monkey: Monkey) -> int:
    monkey.visit("tensai:quick")
    for _move in range(12):
        if monkey.click("plan"):
            break
        play_on(monkey, False)
    return 60


def _tutored(monkey: Monkey) -> int:
    monkey.driver.app.preferences.change(tutor=monkey.chance.random() < 0.7)
    return _resume(monkey)


def _real_dice(monkey: Monkey) -> int:
    _visit("dungeon:set-up", "real-dice", "start")(monkey)
    for _move in range(12):
        if monkey.click("throw"):
            break
        play_on(monkey, False)
    return 80


def _throw(monkey: Monkey) -> int:
    """Play until the dice can be thrown, and send random input while they cross the table."""
    monkey.click("dungeon:quick")
    for _move in range(12):
        if monkey.click("throw"):
            break
        play_on(monkey, False)
    return 30


def _delete_a_game(monkey: Monkey) -> int:
    _resume(monkey)
    play_on(monkey, False)
    go_home(monkey, False)
    return _visit("delete", events=10)(monkey)


def _leap(monkey: Monkey) -> int:
    monkey.do(monkey.driver.drop, files.record_of_a_leap(monkey))
    monkey.pause(1)
    return _visit(*[spot.id for spot in monkey.lit() if spot.id.startswith("leap:")][:1])(monkey)


def _lesson(game: str, monkey: Monkey) -> int:
    monkey.click(f"{game}:learn")
    for _step in range(monkey.chance.randrange(60)):
        play_on(monkey, False)
    return 80


def _campaign_finished(monkey: Monkey) -> int:
    chapters = len(monkey.driver.app.library.ids("dungeons"))
    progress.past_games(monkey.driver, chapters, 2 * chapters)
    return _visit("campaign", "ending", events=30)(monkey)


def _crash_screen(monkey: Monkey) -> int:
    """Open the crash screen with a deliberate error. Real errors bypass the handler, and end the run."""

    def fail() -> None:
        raise RuntimeError("on purpose")

    _resume(monkey)
    with contextlib.redirect_stderr(io.StringIO()):
        CrashHandler(monkey.driver.app).attempt(fail)
    return 20


def _damaged_save(monkey: Monkey) -> int:
    for save in save_listing.unfinished()[:1]:
        save.write_bytes(save.read_bytes()[: monkey.chance.randrange(400)])
    return _visit(monkey.chance.choice(("continue", "history")), events=30)(monkey)


_OPENINGS: list[Callable[[Monkey], int]] = [
    _visit(events=150),
    *[_change_settings] * 4,
    _visit("settings", "keys", events=20),
    _visit("history", events=80),
    _visit("campaign"),
    _visit("editor", events=120),
    _visit("editor", "new", "start:copy", "from:open-gate", "try", events=80),
    _visit("editor", "new", "start:card", "from:silver-mine", "save", events=40),
    _visit("editor", "new", "size:", "tool:trap", "cell:", "drafts", events=30),
    _visit("editor", "new", "start:copy", "from:", "drafts", "delete:", events=30),
    _visit("editor", "new", "start:copy", "from:", "rows:less", events=10),
    _visit("editor", "new", "start:copy", "from:", "medals:type", events=20),
    _visit("puzzles", events=20),
    _visit("puzzles", "play", events=100),
    _visit("tensai:campaign"),
    _visit("tensai:campaign", "play", events=150),
    _visit("daily", events=30),
    _visit("daily", "dungeon:play", events=60),
    _visit("daily", "tensai:play", events=60),
    _visit("person", events=10),
    _visit("cabinet", events=30),
    _visit("cabinet", "own-face", events=10),
    _visit("continue", events=150),
    _visit("dungeon:quick", events=200),
    _visit("tensai:quick", events=200),
    _visit("dungeon:set-up", "add", events=80),
    _visit("dungeon:set-up", "all", events=30),
    _visit("dungeon:set-up", "enter-code", events=40),
    _visit("dungeon:set-up", "packs", events=30),
    _visit("dungeon:set-up", "print", events=20),
    _visit("dungeon:set-up", "print", "make", events=20),
    _visit("tensai:set-up", "add"),
    _visit("tensai:set-up", "pool", events=80),
    partial(_set_up, "dungeon", 8, 200),
    partial(_set_up, "dungeon", 3, _EVENTS_FOR_AN_END),
    partial(_set_up, "tensai", 3, 200),
    partial(_set_up, "tensai", 2, _EVENTS_FOR_AN_END),
    *(partial(_lesson, game) for game in ("dungeon", "tensai")),
    *(partial(_in_a_game, spots) for spots in (("log",), ("rules",), ("hint",), *[("menu", "replay")] * 2)),
    *(partial(_after_a_game, spots) for spots in ((), (), ("review",), ("review", "replay"))),
    _resume,
    _resume,
    partial(_after_a_game, ("review", "show:1", "show:1")),
    _habits,
    _planning,
    _try_again,
    _tutored,
    _real_dice,
    _throw,
    _delete_a_game,
    _leap,
    _crash_screen,
    _damaged_save,
    _campaign_finished,
    *club_episodes.OPENINGS,
]
