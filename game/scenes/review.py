"""The review of one seat's game. It fills in as the worker goes through the moves."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from game.bots import review as reviews
from game.bots.coach import COACHES, Advice
from game.bots.review import Appraisal, Review, Share, Stretch, worth_text
from game.bots.thinker import Thought
from game.drawing import paths
from game.drawing.axes import plot_area
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import CARD, GREEN, INK, RED, SHADE, SOFT_INK
from game.playthrough.records import AnyPlaythrough
from game.scenes import graph
from game.scenes.app import App
from game.scenes.names import make_readable
from game.ui import notes, widgets
from game.ui.canvas import Canvas, Priority, Spot
from game.ui.scene import Scene
from game.words import _

# Questions put to the worker ahead of its answers, so that it never waits for a frame.
_AHEAD = 4


class _Slip(NamedTuple):
    stretch: Stretch
    advice: Advice[Any]
    played: tuple[str, ...]
    better: tuple[str, ...]


class ReviewScene(Scene):
    def __init__(self, app: App, game: AnyPlaythrough) -> None:
        make_readable(game)
        self._app, self._game, self._screens = app, game, app.screens[game.game.id]
        self._show_replay = partial(app.show_replay, game)
        self._thoughts: list[Thought[Appraisal]] = []
        self._expert: Thought[int] | None = None
        self._expert_score: int | None = None
        self._start: float | None = None
        self._appraisals: list[Appraisal] = []
        self._begin(reviews.usual_seat(game))

    @property
    def review(self) -> Review | None:
        return None if self._start is None else Review(self._start, self._appraisals)

    @property
    def done(self) -> bool:
        return self._start is not None and len(self._appraisals) == len(self._stretches)

    def update(self, seconds: float) -> bool:
        game, thinker = self._game, self._app.thinker
        before = self._start, len(self._appraisals), self._expert_score
        if self._start is None and self._first.ready:
            self._start = self._first.answer()
        while self._thoughts and self._thoughts[0].ready:
            self._appraisals.append(self._thoughts.pop(0).answer())
        for stretch in self._stretches[
            len(self._appraisals) + len(self._thoughts) : len(self._appraisals) + _AHEAD
        ]:
            self._thoughts.append(thinker.ask(game, reviews.appraise, self._seat, stretch))
        if self.done and reviews.has_expert_score(game):
            self._expert = self._expert or thinker.ask(game, reviews.expert_score)
            if self._expert_score is None and self._expert.ready:
                self._expert_score = self._expert.answer()
        return before != (self._start, len(self._appraisals), self._expert_score)

    def cancel(self) -> None:
        self._app.window.pop()

    def close(self) -> None:
        for thought in self._thoughts:
            thought.drop()

    def draw(self, canvas: Canvas) -> None:
        game, review = self._game, self.review
        canvas.wood()
        box = Box.around(canvas.box.centre, 1248, 700)
        canvas.draw(box, widgets.panel, _("Review: {name}", name=game.names[self._seat]))
        buttons, rest = box.inset(32, 26).cut_top(48)[1].cut_bottom(40, 10)
        cards = self._slips(review) if review else []
        lines = max((len(lines) for card in cards for lines in (card.played, card.better)), default=0)
        slips, top = rest.cut_bottom(min(296, 180 + 14 * lines), 10)
        sums, plot = top.cut_right(300, 18)
        if review:
            self._draw_graph(canvas, plot, review)
            self._draw_sums(canvas, sums, review)
            self._draw_slips(canvas, slips, cards)
        back, buttons = buttons.cut_left(140, 10)
        replay, buttons = buttons.cut_right(200, 10)
        widgets.button(canvas, "back", back, _("Back"), self.cancel, icon="ui-left", priority=Priority.MAIN)
        widgets.button(canvas, "replay", replay, _("Replay the game"), self._show_replay, icon="ui-play")
        if len(game.names) > 1:
            other, buttons = buttons.cut_right(200, 10)
            widgets.button(
                canvas,
                "seat",
                other,
                _("Next player"),
                partial(self._begin, (self._seat + 1) % len(game.names)),
            )
        working = _(
            "The coach is going through the game: {n}%",
            n=100 * len(self._appraisals) // max(1, len(self._stretches)),
        )
        canvas.write(
            Text(game.help_text if self.done else working, buttons, 16, "italic", SOFT_INK, "centre")
        )

    def _begin(self, seat: int) -> None:
        self.close()
        self._seat, self._stretches, self._thoughts = seat, reviews.stretches(self._game, seat), []
        self._first = self._app.thinker.ask(self._game, reviews.starting_worth, seat)
        self._start, self._appraisals = None, []

    def _moment(self, stretch: Stretch) -> str:
        return self._screens.moment(self._game.position_after(stretch.start))

    def _draw_graph(self, canvas: Canvas, box: Box, review: Review) -> None:
        id, stretches = self._game.game.id, self._stretches
        moments = [self._moment(stretch) for stretch in stretches]
        marks = graph.axis(box, moments, lambda label: canvas.width(label, 12))
        slips = tuple(stretches.index(stretch) for stretch, _advice in review.costliest(id))
        causes = tuple(stretch.cause for stretch in stretches)
        costs, chance = tuple(it.cost for it in review.appraisals), COACHES[id].measure == "chance"
        canvas.draw(box, graph.graph, tuple(review.worths), causes, costs, marks, slips, chance)
        strips = plot_area(box).columns(len(stretches))
        for index, (appraisal, change, strip) in enumerate(
            zip(review.appraisals, review.changes, strips, strict=False)
        ):
            stretch = appraisal.stretch
            tip = notes.says(
                moments[index], *_told(id, appraisal, change), _("Click to see it in the replay.")
            )
            show = partial(self._show_replay, stretch.start, appraisal.advice)
            if canvas.add(Spot(f"stretch:{index}", strip, show, tip, tip_at_once=True)):
                canvas.draw(strip, widgets.plate, INK, 0.12, 0)

    def _draw_sums(self, canvas: Canvas, box: Box, review: Review) -> None:
        id, meanings = self._game.game.id, _meanings()
        box = widgets.under_heading(canvas, box, COACHES[id].heading(), 28, 4)
        rows: list[tuple[str, str, str, Share | None]] = [
            ("start", _("At the start"), worth_text(id, review.start), None)
        ]
        for share, worth in review.shares(id).items():
            if share != "rivals" or len(self._game.names) > 1:
                rows.append((share, reviews.share_names()[share], worth_text(id, worth, True), share))
        result = _("Result") if self.done else _("So far")
        rows.append(("result", result, worth_text(id, review.worths[-1]), None))
        for key, name, figure, stroke in rows:
            place, box = box.cut_top(22 if stroke == "revisions" else 28)
            canvas.draw(place, _sum, name, figure, stroke)
            if key in meanings:
                canvas.add(Spot(f"sum:{key}", place, tip=notes.says(meanings[key])))
        if self._expert_score is not None:
            about = _("With the same dice the expert scored {n}", n=self._expert_score)
            canvas.write(Text(about, box.cut_top(min(box.h, 60))[0], 16, "bold"))

    def _slips(self, review: Review) -> list[_Slip]:
        game, slips = self._game, []
        for stretch, advice in review.costliest(game.game.id):
            position = game.position_after(stretch.start)
            played = [step.move for step in game.steps[stretch.start : stretch.end]]
            own, better = (
                tuple(map(capitalised, self._screens.line_words(game.engine, position, moves)))
                for moves in (played, advice.moves)
            )
            slips.append(_Slip(stretch, advice, own, better))
        return slips

    def _draw_slips(self, canvas: Canvas, box: Box, slips: Sequence[_Slip]) -> None:
        game, places = self._game, box.columns(reviews.COSTLIEST, 10)
        if self.done and len(slips) < len(places):
            praise = (
                _("No other decision cost anything worth a mention.")
                if slips
                else _("No decision cost anything worth a mention. Well played!")
            )
            rest = box.cut_right(box.right - places[len(slips)].x)[0]
            canvas.write(Text(praise, rest.inset(20), 20, "italic", GREEN, "centre"))
        for rank, ((stretch, advice, played, better), card) in enumerate(zip(slips, places, strict=False), 1):
            title = _(
                "{moment}: cost {cost}",
                moment=self._moment(stretch),
                cost=worth_text(game.game.id, advice.cost),
            )
            canvas.draw(card, _slip, rank, title, played, better, advice.reason)
            show, retry = card.inset(10, 8).cut_bottom(34)[0].cut_left(130, 8)
            widgets.button(
                canvas,
                f"show:{rank}",
                show,
                _("Show me"),
                partial(self._show_replay, stretch.start, advice),
            )
            widgets.button(
                canvas,
                f"retry:{rank}",
                retry,
                _("Try again from here"),
                partial(self._app.retry, game, stretch.start, self._seat),
                "main",
                priority=Priority.NONE,
            )


def capitalised(line: str) -> str:
    """Names such as d8 and c2 stay as they are."""
    return re.sub(r"^[a-z](?![a-z]*\d)", lambda first: first[0].upper(), line)


def _meanings() -> dict[str, str]:
    return {
        "start": _("What an expert could expect, before any dice or cards."),
        "luck": _("How much better or worse the dice and cards were than the average."),
        "decisions": _("What your moves cost, against the best that the coach could find."),
        "revisions": _("The coach only estimates. This is how far it changed its mind on looking further."),
        "rivals": _("How your rivals' moves changed what you could expect."),
    }


def _told(game: str, appraisal: Appraisal, change: float) -> list[str]:
    """One piece of the graph, in the terms of the sums beside it."""

    def line(share: Share, worth: float) -> str:
        return _(
            "{cause}: {change}", cause=reviews.share_names()[share], change=worth_text(game, worth, True)
        )

    if not appraisal.advice:
        return [line(appraisal.stretch.cause, change)]
    verdict = _("A mistake.") if appraisal.cost >= COACHES[game].slight else _("The coach agrees.")
    return [line("decisions", -appraisal.cost), line("revisions", change + appraisal.cost), verdict]


def _sum(box: Box, name: str, figure: str, share: Share | None) -> Figure:
    key, words = box.cut_left(42 if share else 0)
    sample: Figure = [graph.stroke(share, key.at(0.1, 0.5), key.at(0.8, 0.5))] if share else []
    if share == "revisions":
        return [
            *sample,
            Text(name, words.cut_right(56)[1], 14, "italic", SOFT_INK),
            Text(figure, words, 14, "text", SOFT_INK, "right"),
        ]
    return [
        *sample,
        Text(name, words.cut_right(84)[1], 17, "text" if share else "bold"),
        Text(figure, words, 18, "figures", RED if figure.startswith("−") else INK, "right"),
    ]


def _slip(
    box: Box, rank: int, title: str, played: tuple[str, ...], better: tuple[str, ...], reason: str
) -> Figure:
    head, rest = box.inset(10, 8).cut_bottom(34, 4)[1].cut_top(24, 2)
    why, lines = rest.cut_bottom(44, 2)
    most = max(len(played), len(better))
    size = 14 if most < 3 else 13 if most < 6 else 12
    figure: Figure = [
        Path(paths.rounded(box, 8), CARD, INK, 1.2),
        Path(paths.line([lines.at(0.5, 0.02), lines.at(0.5, 1)]), None, SHADE, 1.2),
        *graph.slip_badge(rank, (head.x + 10, head.centre[1])),
        Text(title, head.cut_left(28)[1], 17, "bold"),
        Text(reason, why, 14, "italic", GREEN, name=True),
    ]
    for column, name, text, colour in zip(
        lines.columns(2, 22), (_("Played"), _("Better")), (played, better), (RED, GREEN), strict=True
    ):
        label, words = column.cut_top(19)
        figure += [
            Text(name, label, 14, "bold", colour),
            Text("\n".join(text), words, size, top=True, name=True),
        ]
    return figure
