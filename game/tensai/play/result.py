"""The card that tells who won, how, and where the game turned. A win is celebrated beside it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.coach.background_review import Reviewer
from game.drawing.palette import CARD, HIGHLIGHT
from game.drawing.theme import BODY, GAP, SMALL, TIGHT
from game.playthrough.faces import portraits
from game.playthrough.playthrough import Playthrough
from game.scenes.daily.stars import DailyStars
from game.scenes.top_bar import draw_tools
from game.tensai.campaign.stars_earned import StarsEarned
from game.tensai.play.celebration import Celebration
from game.tensai.puzzles.own_puzzles import OwnPuzzles
from game.tensai.rules.analysis.captures import captures
from game.tensai.rules.events import Event
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.wording.dice import beat_name
from game.tensai.table import log_text
from game.tensai.table.panels import sides
from game.tensai.table.view import places
from game.ui.canvas import Canvas, Spot
from game.ui.dialogs.dialog import Answer, Dialog
from game.ui.grids import first_that_fits, in_rows
from game.ui.layout import Item, column, grow, row, sized
from game.ui.widgets.controls import Button
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.panels import card, panel
from game.ui.window import Window
from game.words import _, listed, ngettext

_FOR_STARS = 170  # units at the foot of the table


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
        puzzles: OwnPuzzles,
        reviewer: Reviewer | None,
        stars: StarsEarned | None = None,
        prizes: Callable[[], Sequence[Item]] = list,
        daily: DailyStars | None = None,
        tools: Sequence[Answer] = (),
    ) -> None:
        """`beaten` says that people played, and only bots won. `reviewer` finds the turning point."""
        position, winners = game.position, game.position.winners
        who = listed([game.names[side] for side in winners])
        title = ngettext("{who} wins", "{who} share the win", len(winners), who=who)
        super().__init__(window, title, stars.answers(answers) if stars else answers, game.help_text)
        self._stars, self._prizes, self._daily, self._puzzles = stars, prizes, daily, puzzles
        self._book, self._names, self._position, self._show_replay = book, game.names, position, show_replay
        self._how = log_text.ending(book, game.names, position, game.steps[-1].events)
        self._captures = captures((step.position, step.events) for step in game.steps)
        self._game, self._reviewer, self._tools = game, reviewer, tools
        self.cue = "defeat" if beaten else "victory"
        cheered = len(winners) == 1 and not beaten
        self.celebration = Celebration(book, position, who) if cheered else None

    def update(self, seconds: float) -> bool:
        came = self._puzzles.update() | bool(self._daily and self._daily.update())
        came |= bool(self._reviewer and self._reviewer.update())
        came |= bool(self.celebration and self.celebration.update(seconds))
        return came | super().update(seconds) | bool(self._stars and self._stars.update(seconds))

    def close(self) -> None:
        if self._reviewer:
            self._reviewer.close()

    def skip(self) -> None:
        if self.celebration:
            self.celebration.skip()
        if self._stars:
            self._stars.skip()

    def draw(self, canvas: Canvas) -> None:
        at = places(canvas.box, self._book.seats)
        canvas.add(Spot("backdrop", canvas.box))
        draw_tools(canvas, self._tools)
        if self.celebration:
            beneath = self._stars and not self._stars.beside_table
            self.celebration.draw(canvas, at.table, _FOR_STARS if beneath else 0)
        if self._stars:
            self._stars.draw(canvas, at)
        how = Label("\n".join(filter(None, (self._how, self.remark))), SMALL.italic.soft, "centre", name=True)
        cards = column(map(self._side, range(self._book.seats)), gap=TIGHT)
        daily = self._daily.item() if self._daily else None
        body = column(self._prizes(), daily, how, cards, self._turning_point())
        *others, main = self.answers
        small = [Button(it.id, it.label, partial(self.give, it), icon=it.icon, small=True) for it in others]
        tall = [grow(sized(button, height=38)) for button in small]
        pairs = (first_that_fits(row(pair, gap=6), column(pair, gap=6)) for pair in in_rows(tall, 2))
        foot = column(self._puzzles.button(), pairs, self.answer_button(main, main=True), gap=6)
        whole = panel(self.title, column(grow(self.scroll.around(body)), foot), margin=18)
        whole.draw(canvas, at.track.union(at.buttons).inset(-GAP, -5))

    def _side(self, side: int) -> Item:
        won, left = side in self._position.winners, len(self._position.of(side))
        faces = portraits(self._book.setup.players)
        line = row(
            sides.side_emblem(self._book.colours[side]),
            icon(faces[side], 24) if side in faces else None,
            grow(Label(self._names[side], BODY.bold, lines=1)),
            icon("trophy", 24) if won else None,
            Label(ngettext("one die left", "{n} dice left", left), SMALL, "right"),
        )
        dice = [it.die for it in self._captures if it.side == side]
        captured = sides.captured_dice(self._book, dice) if dice else None
        return card(
            column(sized(line, height=24), captured, gap=0), HIGHLIGHT if won else CARD, padding=(GAP, TIGHT)
        )

    def _turning_point(self) -> list[Item]:
        """Return the stretch that the review's graph marks. Its replay begins at the tip that led to it."""
        reviewer, game = self._reviewer, self._game
        if reviewer and not reviewer.done:
            return [Label(_("The coach is looking for the turning point…"), SMALL.italic.soft, "centre")]
        if not (reviewer and (review := reviewer.review) and (turned := review.turning_point)):
            return []
        index = reviewer.stretches.index(turned)
        before, after = (round(100 * worth) for worth in review.worths[index : index + 2])
        words = _(
            "It turned on beat {n}, when {name}'s chance to win went from {before}% to {after}%.",
            n=beat_name(game.position_after(turned.start).beat),
            name=self._names[reviewer.seat],
            before=before,
            after=after,
        )
        tips = (at for at in range(turned.start, -1, -1) if game.steps[at].seat is not None)
        show = partial(self._show_replay, next(tips, turned.start))
        return [
            Label(words, SMALL, "centre", name=True),
            Button("turning-point", _("See the turning point"), show, icon="ui-play", small=True),
        ]
