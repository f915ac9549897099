"""A torchlit hall that fills the window, behind the recap, the boss fight and the final score."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import AMBER, CREAM, GOLD, LEATHER, LIGHT, NIGHT, RED, SHADE, mix
from game.drawing.theme import BANNER, GAP, SMALL, TIGHT, TITLE, WIDE
from game.dungeon.play.table.players import SeatedPlayer, medallion
from game.scenes.play.undo_keys import asks_for_undo
from game.ui import sound
from game.ui.canvas import LEAST_SIZE, Canvas, Spot
from game.ui.dialogs.dialog import Answer, Dialog
from game.ui.layout import Item, aligned, column, drawing, grow, row, space, stack
from game.ui.widgets import decorations
from game.ui.widgets.labels import Label
from game.ui.widgets.panels import card
from game.ui.window import Window
from game.words import _

_BRICK, _FLAGSTONE = (92, 40), (210, 26)
_MARGINS = 28, 10
_TITLE_BESIDE_BANNER = 510
_PICKS_UP_FROM = 30  # units; a shorter drag is only an unsteady click


def there_and_back(share: float) -> float:
    """Return a value that rises sharply from 0 to 1 at the half, and falls again."""
    return (1 - abs(2 * share - 1)) ** 2


def _pass_the_mouse(player: SeatedPlayer) -> Item:
    """Return a banner in the colour of the person who takes the mouse."""
    text = _("Pass the mouse to {name}.", name=player.name)
    words = Label(text, TITLE.bold.coloured(CREAM), "centre", lines=2, name=True)
    face = aligned(drawing(medallion, player, width=64, height=64))
    return card(row(face, grow(words), gap=WIDE), mix(player.ink, NIGHT, 0.15), GOLD, padding=(WIDE, TIGHT))


class HallScene(Dialog):
    """An animation that hides the table and runs until the time `ends`. Each of `cues` is a time and a sound.

    All measuring is done once, in `lay_out`, which keeps the frames quick.
    """

    hides = True
    tint = LEATHER
    floor = 0.6  # the share of the height at which the wall ends
    torches: tuple[int, ...] = (-1, 1)  # -1 for one on the left, and 1 for one on the right

    def __init__(self, window: Window, title: str, answers: Sequence[Answer], remark: str = "") -> None:
        super().__init__(window, title, answers, remark)
        self.time, self.ends = 0.0, 0.0
        self.must_be_seen = False  # whether the main answer only skips, until the end has been shown
        self.cues: list[tuple[float, str]] = []
        # Between turns, the main answer lies where End turn was, so that the pointer need not move.
        self.main_place: Callable[[Canvas], Box] | None = None
        self.next_player: SeatedPlayer | None = None  # who is to be passed the mouse
        self.prepare: Callable[[Canvas], None] | None = None  # has the next sheet painted unseen

    @property
    def heading(self) -> str:
        return self.heading_at(self.time)

    def heading_at(self, time: float) -> str:
        return self.title

    def share(self, start: float, lasts: float) -> float:
        """Return how much has passed, from 0 to 1, of something that begins at `start`."""
        return max(0.0, min(1.0, (self.time - start) / lasts))

    def update(self, seconds: float) -> bool:
        pointer, to_table = self.window.canvas.pointer, self._to_table
        held = to_table and pointer.dragging and pointer.pressed == self.answers[-1].id
        if to_table and held and math.dist(pointer.point, pointer.pressed_at) > _PICKS_UP_FROM:
            self.give(to_table)
            pointer.pressed = "throw"  # The drag goes on from the table's own button, with the dice in hand.
        running = self.time < self.ends
        self.must_be_seen &= running
        self.time += seconds
        if due := [cue for cue in self.cues if cue[0] <= self.time]:
            self.cues = [cue for cue in self.cues if cue not in due]
            sound.play(max(due)[1])  # After a skip, only the last is heard.
        return running

    @property
    def _to_table(self) -> Answer | None:
        """The answer that leaves the dice to be thrown by hand. The main answer then throws them."""
        return next((answer for answer in self.answers if answer.id == "table"), None)

    def give(self, answer: Answer) -> None:
        if not (self.must_be_seen and answer is self.answers[-1]):
            super().give(answer)

    def skip(self) -> None:
        self.time = max(self.time, self.ends)

    def key(self, event: pygame.Event) -> None:
        undo = next((answer for answer in self.answers if answer.id == "undo"), None)
        if undo and event.type == pygame.KEYDOWN and asks_for_undo(event):
            self.give(undo)
        else:
            super().key(event)

    def left_corner(self) -> Item | None:
        """Return what lies to the left of the heading."""
        return None

    def lay_out(self, canvas: Canvas, box: Box) -> None:
        """Divide up the body's box. This is called again whenever the window or the text changes."""

    def draw_scenery(self, canvas: Canvas) -> None:
        """Draw the parts of the body that never move."""

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        canvas.add(Spot("backdrop", canvas.box))
        canvas.still("hall", canvas.box, self, lambda: self.draw_backdrop(canvas))
        self.draw_body(canvas, self._body_box)
        if self.prepare:
            self.prepare(canvas)
        if isinstance(following := self.window.scenes[-2], HallScene):
            following.paint_ahead(canvas, self)
        self._head(self.heading).draw(canvas, self._head_box)
        self._answers_item.draw(canvas, self._foot_box)
        if self._to_table and (throw := canvas.spot(self.answers[-1].id)):
            throw.drop = lambda _drop: self.give(self.answers[-1])

    def paint_ahead(self, canvas: Canvas, version: object) -> None:
        """Have this scene painted in quiet frames, once for each `version`, so that it opens quickly."""
        backdrop, body = partial(self.draw_backdrop, canvas), lambda: self.draw_body(canvas, self._body_box)
        canvas.paint_later("hall", version, backdrop, body)

    def _head(self, heading: str) -> Item:
        remark = Label(self.remark, SMALL.italic.coloured(SHADE), "right") if self.remark else space()
        words = grow(Label(heading, BANNER.coloured(CREAM), "centre", lines=2))
        title = column(words, drawing(_rule, width=320, height=GAP), gap=0)
        if self.next_player:
            title = stack(space(_TITLE_BESIDE_BANNER), title)
            return row(title, grow(_pass_the_mouse(self.next_player)), gap=WIDE)
        corner = aligned(self.left_corner() or space(), "start")
        return row(grow(corner), title, grow(aligned(remark, "end")), gap=WIDE)

    def draw_backdrop(self, canvas: Canvas) -> None:
        """Lay everything out, and draw the hall and the scenery."""
        room = Box.around(canvas.box.centre, *LEAST_SIZE).inset(*_MARGINS)
        heads = (self._head(self.heading_at(time)).height(canvas, room.w).wanted for time in (0, self.ends))
        self._head_box, rest = room.cut_top(max(58, *heads), TIGHT)
        if self.main_place:
            self._place_answers(canvas, self.main_place(canvas), rest)
        else:
            self._answers_item = self.foot()
            self._foot_box, self._body_box = rest.cut_bottom(self._answers_item.size(canvas, room.w)[1], GAP)
        self.lay_out(canvas, self._body_box)
        _draw_hall(canvas, self.tint, round(room.at(0, self.floor)[1]), self.torches)
        self.draw_scenery(canvas)

    def _place_answers(self, canvas: Canvas, place: Box, room: Box) -> None:
        """Let the main answer cover `place`, with the others to its left and the body above them."""
        answer = self.answers[-1]._replace(icon=self.next_player.face if self.next_player else None)
        main = stack(space(place.w, place.h), self.answer_button(answer, main=True))
        self._answers_item = row(map(self.answer_button, self.answers[:-1]), main, justify="end")
        height = self._answers_item.size(canvas, room.w)[1]
        self._foot_box = Box(room.x, place.bottom - height, place.right - room.x, height)
        self._body_box = room._replace(h=min(room.h, self._foot_box.y - GAP - room.y))


