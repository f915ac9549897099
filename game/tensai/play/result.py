"""Who won, how, and where the game turned. It lies beside the table, which stays in view."""

from collections.abc import Callable, Sequence
from functools import partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, GOLD, INK, SOFT_INK, mix
from game.playthrough.playthrough import Playthrough
from game.tensai.campaign.stars_earned import StarsEarned
from game.tensai.play import log_text
from game.tensai.rules.captures import captures, turning_point
from game.tensai.rules.events import Event
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.wording.dice import beat_name, called
from game.tensai.table import panels
from game.tensai.table.emblems import emblem
from game.tensai.table.view import places
from game.ui.canvas import Canvas, Spot
from game.ui.widgets import decorations
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.window import Window
from game.words import _, listed, ngettext

_ROW = 58


class ResultCard(Dialog):
    dims = False

    def __init__(
        self,
        window: Window,
        game: Playthrough[Position, Move, Event],
        book: Rulebook,
        answers: Sequence[Answer],
        show_replay: Callable[[int], object],
        beaten: bool,
        verdict: StarsEarned | None = None,
    ) -> None:
        """`beaten` says that people played, and only bots won."""
        position, winners = game.position, game.position.winners
        who = listed([game.names[side] for side in winners])
        title = ngettext("{who} wins", "{who} share the win", len(winners), who=who)
        super().__init__(window, title, verdict.answers(answers) if verdict else answers, game.help_text)
        self._verdict = verdict
        self._book, self._names, self._position, self._show_replay = book, game.names, position, show_replay
        self._how = log_text.ending(book, game.names, position, game.steps[-1].events)
        self._taken = captures((step.position, step.events) for step in game.steps)
        self._turned = turning_point(self._taken, winners[0]) if len(winners) == 1 else None
        self.cue = "defeat" if beaten else "victory"

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | bool(self._verdict and self._verdict.update(seconds))

    def skip(self) -> None:
        if self._verdict:
            self._verdict.skip()

    def draw(self, canvas: Canvas) -> None:
        at = places(canvas.box, self._book.seats)
        box = at.track.union(at.buttons).inset(-5)
        canvas.add(Spot("backdrop", canvas.box))
        if self._verdict:
            self._verdict.draw(canvas, at.table)
        canvas.draw(box, decorations.panel, self.title)
        how, rest = box.inset(22, 22).cut_top(52)[1].cut_top(46, 4)
        canvas.write(
            Text(
                "\n".join(filter(None, (self._how, self.remark))),
                how,
                15,
                "italic",
                SOFT_INK,
                "centre",
                name=True,
            )
        )
        main, rest = rest.cut_bottom(44, 6)
        others, rest = rest.cut_bottom(82, 8)
        for answer, place in zip(self.answers, [*others.grid(2, 2, 6), main], strict=True):
            self.button(canvas, answer, place, place is main)
        for side, name in enumerate(self._names):
            row, rest = rest.cut_top(_ROW, 4)
            won, dice = side in self._position.winners, len(self._position.of(side))
            canvas.draw(row, _row, self._book.colours[side], name, dice, won)
            captives = [capture.die for capture in self._taken if capture.side == side]
            panels.draw_captives(canvas, row.inset(8, 3).cut_bottom(26)[0], self._book, captives)
        if turned := self._turned:
            words, rest = rest.inset(0, 4).cut_top(min(64, rest.h - 46), 4)
            fields = {"n": beat_name(turned.beat), "die": called(self._book, turned.die.id)}
            canvas.write(
                Text(
                    _("It turned on beat {n}, when {die} was lost.", **fields),
                    words,
                    15,
                    align="centre",
                    name=True,
                )
            )
            show = partial(self._show_replay, turned.move)
            decorations.button(
                canvas, "turning-point", rest.cut_top(34)[0], _("See the turning point"), show, icon="ui-play"
            )


def _row(box: Box, colour: int, name: str, dice: int, won: bool) -> Figure:
    mark, rest = box.inset(8, 2).cut_top(28)[0].cut_left(22, 6)
    count, who = rest.cut_right(92)
    prize, who = who.cut_right(26 * won)
    return [
        Path(paths.rounded(box, 6), mix(CARD, GOLD, 0.5) if won else CARD, INK, 1),
        *emblem(colour, mark.centre, 18),
        Text(name, who, 17, "bold", name=True),
        *([Picture("trophy", prize.centre, 24)] if won else []),
        Text(ngettext("one die left", "{n} dice left", dice), count, 14, align="right"),
    ]
