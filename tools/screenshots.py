"""Pictures of every screen: `python -m tools.screenshots FOLDER [--size 1920x1080] [--lang ja]`."""

import argparse
import itertools
import os
import random
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from game.bots.matches import play_out
from game.drawing.box import Box
from game.drawing.figure import Figure
from game.dungeon.rulebook import Rulebook
from game.dungeon.setup import Options
from game.language import choose_language
from game.players import Player
from game.playthrough.dungeon import dungeon_setup
from game.playthrough.games import DUNGEON, TENSAI, load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.playthrough.tensai import preset_army_setup
from game.scenes.dungeon.arrangement import Arrangement
from game.scenes.tensai.emblems import side_names
from game.sheet import cards
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.words import LANGUAGES
from tools import progress_tour
from tools.clicker import dungeon_click, tensai_click
from tools.driver import Driver
from tools.dungeon_tour import dungeon_lesson
from tools.pack_tour import packs
from tools.tensai_tour import tensai_lesson
from tools.trouble_tour import trouble

SHOWCASE = Path(__file__).with_name("showcase-dungeon.yaml")


def front(driver: Driver) -> Iterator[str]:
    driver.tabletop.show_title()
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


def showcase(driver: Driver) -> Iterator[str]:
    """The middle of a game, with a die in hand and a walk being weighed."""
    driver.tabletop.open(SHOWCASE)
    driver.settle()
    driver.click(driver.lit("die:")[-1])
    driver.hover(max(driver.lit("room:"), key=lambda room: (room[-1], room)))
    yield "dungeon"


def dungeon(driver: Driver) -> Iterator[str]:
    yield from showcase(driver)
    for spot in ("boss:1", "objective", "hero:cleric"):
        driver.hover(spot)
        yield f"dungeon-{spot.split(':')[0]}"
    for spot, back in (("log", "close"), ("rules", "close"), ("menu", "back")):
        driver.click(spot)
        yield f"dungeon-{spot}"
        driver.click(back)
    players = tuple(Player(name=name) for name in ("Aki", "Bo", "秋子"))
    driver.tabletop.begin(DUNGEON, dungeon_setup(driver.tabletop.library, players, 3), 3)
    yield "dungeon-cards"
    chance, seen = random.Random(1), {type(driver.window.scene)}
    while dungeon_click(driver, chance):
        driver.wait()
        if (kind := type(driver.window.scene)) not in seen:
            seen.add(kind)
            yield f"dungeon-{kind.__name__.lower()}"


def coach(driver: Driver) -> Iterator[str]:
    driver.tabletop.open(SHOWCASE)
    driver.settle()
    driver.click("hint")
    yield "dungeon-hint"
    library, easy = driver.tabletop.library, Player(name="Easy", bot="easy")
    for kind, setup in (
        (DUNGEON, dungeon_setup(library, (easy,), 2)),
        (TENSAI, preset_army_setup(library, [easy] * 2, "skirmish")),
    ):
        game: AnyPlaythrough = Playthrough(kind, setup, library, 2)
        play_out(game)
        driver.tabletop.sit(game)
        driver.settle()
        driver.click("review")
        yield f"{kind.id}-review"
        driver.click("show:1")
        yield f"{kind.id}-replay"


def tensai(driver: Driver) -> Iterator[str]:
    driver.tabletop.show_title()
    driver.wait()
    for spot in ("tensai:set-up", "add", "army:curiosities"):
        driver.click(spot)
    yield "tensai-set-up"
    for spot in ("pool", "trait:brass", "more:d12"):
        driver.click(spot)
    yield "tensai-pool"
    for army, sides in (("curiosities", 3), ("melee", 4), ("duel", 2)):
        players = [
            Player(name=name, bot="normal" if side else None)
            for side, name in enumerate(side_names()[:sides])
        ]
        driver.tabletop.begin(TENSAI, preset_army_setup(driver.tabletop.library, players, army), 5)
        yield f"tensai-{army}-scatter"
        driver.click("scatter")
        yield f"tensai-{army}"
    chance = random.Random(1)
    for _click in range(150):
        tensai_click(driver, chance)
    driver.settle()
    driver.hover(driver.lit("way:")[0])
    yield "tensai-tip"
    driver.wheel(4)
    yield "tensai-zoomed"
    for spot in ("menu", "resign", "yes"):
        driver.click(spot)
    yield "tensai-result"


