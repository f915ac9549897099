"""The habits tab: the kinds of mistake that cost a person most, with positions to try again."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from game.coach import review_wording, reviewing
from game.coach.commentary import commentary
from game.coach.protocol import Advice
from game.coach.review import Stretch, decision, stretches, worth_text
from game.drawing.palette import CARD, FAINT_INK, INK, RED
from game.drawing.theme import BODY, GAP, HEADING, SMALL, TIGHT, WIDE
from game.games import GAMES
from game.playthrough.records import AnyPlaythrough
from game.scenes.app import App
from game.scenes.game_screens import Sketched
from game.scenes.history.recent_reviews import RecentReviews
from game.scenes.history.statistics import placeholder
from game.scenes.review.coach_dialogs import WaitForCoach
from game.scenes.review.decision_cards import decision_picture, titled_card
from game.scenes.review.tutor_and_retry import try_again
from game.storage.statistics.mistakes import Habit, Mistake, Reviewed, habits
from game.storage.statistics.summary import Summary
from game.ui.layout import Item, column, drawing, grow, row, sized, space
from game.ui.text.typesetting import enlarged
from game.ui.widgets import decorations
from game.ui.widgets.controls import Button, tabs
from game.ui.widgets.labels import Label
from game.ui.widgets.panels import choice_card, progress_bar
from game.ui.widgets.scroll import Scroll
from game.words import _, local, ngettext

_LISTED, _EXAMPLES = 4, 3
_LIST_WIDTH, _LEAST_PICTURE = 250, 130


class Habits:
    def __init__(self, app: App, games: Sequence[Summary], person: str | None) -> None:
        self._app, self.games, self._person, self._scroll = app, games, person, Scroll("habits")
        self._causes = [Scroll(f"cause:{at}") for at in range(_EXAMPLES)]
        self._begin(games[-1].game)

    def update(self) -> bool:
        """Read the game of one example, or else go on with the reviews."""
        habit, recent = self._chosen(), self._recent
        for review, _mistake in habit.examples[:_EXAMPLES] if habit else ():
            if review.record not in recent.games:
                recent.read(review)
                return True
        return recent.update()

    def close(self) -> None:
        self._recent.close()

    def item(self) -> Item:
        choices = {id: (f"habits:{id}", game.title()) for id, game in GAMES.items()}
        head = row(
            tabs(choices, self._kind.id, self._choose_game, small=True), grow(self._status()), gap=WIDE
        )
        if not (habit := self._chosen()):
            waiting = _("The kinds of mistake that you repeat will appear here.")
            none = _("No kind of mistake came up in more than one game.")
            return column(
                head, placeholder(none if self._recent.done and not self._recent.waiting else waiting)
            )
        found = self._found()
        listed = column((self._entry(it, it.cost / found[0].cost, it == habit) for it in found), gap=TIGHT)
        title, advice = commentary(self._kind).habit(habit.idea)
        if habit == found[0]:
            title = _("Your costliest habit: {habit}", habit=title)
        examples = [self._example(at, habit.idea, *it) for at, it in enumerate(habit.examples[:_EXAMPLES])]
        cards = row(grow(sized(it, 0)) for it in (*examples, *[space()] * (_EXAMPLES - len(examples))))
        about = column(Label(title, HEADING, name=True), Label(advice, BODY, name=True), gap=0)
        side = sized(self._scroll.around(listed), enlarged(_LIST_WIDTH))
        return column(head, grow(row(side, grow(column(about, grow(cards))), gap=WIDE)))

    def _begin(self, kind: str) -> None:
        self._kind, self._idea = GAMES[kind], ""
        self._recent = RecentReviews(self._app, [it for it in self.games if it.game == kind], self._person)

    def _choose_game(self, kind: str) -> None:
        if kind != self._kind.id:
            self.close()
            self._begin(kind)

    def _found(self) -> list[Habit]:
        known = []
        for habit in habits(self._recent.done):
            with suppress(KeyError):  # The file may name a kind of mistake that this coach does not know.
                commentary(self._kind).habit(habit.idea)
                known.append(habit)
        return known[:_LISTED]

    def _chosen(self) -> Habit | None:
        found = self._found()
        return next((it for it in found if it.idea == self._idea), found[0] if found else None)

    def _status(self) -> Item:
        recent, style = self._recent, SMALL.italic.soft
        if left := len({it.record for it in recent.waiting}):
            words = ngettext(
                "The coach has one game to go through", "The coach has {n} games to go through", left
            )
            return row(Label(words, style), grow(progress_bar(recent.share_done)), align="centre")
        if games := len({it.record for it in recent.done}):
            return Label(ngettext("From your last game", "From your last {n} games", games), style)
        return space()

    def _entry(self, habit: Habit, share: float, chosen: bool) -> Item:
        cost = review_wording.amount(self._kind, habit.cost)
        body = column(
            Label(commentary(self._kind).habit(habit.idea)[0], SMALL.bold, name=True),
            drawing(decorations.bar, round(share, 2), RED, CARD, INK, height=10),
            Label(_("{n} mistakes, {amount} in all", n=len(habit.examples), amount=cost), SMALL.soft),
            gap=2,
        )
        choose = partial(setattr, self, "_idea", habit.idea)
        return choice_card(
            f"habit:{habit.idea}", body, choose, chosen=chosen, edge=FAINT_INK, padding=(GAP, TIGHT)
        )

    def _try_again(self, game: AnyPlaythrough, seat: int, stretch: Stretch, cost: float) -> None:
        app, question = self._app, self._app.worker.ask(game, reviewing.past_decision, stretch, cost)
        then = partial(try_again, app, game, seat, reveal=lambda: None)
        app.window.push(WaitForCoach(app.window, question, then))

    def _example(self, at: int, idea: str, review: Reviewed, mistake: Mistake) -> Item:
        game = self._recent.games.get(review.record)
        own = (it for it in stretches(game, review.seat) if it.cause == "decisions") if game else ()
        if not (game and (stretch := next((it for it in own if it.start == mistake.start), None))):
            return space()
        made = decision(game, stretch, Advice((), "", mistake.cost))
        picture = decision_picture(game, made.start, [Sketched(made.played, _("Played"), False)], f":{at}")
        name = local(game.kind.describe(game.setup, game.library).name)
        again = partial(self._try_again, game, review.seat, stretch, mistake.cost)
        body = column(
            grow(sized(picture, height=_LEAST_PICTURE)),
            self._causes[at].around(Label(mistake.causes.get(idea, ""), SMALL, name=True)),
            Label(" · ".join(filter(None, (review.played[:10], name))), SMALL.soft, lines=1),
            Button(f"retry:{at}", _("Try again"), again, "main", small=True),
            gap=TIGHT,
        )
        moment = game.kind.screens().moment(game.position_after(made.start))
        return titled_card(RED, None, moment, worth_text(game.kind, -mistake.ideas[idea], True), body)
