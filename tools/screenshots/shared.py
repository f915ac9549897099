"""The screens that both games share."""

import itertools
from collections.abc import Iterator

from msgspec.structs import replace

from game.bots.bot_turns import play_out
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.games import Game
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.rules.setups import Setup, with_players
from game.scenes.play.screen import PlayScreen
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from game.tensai.table.emblems import side_names
from tools.driver import Driver
from tools.screenshots import SHOWCASE

_LEARNER = Player(name="Aki", bot="easy")


def front(driver: Driver) -> Iterator[str]:
    driver.app.show_title()
    yield "title"
    driver.click("settings")
    yield "settings"
    driver.click("keys")
    yield "keys"
    driver.click("close")
    driver.click("done")
    driver.click("dungeon:set-up")
    driver.click("add")
    driver.type("秋子")
    yield "dungeon-set-up"
    driver.click("face:1")
    yield "faces"


def coach(driver: Driver) -> Iterator[str]:
    driver.app.open(SHOWCASE)
    driver.settle()
    driver.click("ready")
    driver.settle()
    driver.click("hint")
    yield "dungeon-hint"
    yield from _coached(driver, DUNGEON, dungeon_setup(driver.app.library, (_LEARNER,), 2), 2)
    sides = [_LEARNER, Player(name="Normal", bot="normal")]
    yield from _coached(driver, TENSAI, preset_army_setup(driver.app.library, sides, "skirmish"), 3)


def _coached(driver: Driver, kind: Game, setup: Setup, seed: int) -> Iterator[str]:
    """A person's game with mistakes that repeat: its result, its review, and the habit in the history."""
    _finish_as_a_person(driver, Playthrough(kind, setup, driver.app.library, seed))
    yield f"{kind.id}-result"
    driver.click("review")
    driver.settle()
    driver.click("show:1")
    yield f"{kind.id}-review"
    driver.click("show:1")
    driver.settle()
    while driver.lit("next"):
        driver.click("next")
    yield f"{kind.id}-what-follows-end"
    while driver.lit("previous"):
        driver.click("previous")
    yield f"{kind.id}-what-follows"
    driver.click("replay")
    yield f"{kind.id}-replay"
    driver.click("back")
    driver.click("back")
    yield from _second_attempts(driver, kind.id)
    _finish_as_a_person(
        driver, Playthrough(kind, setup, driver.app.library, seed)
    )  # A habit needs two games.
    driver.app.show_title()
    driver.settle()
    for spot in ("history", "tab:habits", f"habits:{kind.id}"):
        driver.click(spot)
    yield f"{kind.id}-habits"


def _finish_as_a_person(driver: Driver, model: AnyPlaythrough) -> None:
    """Show the result of a game in which a person has made the moves of the first seat's bot."""
    play_out(model)
    first, *others = model.setup.players
    setup = with_players(model.setup, [replace(first, bot=None), *others])
    game: AnyPlaythrough = Playthrough(model.kind, setup, model.library, model.seed)
    game.play(*model.moves())
    driver.app.play(game).progress.save()
    driver.settle()


def _second_attempts(driver: Driver, name: str) -> Iterator[str]:
    """A costly decision is made again: from the review, and then under the tutor's eye."""
    driver.click("retry:1")
    yield f"{name}-try-again"
    screen = driver.window.scene
    assert isinstance(screen, PlayScreen) and screen.progress.trial
    start, moves, _advice = screen.progress.trial
    screen.play(*moves)
    yield f"{name}-compared"
    driver.click("reveal")
    yield f"{name}-compared-better"
    driver.click("play-on")
    driver.app.preferences.change(tutor=True)
    driver.app.retry(screen.playthrough, start)
    driver.settle()
    screen = driver.window.scene
    assert isinstance(screen, PlayScreen)
    driver.click("hint")
    yield f"{name}-hint-at-mistake"
    screen.play(*moves)
    yield f"{name}-tutor"
    driver.app.preferences.change(tutor=False)


def rules(driver: Driver) -> Iterator[str]:
    """Every page of both references."""
    library, two = driver.app.library, [Player(name=name) for name in side_names()[:2]]
    for kind, setup in (
        (DUNGEON, dungeon_setup(library, (two[0],), 3)),
        (TENSAI, preset_army_setup(library, two, "curiosities")),
    ):
        driver.app.play(Playthrough(kind, setup, library, 3))
        driver.settle()
        driver.click("rules")
        for page in itertools.count(1):
            yield f"{kind.id}-rules-{page:02}"
            if not driver.lit("page:next"):
                break
            driver.click("page:next")
        driver.click("close")
