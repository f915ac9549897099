"""The review of one seat's game: the verdict, the graph, and the decisions to learn from."""

from functools import partial

from game.coach import review_wording
from game.coach.background_review import Reviewer
from game.coach.review import (
    COSTLIEST,
    Appraisal,
    Decision,
    Review,
    Share,
    Stretch,
    decision,
    share_names,
    usual_seat,
    worth_text,
)
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CARD, CREAM, GOLD, INK, LIGHT, SHADE
from game.drawing.theme import BANNER, BODY, GAP, HEADING, SMALL, TIGHT, TINY, TITLE, WIDE
from game.games import Game
from game.playthrough.records import AnyPlaythrough
from game.scenes.app import App
from game.scenes.player_names import make_readable
from game.scenes.review import graph
from game.scenes.review.breakdown import breakdown
from game.scenes.review.continuations import Continuations, can_be_played
from game.scenes.review.decision_cards import Card, card_tab, decision_card
from game.scenes.review.remembering import blank_review, remember
from game.scenes.review.tutor_and_retry import try_again
from game.storage.statistics.mistakes import Reviewed
from game.ui.canvas import LEAST_SIZE, Canvas, Priority, Spot
from game.ui.grids import first_that_fits, flow, unwrapped
from game.ui.layout import Custom, Item, column, drawing, grow, pad, row, sized, space
from game.ui.scene import Scene
from game.ui.text.typesetting import enlarged, enlargement
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.axes import plot_area
from game.ui.widgets.controls import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.panels import page_box, plate, progress_bar
from game.ui.widgets.scroll import Scroll
from game.words import _, join_sentences

_CARDS = COSTLIEST + 1  # The last is for the best decision.
_GRAPH_HEIGHT = 164


