"""The screenshots of Tensai's campaign, and of a dungeon with its twist."""

from collections.abc import Iterator, Sequence

from game.bots.bot_turns import play_out
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.dungeon.rules.setup import Options
from game.packs.library import Library
from game.playthrough.playthrough import Help, Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.campaign import campaign_game_id
from game.rules.medals import MEDALS
from game.rules.players import Player
from game.scenes.play.screen import PlayScreen
from game.storage.statistics.summary import Seat, Summary
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import scenario_setup
from game.tensai.rules.events import Removed
from game.tensai.rules.schema import SCENARIOS
from tools.driver import Driver

_AKI = Player(name="Aki")


def past_battles(driver: Driver, count: int, start: int = 0) -> None:
    """Invented wins in the first so many scenarios, from the one at `start`."""
    games = []
    for n, (key, scenario) in enumerate(list(driver.app.library[SCENARIOS].items())[start:count], start):
        needs, left = scenario.medals, len(scenario.dice) - n % 2
        accuracy = (needs.silver - 9, needs.silver + 4, needs.gold + 2)[2 - n % 3]
        seats, face = (Seat("Aki", None, left, True), Seat("Pip", "easy", 3)), scenario.opponents[0].picture
        played, medal = f"2025-04-01 20:{n:02}:00", MEDALS[2 - n % 3]
        about = campaign_game_id(key), scenario.name, face or ""
        games.append(
            Summary(f"battle-{n}.yaml", played, "tensai", seats, *about, medal=medal, accuracy=accuracy)
        )
    driver.app.files.finished.enter(*games)


def fought(library: Library, scenario: str, bot: str, won: bool) -> AnyPlaythrough:
    """The first game that the bot wins, or loses, in the player's seat."""
    setup = scenario_setup(library, Player(name="Aki", bot=bot), scenario)
    games: Iterator[AnyPlaythrough] = (Playthrough(TENSAI, setup, library, seed) for seed in range(100))
    return next(game for game in games if (play_out(game).winners == (0,)) == won)


def as_a_persons(model: AnyPlaythrough, moves: int) -> AnyPlaythrough:
    """The same game up to there, with a person in the first seat."""
    game = model.second_try(moves, 0)
    game.helped.clear()
    return game


def finish(driver: Driver, model: AnyPlaythrough, helped: Sequence[Help] = ()) -> None:
    """Take the bot's place for the game's last move, so that it counts."""
    game = as_a_persons(model, len(model.steps) - 1)
    game.helped.update(helped)
    driver.app.play(game)
    screen = driver.window.scene
    assert isinstance(screen, PlayScreen)
    screen.play(model.steps[-1].move)
    driver.settle()


def _show_map(driver: Driver) -> None:
    driver.app.show_title()
    driver.wait()
    driver.click("tensai:campaign")


def scenarios(driver: Driver) -> Iterator[str]:
    library = driver.app.library
    keys = list(library[SCENARIOS])
    _show_map(driver)
    yield "scenarios"
    driver.click("play")
    yield "scenario-start"
    driver.click("hint")
    yield "scenario-hint"
    driver.click("back")
    model = fought(library, keys[0], "normal", won=True)
    first = next(n for n, it in enumerate(model.steps) if any(isinstance(e, Removed) for e in it.events))
    driver.app.play(
        as_a_persons(model, next(n for n, it in enumerate(model.steps) if n > first and it.seat == 0))
    )
    yield "scenario-talk"
    finish(driver, model)
    yield "scenario-won"
    finish(driver, fought(library, keys[2], "expert", won=True))
    yield "scenario-three-stars"
    past_battles(driver, 7)
    finish(driver, fought(library, "three-corners", "random", won=False))
    yield "scenario-lost"
    driver.click("onward")
    yield "scenarios-later"
    driver.click("chapter:plush-giant")
    yield "scenarios-won"
    past_battles(driver, len(keys))
    _show_map(driver)
    driver.click("ending")
    yield "scenarios-ending"


def twist(driver: Driver) -> Iterator[str]:
    library = driver.app.library
    for name, missions in (("twist", True), ("twist-no-missions", False)):
        setup = dungeon_setup(library, (_AKI,), 2, "drowned-crypt", Options(missions=missions), twist=True)
        game: AnyPlaythrough = Playthrough(DUNGEON, setup, library, 2)
        while game.position.round < 1:
            legal = game.engine.legal(game.position)
            game.play(legal[0] if legal else game.draw())
        driver.app.play(game)
        driver.settle()
        if not missions:
            driver.hover("twist")
        yield name
