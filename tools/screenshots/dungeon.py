"""Paper Dungeons: a game, its lesson, printing and every card."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame

from game.bots.bot_turns import play_out
from game.bots.characters import in_character
from game.dungeon.cards import goals_and_powers
from game.dungeon.cards.races import Standing
from game.dungeon.cards.shapes import LARGE_CARD, SMALL_CARD, Shape
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.dungeon.play.hand_over import HandOver
from game.dungeon.play.screen import DungeonPlayScreen
from game.dungeon.rules.position import Phase
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.setup import Options
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.ui.canvas import Canvas
from game.ui.grids import flow
from game.ui.layout import Custom, Item, column
from game.ui.scene import Scene
from game.ui.text.typesetting import enlarged
from game.ui.widgets.scroll import Scroll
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
                driver.click("table" if driver.has("table") else "continue")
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
    """Shows cards side by side, each large and small."""

    def __init__(self, faces: Sequence[Callable[[Shape], Item]]) -> None:
        self._faces, self._scroll = faces, Scroll()

    def draw(self, canvas: Canvas) -> None:
        def card(face: Item, width: float, height: float) -> Item:
            width = enlarged(width)
            return Custom(face.draw, width, max(height, face.height(canvas, width).least))

        pairs = (
            column(card(face(LARGE_CARD), 184, 240), card(face(SMALL_CARD), 110, 108), gap=2, align="centre")
            for face in self._faces
        )
        canvas.wood()
        self._scroll.around(flow(pairs, gap=24, row_gap=4, justify="centre")).draw(
            canvas, canvas.box.inset(4)
        )


def decks(driver: Driver) -> Iterator[str]:
    library = driver.app.library
    book = Rulebook(dungeon_setup(library, (Player(name="Aki"),), 3), library)
    progress = goals_and_powers.Progress(1, 4, race=tuple(Standing(seat, seat) for seat in range(4)))
    kinds: dict[str, list[Callable[[Shape], Item]]] = {
        "mission": [
            partial(goals_and_powers.mission, book=book, key=it, progress=progress) for it in book.missions
        ],
        "objective": [
            partial(goals_and_powers.objective, book=book, key=it, count=12) for it in book.objectives
        ],
        "power": [partial(goals_and_powers.power, book=book, key=it) for it in book.powers],
    }
    for kind, faces in kinds.items():
        for first in range(0, len(faces), 12):
            driver.window.push(_Spread(faces[first : first + 12]))
            driver.wait()
            yield f"cards-{kind}-{first // 12 + 1}"
            driver.window.pop()