def rules(driver: Driver) -> Iterator[str]:
    """Every page of both references."""
    library, two = driver.tabletop.library, [Player(name=name) for name in side_names()[:2]]
    for kind, setup in (
        (DUNGEON, dungeon_setup(library, (two[0],), 3)),
        (TENSAI, preset_army_setup(library, two, "curiosities")),
    ):
        driver.tabletop.sit(Playthrough(kind, setup, library, 3))
        driver.settle()
        driver.click("rules")
        for page in itertools.count(1):
            yield f"{kind.id}-rules-{page:02}"
            if not driver.lit("page:next"):
                break
            driver.click("page:next")
        driver.click("close")


def paper(driver: Driver) -> Iterator[str]:
    library = driver.tabletop.library
    driver.tabletop.begin(
        DUNGEON, dungeon_setup(library, (Player(name="Aki"),), 3, options=Options(real_dice=True)), 3
    )
    driver.settle()
    chance = random.Random(1)
    while not driver.has("throw"):
        dungeon_click(driver, chance)
        driver.settle()
    yield "real-dice"
    driver.click("tray")
    for face in ("white:1", "white:x", "black:0", "black:x"):
        driver.click(f"face:{face}")
    yield "real-dice-entry"
    for face in ("white:x", "black:7"):
        driver.click(f"face:{face}")
    yield "real-dice-refused"
    for spot in ("entered:white:2", "face:white:9", "confirm"):
        driver.click(spot)
    yield "real-dice-laid"
    for spot in ("menu", "print"):
        driver.click(spot)
    yield "print"
    driver.click("cancel")


class _Spread(Scene):
    """Cards side by side, large and as they lie on the table."""

    def __init__(
        self, face: Callable[..., Figure], book: Rulebook, keys: list[str], small: Box, *rest: object
    ):
        self._face, self._book, self._keys, self._small, self._rest = face, book, keys, small, rest

    def draw(self, canvas: Canvas) -> None:
        canvas.table()
        cells = (cell for row in canvas.box.rows(2) for cell in row.columns(6))
        for key, cell in zip(self._keys, cells, strict=False):
            above, below = cell.cut_top(cards.LARGE[1] + 4)
            for box in (Box.around(above.centre, *cards.LARGE), Box.around(below.centre, *self._small[2:])):
                canvas.draw(box, self._face, self._book, key, *self._rest)


def decks(driver: Driver) -> Iterator[str]:
    library = driver.tabletop.library
    book = Rulebook(dungeon_setup(library, (Player(name="Aki"),), 3), library)
    table = Arrangement(driver.window.canvas.box, True, 3, 3, 0)
    for face, deck, small, rest in (
        (cards.mission, book.missions, table.missions[0], [cards.Progress(1, 4)]),
        (cards.objective, book.objectives, table.objective, [12]),
        (cards.power, book.powers, table.power, []),
    ):
        for first in range(0, len(deck), 12):
            driver.window.push(_Spread(face, book, list(deck)[first : first + 12], small, *rest))
            driver.wait()
            yield f"cards-{face.__name__}-{first // 12 + 1}"
            driver.window.pop()


TOURS = {
    "front": front,
    "dungeon": dungeon,
    "dungeon-lesson": dungeon_lesson,
    "tensai": tensai,
    "tensai-lesson": tensai_lesson,
    "coach": coach,
    "rules": rules,
    "decks": decks,
    "packs": packs,
    "paper": paper,
    "history": progress_tour.history,
    "campaign": progress_tour.campaign,
    "generated": progress_tour.generated,
    "trouble": trouble,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    parser.add_argument("--only", action="append", choices=TOURS)
    call = parser.parse_args()
    width, height = map(int, call.size.split("x"))
    with tempfile.TemporaryDirectory() as home:
        os.environ["INKDICE_HOME"] = home
        choose_language(call.lang)
        driver = Driver(load_library(), (width, height))
        for tour in [TOURS[name] for name in call.only or TOURS]:
            for name in tour(driver):
                driver.settle()
                driver.shoot(call.folder / f"{name}.png")
        for text in sorted(driver.window.canvas.cut_short):
            print("does not fit:", text)


if __name__ == "__main__":
    main()