class ReviewScene(Scene):
    def __init__(
        self, app: App, game: AnyPlaythrough, record: str | None = None, begun: Reviewer | None = None
    ) -> None:
        """`record` names the game in the history. `begun` is under way, and its owner will close it."""
        make_readable(game)
        self._app, self._game, self._screens = app, game, game.kind.screens()
        self._show_replay = partial(app.show_replay, game)
        self._revealed: set[int] = set()  # the starts of the decisions whose better move is shown
        self._scrolls = [Scroll(f"card:{rank}") for rank in range(_CARDS)]
        self._begun, self._record = begun, record
        self._unkept: Reviewed | None = None  # under which the review will be remembered once it is whole
        self._chosen = 0  # the index of the one card that larger text leaves room for
        self._begin(begun or Reviewer(game, usual_seat(game), app.worker))

    @property
    def review(self) -> Review | None:
        return self._reviewer.review

    @property
    def done(self) -> bool:
        return self._reviewer.done

    def update(self, seconds: float) -> bool:
        if changed := self._reviewer.update():
            self._write_texts()
        if self._unkept and self.review and self.done:
            remember(self._app.files, self._unkept, self.review)
            self._unkept = None
        return changed

    def cancel(self) -> None:
        self._app.window.pop()

    def close(self) -> None:
        if self._reviewer is not self._begun:
            self._reviewer.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.still("review", canvas.box, None, partial(_draw_table, canvas))
        page = page_box(canvas, *LEAST_SIZE, 0).inset(WIDE, GAP)
        body = self._graph_and_breakdown(), grow(self._card_row())
        headline, sentences, status = self._headline(), self._sentences(), self._status()
        back = Button("back", _("Back"), self.cancel, icon="ui-left", priority=Priority.MAIN)
        if enlargement() > 1:  # The buttons take the seal's place, which leaves the foot to the cards.
            title = row(back, grow(pad(headline, GAP, 0)), align="centre")
            ways, short_ways = self._ways_on(_("Replay the game")), self._ways_on(_("Replay"))
            head = first_that_fits(
                column(unwrapped(row(grow(title), ways, align="centre")), sentences, gap=0),
                row(grow(column(unwrapped(title), sentences, gap=0)), column(ways, justify="centre")),
                column(title, row(grow(sentences), map(unwrapped, short_ways), align="centre"), gap=0),
            )
            column(column(head, status, gap=0), body).draw(canvas, page)
            return
        seal = drawing(_seal, "trophy" if self._won else "book", width=88, height=88)
        header = row(seal, grow(column(headline, sentences, gap=0)), gap=WIDE)
        ways = self._ways_on(_("Replay the game"))
        foot = row(sized(back, 140), grow(pad(status or space(), WIDE, 0)), ways, align="centre")
        column(header, body, foot).draw(canvas, page)

    def _begin(self, reviewer: Reviewer) -> None:
        self._reviewer, seat = reviewer, reviewer.seat
        past = (it for it in self._app.files.finished.games if it.record == self._record)
        self._unkept = next((blank_review(it, seat) for it in past if self._game.is_person(seat)), None)
        self._moments = [self._moment(stretch) for stretch in self._reviewer.stretches]
        self._write_texts()

    def _next_seat(self) -> None:
        self.close()
        self._begin(Reviewer(self._game, (self._reviewer.seat + 1) % len(self._game.names), self._app.worker))

    def _moment(self, stretch: Stretch) -> str:
        return self._screens.moment(self._game.position_after(stretch.start))

    def _write_texts(self) -> None:
        game, kind, reviewer, review = self._game, self._game.kind, self._reviewer, self.review
        self._verdict = review_wording.verdict(
            game, reviewer.seat, review if self.done else None, reviewer.expert_score
        )
        self._lesson = review_wording.lesson(kind, review) if review and self.done else ""
        self._cards: list[Card] = []
        for rank, (stretch, advice) in enumerate(review.costliest if review else (), 1):
            made, cost = decision(game, stretch, advice), worth_text(kind, -advice.cost, True)
            self._cards.append(Card(rank, made, self._moment(stretch), cost))
        if review and self.done and (best := review.best(game)):
            praise = review_wording.praise(kind, best[1])
            self._cards.append(Card(0, decision(game, *best), self._moment(best[0]), "", praise))

    @property
    def _won(self) -> bool:
        result = self._game.result
        return bool(result and len(self._game.names) > 1 and self._reviewer.seat in result.winners)

    def _headline(self) -> Item:
        style = BANNER if enlargement() == 1 else TITLE
        return Label(self._verdict[0], style.coloured(LIGHT if self._won else CREAM), name=True)

    def _sentences(self) -> Item:
        """Return the verdict's sentences. Where there is a lesson it comes first, and they are smaller."""
        first, style = BODY if enlargement() == 1 else SMALL, SMALL if self._lesson else BODY
        lesson = Label(self._lesson, first.bold.coloured(LIGHT), name=True) if self._lesson else None
        rest = Label(join_sentences(self._verdict[1:]), style.coloured(CREAM), name=True)
        return column(lesson, rest, gap=0)

    def _graph_and_breakdown(self) -> Item:
        if not (review := self.review):
            return plate(space(height=_GRAPH_HEIGHT), opacity=0.4, padding=(0, 0))
        plot = Custom(partial(self._draw_graph, review), height=_GRAPH_HEIGHT)
        return row(grow(plot), sized(breakdown(self._game, review, self.done), 130 + enlarged(260)))

    def _draw_graph(self, review: Review, canvas: Canvas, box: Box) -> None:
        kind, stretches = self._game.kind, self._reviewer.stretches
        set_up, starts = graph.set_up_length(self._moments), [stretch.start for stretch in stretches]
        ticks = graph.ticks(box, self._moments[set_up:], lambda label: canvas.width(label, TINY.size))
        badges = tuple(graph.Badge(it.rank, starts.index(it.decision.start), it.cost) for it in self._cards)
        turned = review.turning_point if self.done and review.is_chance and self._game.result else None
        line = tuple(review.worths), tuple(map(_cause, stretches))
        canvas.draw(
            box,
            graph.graph,
            *line,
            ticks,
            badges,
            review.is_chance,
            set_up,
            starts.index(turned.start) if turned else None,
        )
        strips = plot_area(box).columns(len(stretches) - set_up)
        pieces = zip(review.appraisals[set_up:], review.changes[set_up:], strips, strict=False)
        for index, (appraisal, change, strip) in enumerate(pieces, set_up):
            show = partial(self._show_replay, appraisal.stretch.start, appraisal.advice)
            tip = tooltips.tip(partial(_stretch_note, kind, self._moments[index], appraisal, change))
            if canvas.add(Spot(f"stretch:{index}", strip, show, tip, tip_at_once=True)):
                canvas.draw(strip, decorations.plate, INK, 0.12, 0)

    def _card_row(self) -> Item:
        """Return the cards side by side. A plate fills the places that no card takes."""
        if enlargement() > 1 and self._cards:
            return self._one_card()
        cells = [grow(sized(self._card(card), 0)) for card in self._cards]
        if len(cells) < _CARDS:
            remark = Label(self._no_more_mistakes(), HEADING.italic.coloured(CREAM), "centre")
            cells.append(grow(sized(plate(remark, opacity=0.4), 0), _CARDS - len(cells)))
        return row(cells)

    def _one_card(self) -> Item:
        """Return one wide card, beside a tab for each card."""
        chosen = self._cards[min(self._chosen, len(self._cards) - 1)]
        choices = (
            card_tab(card, card is chosen, partial(setattr, self, "_chosen", at))
            for at, card in enumerate(self._cards)
        )
        return row(column(choices, gap=TIGHT), grow(self._card(chosen)))

    def _no_more_mistakes(self) -> str:
        mistakes = sum(card.rank > 0 for card in self._cards)
        if not self.done or mistakes == COSTLIEST:
            return ""
        return (
            _("The coach found no other clear mistake.")
            if mistakes
            else _("The coach found no clear mistake.")
        )

    def _card(self, card: Card) -> Item:
        made, rank = card.decision, card.rank
        replay = partial(self._show_replay, made.start, made.advice)
        if not rank:
            button = Button("show:best", _("See it in the replay"), replay, small=True)
            return decision_card(self._game, card, False, button, self._scrolls[rank])
        revealed, reveal = made.start in self._revealed, partial(self._revealed.add, made.start)
        again = partial(try_again, self._app, self._game, self._reviewer.seat, made, reveal)
        retry = Button(f"retry:{rank}", _("Try again"), again, "main", small=True, priority=Priority.NONE)
        labels, then = (_("Show the better move"), _("Better move")), reveal
        if revealed and can_be_played(self._game, made):
            labels, then = (_("See what follows"), _("What follows")), partial(self._follow, made)
        elif revealed:
            labels, then = (_("See it in the replay"), _("Replay")), replay
        shows = (Button(f"show:{rank}", it, then, small=True) for it in labels)
        in_full, short = (flow(grow(retry, 2), grow(show, 3)) for show in shows)
        buttons = first_that_fits(unwrapped(in_full), short)
        return decision_card(self._game, card, revealed, buttons, self._scrolls[rank])

    def _follow(self, made: Decision) -> None:
        window, replay = self._app.window, partial(self._show_replay, made.start, made.advice)
        window.push(Continuations(window, self._game, made, _("Played"), replay))

    def _status(self) -> Item | None:
        """Return how far the coach has come, and then what help the game was played with, if any."""
        if self.done:
            helped = self._game.help_text
            return Label(helped, BODY.italic.coloured(SHADE), "centre") if helped else None
        percent = int(100 * self._reviewer.share_done)
        words = _("The coach is going through the game: {n}%", n=percent)
        return row(
            Label(words, SMALL.italic.coloured(CREAM)), grow(progress_bar(percent / 100)), align="centre"
        )

    def _ways_on(self, replay: str) -> list[Item]:
        others = [Button("seat", _("Next player"), self._next_seat)] if len(self._game.names) > 1 else []
        return [*others, Button("replay", replay, self._show_replay, icon="ui-play")]


