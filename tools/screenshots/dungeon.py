"""Paper Dungeons: a game, its lesson, printing and every card."""

import random
from collections.abc import Callable, Iterator

import pygame

from game.bots.bot_turns import play_out
from game.bots.characters import in_character
from game.drawing.box import Box
from game.drawing.figure import Figure
from game.dungeon.cards import goals_and_powers
from game.dungeon.cards.races import Standing
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.dungeon.play.hand_over import HandOver
from game.dungeon.play.screen import DungeonPlayScreen
from game.dungeon.play.table.arrangement import Arrangement
from game.dungeon.rules.position import Phase
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.setup import Options
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from tools.clicker import dungeon_click, lesson_click, start_lesson
from tools.driver import Driver
from tools.screenshots import SHOWCASE


def showcase(driver: Driver) -> Iterator[str]:
    """The middle of a game, with a die in hand and a walk being weighed."""
    driver.app.open(SHOWCASE)
    driver.settle()
    driver.click("ready")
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
    driver.app.begin(DUNGEON, dungeon_setup(driver.app.library, players, 3), 3)
    yield "dungeon-cards"
    driver.click("hint")
    driver.settle()
    yield "dungeon-cards-hint"
    driver.click("hint")
    chance, seen = random.Random(1), {type(driver.window.scene)}
    while dungeon_click(driver, chance):
        driver.wait()
        if (kind := type(driver.window.scene)) not in seen:
            seen.add(kind)
            yield f"dungeon-{kind.__name__.lower()}"
            if kind is HandOver:
                driver.click("undo")
                yield "dungeon-handback"
                driver.click("back")


def big_moments(driver: Driver) -> Iterator[str]:
    """A round played back, a fight, the log and the podium, at tables of three sizes."""
    for size in (1, 3, 8):
        players = in_character([Player(name="", bot="easy")] * size)
        model: AnyPlaythrough = Playthrough(
            DUNGEON, dungeon_setup(driver.app.library, players, 5), driver.app.library, 5
        )
        play_out(model)
        for round in (3, 8) if size < 8 else (8,):
            screen = end_round(driver, model, round)
            while driver.window.scene is not screen and not driver.has("again"):
                yield f"moments-{size}-{round}-{type(driver.window.scene).__name__.lower()}"
                driver.click("continue")
                driver.settle()
            if size == round == 3:
                for spot, back in (("log", "close"), ("undo", "back")):
                    driver.click(spot)
                    yield f"moments-{spot}"
                    driver.click(back)
        chance = random.Random(1)
        while dungeon_click(driver, chance):
            driver.settle()
        yield f"moments-{size}-podium"


def end_round(driver: Driver, model: AnyPlaythrough, round: int) -> DungeonPlayScreen:
    """Take the first seat in a bots' game, and make the move that ends one of its rounds."""
    steps = [step for step in model.steps if step.position.round <= round]
    moves = max(at for at, step in enumerate(steps) if step.position.phase is Phase.ACT) + 1
    game = model.second_try(moves, 0)
    game.rename(["Aki", *model.names[1:]])
    game.helped.clear()
    driver.app.play(game)
    screen = driver.window.scene
    assert isinstance(screen, DungeonPlayScreen)
    screen.play(steps[moves].move)
    driver.wait()
    return screen


def dungeon_lesson(driver: Driver) -> Iterator[str]:
    lesson = start_lesson(driver, "dungeon")
    while not driver.has("on"):
        yield f"dungeon-lesson-{lesson.at + 1:02}" + "-fight" * driver.has("continue")
        lesson_click(driver, lesson)
    for spot in ("on", "tray", "hint"):
        driver.click(spot)
        driver.settle()
    driver.hover("room:a7")
    yield "dungeon-solo-hint"
    driver.key(pygame.K_TAB)
    yield "dungeon-keys"


def paper(driver: Driver) -> Iterator[str]:
    library = driver.app.library
    driver.app.begin(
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
        canvas.wood()
        cells = (cell for row in canvas.box.rows(2) for cell in row.columns(6))
        for key, cell in zip(self._keys, cells, strict=False):
            above, below = cell.cut_top(goals_and_powers.LARGE[1])
            for box in (
                Box.around(above.centre, *goals_and_powers.LARGE),
                Box.around(below.centre, *self._small[2:]),
            ):
                canvas.draw(box, self._face, self._book, key, *self._rest)


def decks(driver: Driver) -> Iterator[str]:
    library = driver.app.library
    book = Rulebook(dungeon_setup(library, (Player(name="Aki"),), 3), library)
    table = Arrangement(driver.window.canvas.box, True, 3, 3, 0)
    race = tuple(Standing(seat, seat) for seat in range(4))
    for face, deck, small, rest in (
        (
            goals_and_powers.mission,
            book.missions,
            table.missions[0],
            [goals_and_powers.Progress(1, 4, race=race)],
        ),
        (goals_and_powers.objective, book.objectives, table.objective, [12]),
        (goals_and_powers.power, book.powers, table.power, []),
    ):
        for first in range(0, len(deck), 12):
            driver.window.push(_Spread(face, book, list(deck)[first : first + 12], small, *rest))
            driver.wait()
            yield f"cards-{face.__name__}-{first // 12 + 1}"
            driver.window.pop()
