"""The review of one seat's game: the verdict, the graph, and the decisions to learn from."""

from functools import partial

from game.bots import review as reviews
from game.bots import verdict
from game.bots.review import Appraisal, Review, Share, Stretch, worth_text
from game.bots.reviewer import Reviewer
from game.drawing import paths
from game.drawing.axes import plot_area
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, CREAM, GOLD, INK, LEATHER, LIGHT, NIGHT, SHADE
from game.games import Game
from game.playthrough.records import AnyPlaythrough
from game.scenes.app import App
from game.scenes.game_screens import Sketched
from game.scenes.player_names import make_readable
from game.scenes.review import decision_cards, graph
from game.scenes.review.breakdown import draw_sums
from game.scenes.review.decision_cards import Card
from game.ui.canvas import LEAST, Canvas, Priority, Spot
from game.ui.scene import Scene
from game.ui.widgets import decorations, tooltips
from game.words import _, run_on


class ReviewScene(Scene):
    def __init__(self, app: App, game: AnyPlaythrough) -> None:
        make_readable(game)
        self._app, self._game, self._screens = app, game, game.kind.screens()
        self._show_replay = partial(app.show_replay, game)
        self._revealed: set[int] = set()  # the starts of the decisions whose better line is shown
        self._begin(reviews.usual_seat(game))

    @property
    def review(self) -> Review | None:
        return self._reviewer.review

    @property
    def done(self) -> bool:
        return self._reviewer.done

    def update(self, seconds: float) -> bool:
        if news := self._reviewer.update():
            self._put_in_words()
        return news

    def cancel(self) -> None:
        self._app.window.pop()

    def close(self) -> None:
        self._reviewer.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.still("review", canvas.box, None, partial(_draw_table, canvas))
        head, rest = Box.around(canvas.box.centre, *LEAST).inset(16, 8).cut_top(88, 6)
        buttons, rest = rest.cut_bottom(38, 8)
        top, cards = rest.cut_top(164, 9)
        sums, plot = top.cut_right(410, 8)
        result = self._game.result
        won = bool(result and len(self._game.names) > 1 and self._reviewer.seat in result.winners)
        canvas.draw(head, _verdict, self._verdict[0], run_on(self._verdict[1:]), won)
        if review := self.review:
            self._draw_graph(canvas, plot, review)
            draw_sums(canvas, sums, self._game, review, self.done)
        else:
            canvas.draw(top, decorations.plate, NIGHT, 0.4)
        self._draw_cards(canvas, cards)
        self._draw_buttons(canvas, buttons)

    def _begin(self, seat: int) -> None:
        self._reviewer = Reviewer(self._game, seat, self._app.worker)
        self._moments = [self._moment(stretch) for stretch in self._reviewer.stretches]
        self._put_in_words()

    def _next_seat(self) -> None:
        self.close()
        self._begin((self._reviewer.seat + 1) % len(self._game.names))

    def _moment(self, stretch: Stretch) -> str:
        return self._screens.moment(self._game.position_after(stretch.start))

    def _put_in_words(self) -> None:
        game, kind, reviewer, review = self._game, self._game.kind, self._reviewer, self.review
        self._verdict = verdict.verdict(
            game, reviewer.seat, review if self.done else None, reviewer.expert_score
        )
        self._cards: list[Card] = []
        for rank, (stretch, advice) in enumerate(review.costliest(kind) if review else (), 1):
            made, cost = reviews.decision(game, stretch, advice), worth_text(kind, -advice.cost, True)
            self._cards.append(Card(rank, made, self._moment(stretch), cost, verdict.fault(game, made)))
        if review and self.done and (best := review.best(game)):
            title = _("Best decision · {moment}", moment=self._moment(best[0]))
            self._cards.append(
                Card(0, reviews.decision(game, *best), title, "", verdict.praise(kind, best[1]))
            )

    def _draw_graph(self, canvas: Canvas, box: Box, review: Review) -> None:
        kind, stretches = self._game.kind, self._reviewer.stretches
        marks = graph.axis(box, self._moments, lambda label: canvas.width(label, 12))
        starts = [stretch.start for stretch in stretches]
        ranked = {card.rank: starts.index(card.decision.start) for card in self._cards}
        best, slips = ranked.pop(0, None), tuple(ranked.values())
        costs, chance = tuple(it.cost for it in review.appraisals), kind.coaching().measure == "chance"
        causes = tuple(map(_share, stretches))
        canvas.draw(box, graph.graph, tuple(review.worths), causes, costs, marks, slips, best, chance)
        pieces = zip(review.appraisals, review.changes, plot_area(box).columns(len(stretches)), strict=False)
        for index, (appraisal, change, strip) in enumerate(pieces):
            show = partial(self._show_replay, appraisal.stretch.start, appraisal.advice)
            tip = partial(_tell, kind, self._moments[index], appraisal, change)
            if canvas.add(Spot(f"stretch:{index}", strip, show, tip, tip_at_once=True)):
                canvas.draw(strip, decorations.plate, INK, 0.12, 0)

    def _draw_cards(self, canvas: Canvas, box: Box) -> None:
        places = box.columns(reviews.COSTLIEST + 1, 9)
        for card, place in zip(self._cards, places, strict=False):
            self._draw_card(canvas, place, card)
        if empty := places[len(self._cards) :]:
            rest = empty[0].union(empty[-1])
            canvas.draw(rest, decorations.plate, NIGHT, 0.4)
            if self.done and sum(card.rank > 0 for card in self._cards) < reviews.COSTLIEST:
                words = _("No other decision cost anything worth a mention.")
                if not any(card.rank for card in self._cards):
                    words = _("No decision cost anything worth a mention. Well played!")
                canvas.write(Text(words, rest.inset(24), 20, "italic", CREAM, "centre"))

    def _draw_card(self, canvas: Canvas, box: Box, card: Card) -> None:
        made, rank = card.decision, card.rank
        picture, words, buttons = decision_cards.card_places(box)
        seen = made.start in self._revealed
        lines = decision_cards.lines_of(made, seen) if rank else [Sketched(made.played, _("Played"), True)]
        canvas.draw(box, decision_cards.card_face, rank, card.title, card.figure)
        decision_cards.draw_picture(canvas, picture, self._screens, self._game, made.start, lines)
        decision_cards.draw_reasons(canvas, words, card.remark, made.advice.reason if seen else "", 15)
        show = partial(self._show_replay, made.start, made.advice)
        if not rank:
            decorations.button(canvas, "show:best", buttons, _("See it in the replay"), show)
            return
        reveal, (retry, other) = partial(self._revealed.add, made.start), buttons.cut_left(118, 6)
        again = partial(self._app.try_again, self._game, self._reviewer.seat, made, reveal)
        decorations.button(
            canvas, f"retry:{rank}", retry, _("Try again"), again, "main", priority=Priority.NONE
        )
        label = _("See it in the replay") if seen else _("Show the better move")
        decorations.button(canvas, f"show:{rank}", other, label, show if seen else reveal)

    def _draw_buttons(self, canvas: Canvas, box: Box) -> None:
        back, box = box.cut_left(140, 10)
        replay, box = box.cut_right(200, 10)
        decorations.button(
            canvas, "back", back, _("Back"), self.cancel, icon="ui-left", priority=Priority.MAIN
        )
        decorations.button(canvas, "replay", replay, _("Replay the game"), self._show_replay, icon="ui-play")
        if len(self._game.names) > 1:
            other, box = box.cut_right(200, 10)
            decorations.button(canvas, "seat", other, _("Next player"), self._next_seat)
        if self.done:
            canvas.write(Text(self._game.help_text, box, 16, "italic", SHADE, "centre"))
        else:
            canvas.draw(Box.around(box.centre, 460, 28), _progress, int(100 * self._reviewer.share_done))