def _cause(stretch: Stretch) -> Share:
    return "orders" if stretch.ordered else stretch.cause


def _stretch_note(game: Game, moment: str, appraisal: Appraisal, change: float) -> tooltips.Note:
    """Describe one stretch of the graph, in the words that the breakdown uses."""
    share, worth = share_names()[_cause(appraisal.stretch)], worth_text(game, change, True)
    lines = [_("{cause}: {change}", cause=share, change=worth)]
    if appraisal.stretch.ordered:
        lines.append(_("This move was made for you, without a click."))
    elif appraisal.advice:
        lines.append(_("A mistake.") if appraisal.cost >= game.coaching().slight else _("The coach agrees."))
    elif appraisal.cleared:
        lines.append(_("It looked like a mistake, but did no worse when it was played on."))
    return tooltips.note(moment, *lines, _("Click to see it in the replay."))


def _draw_table(canvas: Canvas) -> None:
    canvas.wood()
    canvas.dim(share=0.5)


def _seal(box: Box, picture: str) -> Figure:
    return [
        *(Path(paths.circle(box.centre, radius), LIGHT, opacity=0.1) for radius in (44, 41)),
        Path(paths.circle(box.centre, 37), CARD, GOLD, 3),
        Picture(picture, box.centre, 52),
    ]
