"""The six dice in their tray."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.dice.drawing.look import Highlight
from game.dice.throw import Fling
from game.drawing.box import Box, Point
from game.drawing.palette import CREAM, NIGHT
from game.drawing.theme import TINY
from game.dungeon.play.table import sheet_tooltips
from game.dungeon.play.table.die_looks import looks
from game.dungeon.rules import chance
from game.dungeon.rules.moves import Roll
from game.dungeon.rules.position import Position
from game.dungeon.rules.rulebook import Rulebook
from game.scenes.play.dice_throw import draw_tray, throw_spot
from game.scenes.play.paced_tray import PacedTray
from game.ui.canvas import Canvas, Drop, Priority, Spot
from game.ui.input.keyboard import digit_keys
from game.ui.layout import Item, row
from game.ui.text.typesetting import enlargement
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.labels import Label
from game.ui.widgets.panels import card
from game.words import _

# The keys count the dice as they lie in the tray.
_DIGITS = {place: digit_keys(place + 1) for place in range(9)}


class DiceTray:
    def __init__(self, book: Rulebook, box: Box) -> None:
        self.book, self.box = book, box  # The box is where the tray was last drawn, or is expected.
        self.tray = PacedTray(looks(book), box.w / box.h)

    def throw(self, rolls: Sequence[Roll], seed: int, fling: Fling | None, table: Point | None) -> None:
        sides = [self._sides(roll.faces) for roll in rolls]
        self.tray.throw(sides, seed, fling, self.order(rolls[-1].faces), table)

    def lay(self, roll: tuple[str, ...]) -> None:
        self.tray.lay_sorted(self._sides(roll), self.order(roll))

    def skip(self, canvas: Canvas) -> None:
        """End the throw. A press on a die that already lies in its place goes on as a press of that die."""
        pointer, rect = canvas.pointer, canvas.pixels(self.box)
        before = self.tray.poses
        self.tray.skip()
        for die, pose in enumerate(self.tray.poses if pointer.pressed == "tray" else ()):
            if pose == before[die] and canvas.units(self.tray.die_rect(die, rect)).contains(pointer.point):
                pointer.pressed = f"die:{die}"

    def void(self) -> tuple[str, list[Highlight]] | None:
        """While a void roll is shown, return the symbol that came up too often, and marks for the dice."""
        book = self.book
        dice = zip(book.dice, self.tray.void_roll, strict=False)
        faces = tuple(list(book.colours[colour].faces)[side] for colour, side in dice)
        if symbol := chance.reroll_symbol(book, Roll(faces)):
            return symbol, [
                Highlight.HELD if book.faces[it].shows == symbol else Highlight.SPENT for it in faces
            ]
        return None

    def skull_places(self, canvas: Canvas, box: Box, roll: tuple[str, ...]) -> list[Point]:
        skulls = (die for die in self.tray.order if roll and roll[die] in self.book.skulls)
        return [canvas.units(self.tray.die_rect(die, canvas.pixels(box))).centre for die in skulls]

    def draw_waiting(self, canvas: Canvas, box: Box, throw: Callable[[Fling | None], None]) -> None:
        hovered = canvas.add(throw_spot(box, throw))
        held = canvas.pointer.pressed == "tray"
        mark = Highlight.HELD if held else Highlight.HOVER if hovered else Highlight.LIT
        draw_tray(canvas, self.tray, box, [mark] * len(self.book.dice), _("Click or flick to throw"))

    def draw_asking(self, canvas: Canvas, box: Box, ask: Callable[[], None]) -> None:
        """Draw the tray as a button that asks for a roll of real dice."""
        mark = Highlight.HOVER if canvas.add(Spot("tray", box, ask, lit=True)) else Highlight.LIT
        draw_tray(canvas, self.tray, box, [mark] * len(self.book.dice), _("Click to enter your roll"))

    def draw_idle(self, canvas: Canvas, box: Box, click: Callable[[], None] | None = None) -> None:
        canvas.add(Spot("tray", box, click))
        draw_tray(canvas, self.tray, box)

    def draw_rolled(
        self,
        canvas: Canvas,
        box: Box,
        position: Position,
        lit: Collection[int],
        spent: Collection[int],
        held: int | None,
        click: Callable[[int], None],
        drop: Callable[[int, Drop], None],
    ) -> None:
        """Draw the rolled dice, each of which is a button."""
        rect, dice = canvas.pixels(box), range(len(position.roll))
        places, marks = [canvas.units(self.tray.die_rect(die, rect)).inset(2) for die in dice], {}
        for place, die in enumerate(self.tray.order):
            face = position.roll[die]
            tip = tooltips.tip(partial(sheet_tooltips.die, self.book, position.party, face), box)
            dropped = partial(drop, die) if die in lit else None
            spot = Spot(f"die:{die}", places[die], partial(click, die), tip, die in lit, drop=dropped)
            spot.priority = Priority.PIECE if held is None else Priority.NONE
            spot.keys = _DIGITS.get(place, ())
            hovered = canvas.add(spot)
            if die == held:
                marks[die] = Highlight.HELD
            elif die in lit:
                marks[die] = Highlight.HOVER if hovered else Highlight.LIT
            else:
                marks[die] = Highlight.SPENT if die in spent or face in self.book.skulls else Highlight.NONE
        draw_tray(canvas, self.tray, box, [marks[die] for die in dice])
        for die in spent:
            canvas.draw(Box.around(places[die].at(0.8, 0.2), 26), decorations.ticked, CREAM)
        for die in lit if canvas.pointer.by_keys else ():
            if (place := self.tray.order.index(die)) in _DIGITS:
                tag = _key_tag(str(place + 1))
                tag.draw(canvas, Box.around(places[die].at(0.5, 0.9), *tag.size(canvas, box.w)))

    def draw_dragged(self, canvas: Canvas, die: int) -> None:
        rect = canvas.pixels(Box.around(canvas.pointer.point, 60))
        canvas.surface.blit(self.tray.picture(die, rect.w), rect)

    def order(self, roll: tuple[str, ...]) -> list[int]:
        """Sort the dice by colour and then by number, with the skulls last, since they cannot be used."""
        dice, skulls = self.book.dice, self.book.skulls
        return sorted(
            range(len(roll)), key=lambda die: (roll[die] in skulls, dice.index(dice[die]), roll[die])
        )

    def _sides(self, roll: tuple[str, ...]) -> list[int]:
        colours = (self.book.colours[colour] for colour in self.book.dice)
        return [list(dice.faces).index(face) for dice, face in zip(colours, roll, strict=True)]


def _key_tag(key: str) -> Item:
    """Return a die's shortcut. It says "Key", as the face has a digit too, unless that would hide the die."""
    word = Label(_("Key"), TINY.bold.coloured(CREAM)) if enlargement() == 1 else None
    cap = card(Label(key, TINY.bold), padding=(4, 1))
    return card(row(word, cap, gap=2), NIGHT, CREAM, padding=(3, 2))
