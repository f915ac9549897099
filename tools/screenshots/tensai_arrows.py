"""What Tensai's arrows can show."""

from collections.abc import Iterator

from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import tensai_setup
from game.tensai.rules.schema import Options
from game.tensai.table.emblems import side_names
from tools.driver import Driver


def arrows(driver: Driver) -> Iterator[str]:
    """A combination, both kinds of encirclement and fraction dice, each also with an arrow pointed at."""
    tables = {
        "combination": (["1 0 0", "1 65 0", "1 -60 30"], ["6 32.5 0"]),
        "encircles": (["1 -36 0", "6 16.5 0", "6 -20 36"], ["5 0 0", "6 0 18", "6 0 -18"]),
        "strikes-and-encircles": (["1 -32.5 0", "6 18 0", "6 0 18", "6 0 -18"], ["5 0 0"]),
        "loses": (["1 -34 0", "5 0 0", "6 0 18", "6 0 -18"], ["6 16.5 0"]),
        "fractions": (["1/6 0 0", "2/3 -30 30"], ["3/4 32.5 0", "1/2 0 50"]),
    }
    for name, sides in tables.items():
        armies = [["d6 fraction" if "/" in die else "d6" for die in dice] for dice in sides]
        armies = [army + ["d20"] * (7 - len(army)) for army in armies]
        setup = tensai_setup(
            driver.app.library, [Player(name=it) for it in side_names()[:2]], armies, Options()
        )
        game: AnyPlaythrough = Playthrough(TENSAI, setup, driver.app.library, 1)
        for letter, y, dice in zip("ab", (-90, 90), sides, strict=True):
            for n, die in enumerate([*dice, *(f"20 {28 * n - 112} {y}" for n in range(len(dice), 7))], 1):
                game.play(game.engine.parse(f"place {letter}{n} {die} 0"))
        game.play(game.engine.parse("lead 6 1"))
        driver.app.play(game)
        driver.settle()
        driver.click("die:a1")
        yield f"arrows-{name}"
        driver.hover(max(driver.lit("way:"), key=lambda id: driver.spot(id).box.x))
        yield f"arrows-{name}-pointed"