def _rule(box: Box) -> Figure:
    return decorations.flourish(Box.around(box.centre, min(box.w, 320), 0), GOLD)


def _draw_hall(canvas: Canvas, tint: str, floor: float, torches: tuple[int, ...]) -> None:
    """The wall and the floor each repeat one row of stones, which is painted only once."""
    box = canvas.box
    for (wide, high), darkness, tops in (
        (_BRICK, 0.58, range(round(floor) - _BRICK[1], -_BRICK[1], -_BRICK[1])),
        (_FLAGSTONE, 0.74, range(round(floor), math.ceil(box.h), _FLAGSTONE[1])),
    ):
        for index, top in enumerate(tops):
            stones = Box(-wide * (index * 1.5 % 4) - 4, top, box.w + 4 * wide, high)
            canvas.draw(stones, _stones, mix(tint, NIGHT, darkness), wide)
    for side in torches:
        canvas.draw(Box.around((box.centre[0] + side * 560, box.centre[1] - 262), 240), _torch)


def _stones(box: Box, colour: str, wide: float) -> Figure:
    chance = paths.random_for_place("stones")
    stones = (Box(wide * n, 0, wide, box.h).inset(1.8) for n in range(math.ceil(box.w / wide)))
    return [
        Path(paths.rounded(box.inset(-1)), mix(colour, NIGHT, 0.65)),
        *(Path(paths.rounded(stone, 5), mix(colour, NIGHT, chance.uniform(0, 0.3))) for stone in stones),
    ]


def _torch(box: Box) -> Figure:
    x, y = at = box.centre

    def flame(size: float) -> str:
        return (
            f"M{x} {y + 12}c{-size} 0 {-size} {-size} {-size * 0.3} {-size * 1.5}"
            f"q{size * 0.4} {-size * 0.4} {size * 0.3} {-size}"
            f"c{size * 0.9} {size * 0.8} {size * 1.3} {size * 2.4} 0 {size * 2.5}Z"
        )

    cup = [
        (x - 14, y + 10),
        (x + 14, y + 10),
        (x + 5, y + 26),
        (x + 3, y + 62),
        (x - 3, y + 62),
        (x - 5, y + 26),
    ]
    return [
        *(Path(paths.circle(at, radius), AMBER, opacity=0.07) for radius in (120, 92, 66, 42)),
        Path(flame(19), mix(RED, GOLD, 0.45)),
        Path(flame(11), LIGHT),
        Path(paths.line(cup, closed=True), LEATHER, NIGHT, 2),
    ]