def _share(stretch: Stretch) -> Share:
    return "orders" if stretch.ordered else stretch.cause


def _tell(game: Game, moment: str, appraisal: Appraisal, change: float, canvas: Canvas, box: Box) -> None:
    """One piece of the graph, in the terms of the sums beside it."""

    def line(share: Share, worth: float) -> str:
        return _(
            "{cause}: {change}", cause=reviews.share_names()[share], change=worth_text(game, worth, True)
        )

    told = [line(appraisal.stretch.cause, change)]
    if appraisal.advice:
        ruling = _("A mistake.") if appraisal.cost >= game.coaching().slight else _("The coach agrees.")
        if appraisal.stretch.ordered:
            ruling = _("This move was made for you, without a click.")
        told = [
            line(_share(appraisal.stretch), -appraisal.cost),
            line("revisions", change + appraisal.cost),
            ruling,
        ]
    tooltips.says(moment, *told, _("Click to see it in the replay."))(canvas, box)


def _draw_table(canvas: Canvas) -> None:
    canvas.wood()
    canvas.dim(share=0.5)


def _verdict(box: Box, headline: str, details: str, won: bool) -> Figure:
    seal, words = box.cut_left(box.h, 12)
    title, rest = words.cut_top(40)
    return [
        *(Path(paths.circle(seal.centre, radius), LIGHT, opacity=0.1) for radius in (44, 41)),
        Path(paths.circle(seal.centre, 37), CARD, GOLD, 3),
        Picture("trophy" if won else "book", seal.centre, 52),
        Text(headline, title, 30, "title", LIGHT if won else CREAM, name=True),
        Text(details, rest, 18, colour=CREAM, top=True, name=True),
    ]


def _progress(box: Box, percent: int) -> Figure:
    groove, words = box.cut_bottom(6, 1)
    return [
        Path(paths.rounded(groove, 3), LEATHER),
        Path(paths.rounded(groove.cut_left(max(6, groove.w * percent / 100))[0], 3), GOLD),
        Text(_("The coach is going through the game: {n}%", n=percent), words, 15, "italic", CREAM, "centre"),
    ]
