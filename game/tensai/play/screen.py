"""The screen of a game of Tensai, and the moves that it makes without a click."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from game.coach.background_review import Reviewer
from game.coach.review import usual_seat
from game.drawing.box import Box
from game.drawing.guide_topics import Topic
from game.drawing.theme import TIGHT
from game.playthrough.playthrough import Playthrough
from game.rules.protocol import IllegalMove
from game.scenes.app import App
from game.scenes.cabinet.earning import earned_by
from game.scenes.cabinet.screen import new_dice
from game.scenes.daily.navigation import with_daily
from game.scenes.daily.stars import DailyStars
from game.scenes.play.log_drawer import Entry
from game.scenes.play.screen import PlayScreen
from game.tensai.campaign import opponent
from game.tensai.campaign.stars_earned import StarsEarned
from game.tensai.guide.topics import topics
from game.tensai.making.ways_in import making_answers
from game.tensai.new_game import rematch_setup
from game.tensai.play import prompts, switches
from game.tensai.play.plan_at_hand import PlanAtHand
from game.tensai.play.result import ResultCard
from game.tensai.play.scatter_throw import throw_next_dice
from game.tensai.play.selection import Selection
from game.tensai.play.table_overlays import PlayTable
from game.tensai.puzzles.own_puzzles import OwnPuzzles
from game.tensai.rules.analysis.orders import best_blow
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.events import Event
from game.tensai.rules.moves import Move, Place, Resign, Tip
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import NEUTRAL
from game.tensai.rules.scatter import next_handful
from game.tensai.rules.wording.dice import beat_name
from game.tensai.table import log_text
from game.tensai.table.event_animation import TensaiStep
from game.tensai.table.scene import TableScene
from game.tensai.table.view import Places, TableView, places
from game.ui.canvas import Canvas, Drop, Priority, Spot
from game.ui.dialogs.dialog import Answer, Message
from game.ui.layout import Item, aligned, grow, row
from game.ui.text.typesetting import enlargement
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button
from game.words import _

_TIPS_TO_LEARN = 10  # chosen in one game, after which the card on how to move goes for good
_UNDER_LESSON = 204  # units kept below a lesson's card for the longest forecast, at the normal text size


class TensaiPlayScreen(TableScene, PlayScreen[Position, Move, Event]):
    def __init__(
        self, app: App, playthrough: Playthrough[Position, Move, Event], source: Path | None
    ) -> None:
        super().__init__(app, playthrough, source)
        assert isinstance(playthrough.engine, TensaiEngine)
        self.engine, self.book = playthrough.engine, playthrough.engine.book
        self.view, self.selection = TableView(self.book), Selection(self, self.engine)
        self.animation, self.camera = self.view.animation, self.view.camera
        self.animation.jump(self.position, playthrough.steps)
        self._table = PlayTable(self, self.engine, self.view, self.selection)
        self._plan = PlanAtHand(self, self.engine, self.view, self.selection)
        self._daily = DailyStars.of(app, playthrough)
        self._result_shown = self._skipping = False
        self._followed: tuple[Position, Die] | None = None

    # What happens

    def update(self, seconds: float) -> bool:
        if self._skipping and not self._result_shown:
            self.view.skip()
        changed = super().update(seconds) | self.view.update(seconds)
        changed |= bool(self._daily and self._daily.update())
        return (not self.view.busy and self._go_on()) or changed

    def played(self, before: Position, steps: Sequence[TensaiStep]) -> None:
        for step in steps:
            if not isinstance(step.move, Place):
                self.animation.add(step, len(self.playthrough.steps))
        if not (self._controls_learnt or self.progress.lesson):
            game, preferences = self.playthrough, self.app.preferences
            tips = (it for it in game.steps if isinstance(it.move, Tip) and not it.ordered)
            if sum(game.is_person(it.seat) for it in tips) >= _TIPS_TO_LEARN:
                preferences.change(controls_learnt=(*preferences.settings.controls_learnt, game.kind.id))

    @property
    def _controls_learnt(self) -> bool:
        return self.playthrough.kind.id in self.app.preferences.settings.controls_learnt

    def jumped(self) -> None:
        self.selection.wait()
        self._result_shown = self._skipping = False
        self.animation.jump(self.position, self.playthrough.steps)

    def put_down(self) -> bool:
        return self.selection.drop_plan() or self.selection.stop_marches()

    def story(self) -> Iterator[Entry]:
        beat, before = None, self.playthrough.start
        for step in self.playthrough.steps:
            entries = list(log_text.log_entries(self.book, self.playthrough.names, step.events))
            if entries and before.beat and before.beat != beat:
                beat = before.beat
                yield Entry(_("Beat {n}", n=beat_name(beat)), heading=True)
            yield from entries
            before = step.position

    def topics(self) -> list[Topic]:
        return topics(self.book)

    def lesson_slot(self, canvas: Canvas) -> Box:
        return self.view.under_sides.cut_bottom(_UNDER_LESSON if enlargement() == 1 else 0)[1].inset(2, 4)

    @property
    def shown(self) -> Position:
        return self.animation.position

    @property
    def showing(self) -> bool:
        return self.animation.busy

    def hint(self) -> None:
        game, take = self.playthrough, super().hint
        if not (self.book.scenario and self._persons_turn) or game.helped:
            take()
            return
        text = _("With a hint, this battle earns one star at most. A win still opens the next.")
        answers = [Answer("yes", _("Take the hint"), take), Answer("back", _("Think for myself"))]
        self.window.push(Message(self.window, _("A hint costs two stars"), text, answers, "ui-hint"))

    def menu(self) -> list[Answer]:
        usual = super().menu()
        if self.progress.lesson:
            return usual
        usual[1:1] = making_answers(self.app, self.playthrough, self.book, len(self.playthrough.steps))
        if not (self._persons_turn and self.playthrough.allows(Resign())):
            return usual
        name = self.playthrough.names[self.position.seat]
        text = _("{name}'s side falls, and the game is lost.", name=name)
        answers = [Answer("back", _("Play on")), Answer("yes", _("Resign"), partial(self.play, Resign()))]
        ask = partial(self.window.push, Message(self.window, _("Resign?"), text, answers, "flee"))
        return [Answer("resign", _("Resign"), ask), *usual]

    @property
    def _persons_turn(self) -> bool:
        return self.playthrough.is_person(self.playthrough.turn)

    @property
    def _scattering_side(self) -> int | None:
        """The person who is to scatter dice now."""
        placing = self.position.phase is Phase.PLACE
        side = next_handful(self.book, self.position.dice)[0].side if placing else NEUTRAL
        return side if side != NEUTRAL and self.playthrough.is_person(side) else None

    def _go_on(self) -> bool:
        """Do the next thing that needs no click. Return whether there was one."""
        game, phase = self.playthrough, self.position.phase
        if self.progress.lesson:
            due = self.progress.lesson.due
            return bool(due) and (self.selection.go_on() if self._persons_turn else self.play(due[0]))
        if not self.animation.fighting and not self._skipping and self.view.frame(self.position):
            return True
        if phase is Phase.OVER:
            if self._result_shown or not self.progress.grader.done:
                return False
            self._show_result()
        elif phase is Phase.PLACE:
            if self._scattering_side is not None:
                return False
            self._scatter()
        elif phase is Phase.LEAD:
            throws = self.engine.lead_throws(game.generator())
            # Ties are common, so only the last is shown.
            self.animation.lead(throws[-2:], game.seed or 0)
            self.play(throws[-1])
        elif game.turn is None:
            self.play(game.draw())
        elif self._skipping and self._persons_turn:
            self.play(
                best_blow(self.book, self.position, self.engine.landings(self.position)).move, joined=True
            )
        else:
            return self.let_bot_move() or self.selection.go_on() or self._follow()
        return True

    def _follow(self) -> bool:
        """While the player has the camera, bring each newly due die into view."""
        die, last = self.selection.selected, self._followed
        if (
            die is None
            or not self.view.following.taken
            or (last and last[0] is self.position and last[1] is die)
        ):
            return False
        self._followed = self.position, die
        self.camera.bring_into_view(die.x, die.y, die.reach * self.camera.scale + 50)
        return True

    def _show_own_dice(self) -> None:
        """Bring what is to be clicked back into view, after the player has panned away."""
        self._followed = None
        if self.progress.lesson or not self._follow():  # A lesson may want a die that is not in hand.
            self.camera.reset()

    def _scatter(self, drop: Drop | None = None) -> None:
        if self.position.phase is not Phase.PLACE:
            return
        scale, hand = self.camera.scale, None
        if drop:
            hand = self.camera.to_table(drop.point), (drop.velocity[0] / scale, -drop.velocity[1] / scale)
        try:
            moves, throw = throw_next_dice(self.playthrough, self.book, hand)
        except IllegalMove as no_room:
            self.app.show_title()
            self.app.tell(_("This game cannot start"), str(no_room))
            return
        if self.play(*moves):
            self.animation.scatter(self.playthrough.steps, throw)

    def _show_result(self) -> None:
        game, self._result_shown = self.playthrough, True
        self.animation.signs.skip()  # Time stands still under the result, so they would never fade.
        again = partial(Playthrough, game.kind, rematch_setup(self.book.setup), game.library, None)
        rematch = partial(self.app.start, again)
        puzzles, seat = OwnPuzzles(self.app, game), usual_seat(game)
        self.reviewer = Reviewer(game, seat, self.app.worker) if game.is_person(seat) else None
        answers = [*self.last_answers(_("See the table")), Answer("rematch", _("Rematch"), rematch)]
        stars = (
            StarsEarned(self.app, game, self.book, self.progress.autosave.name)
            if self.book.scenario
            else None
        )
        answers = with_daily(self.app, game, answers)
        finishes = earned_by(self.app, self.progress.autosave.name)
        self.window.push(
            ResultCard(
                self.window,
                game,
                self.book,
                answers,
                partial(self.app.show_replay, game),
                self.progress.beaten,
                puzzles,
                self.reviewer,
                stars,
                partial(new_dice, self.app, finishes, game.kind.id),
                daily=self._daily,
                tools=self._bar_buttons.answers(),
            )
        )

    # What is seen

    def draw(self, canvas: Canvas) -> None:
        at = places(canvas.box, self.book.seats)
        self.view.draw_ground(canvas, at, self.selection.click_die)
        ready = self._persons_turn and not self.view.busy
        selected = self.selection.selected if ready else None
        if self._scattering_side is not None and not self.animation.busy:
            canvas.add(Spot("scatter", at.table, self._scatter, lit=True, drop=self._scatter, role="map"))
        else:
            self._table.add_spots(canvas, at.table, ready)
        if ready:
            self._plan.draw_ghost(canvas)
        words = self._table.draw(canvas, selected, ready)
        self.view.draw_zoom_buttons(canvas)
        self._plan.draw_button(canvas, at.table)
        if not self.progress.lesson:
            usual = prompts.help_note(self.book, self.shown, self._controls_learnt)
            stars = opponent.stars_in_reach(self.app, self.playthrough, self.book, self.shown)
            if self._daily:
                stars = self._daily.item(ended=False)
            speech = opponent.speech(self.book, self.shown, self.animation.captured)
            # During play the speech lies at the foot, so that the notes do not jump as it comes and goes.
            above, below = (speech, None) if self.shown.phase is Phase.OVER else (stars, speech)
            self.view.draw_notes(canvas, at, words, above, usual and tooltips.card(usual), below)
        self._draw_buttons(canvas, at)
        lost = ready and not self._move_in_sight(canvas)
        find = Answer("find", _("Show my dice"), self._show_own_dice) if lost else None
        prompt, action = (ready and not lost and self._plan.next_tip()) or (self._prompt(), find)
        self.draw_bar(canvas, prompts.status(self.book, self.shown), prompt, action)
        if (lesson := self.progress.lesson) and words:
            # It is drawn over the lesson's dimming. Large text leaves no room under the lesson's card.
            piles_shown = any(id.startswith("pile:") for id in lesson.step.show)
            place = at.left if enlargement() == 1 else at.track if piles_shown else at.track.union(at.piles)
            aligned(tooltips.card(words), "fill", "end").draw(canvas, place)
        self.view.draw_over(canvas)

    def _move_in_sight(self, canvas: Canvas) -> bool:
        if (lesson := self.progress.lesson) and lesson.step.click:
            return any(map(canvas.spot, lesson.step.click))
        selected = self.selection.selected
        wanted = Priority.PIECE if selected else Priority.PLACE  # its arrows, or else a die to keep
        return any(
            spot.priority in (wanted, Priority.HINT) and (selected or spot.lit) for spot in canvas.spots
        )

    def _draw_buttons(self, canvas: Canvas, at: Places) -> None:
        main: Item
        if self.shown.phase is Phase.OVER:
            main = Button("result", _("Result"), self._show_result, "main")
        elif self._scattering_side is not None:
            main = Button("throw", _("Throw"), self._scatter, "main", icon="die")
        else:
            main = switches.reach(self._table)
            skip = Button("skip", _("Skip to the end"), self._skip_to_end, "main", small=True)
            orders = [skip] if self._all_people_fell else switches.orders(self.selection, self.refuse)
            row(map(grow, orders), gap=TIGHT).draw(canvas, at.orders)
        row(self.help_buttons(), grow(main), gap=TIGHT).draw(canvas, at.buttons)

    def _skip_to_end(self) -> None:
        self._skipping = True

    @property
    def _all_people_fell(self) -> bool:
        """Whether the game has human players, and all of their sides have fallen."""
        people = set(filter(self.playthrough.is_person, range(self.book.seats)))
        return bool(people) and people <= self.shown.fallen

    def _prompt(self) -> str:
        position, names = self.position, self.playthrough.names
        if self.animation.busy or self.playthrough.turn is None:
            if self.animation.fighting:
                return _("A fight is being rolled")
            if self.shown.phase is Phase.LEAD and self.animation.tray.moving:
                return (
                    _("A tie: rolling again")
                    if self.animation.tray.showing_void
                    else _("Rolling for the lead")
                )
        if (thrower := self._scattering_side) is not None:
            return _("{name}: click the table, or drag and flick, to throw your dice", name=names[thrower])
        if self.shown.lead is None:
            return _("The dice are scattering…")
        if self.shown.phase is Phase.OVER:
            return _("The game is over")
        if self.playthrough.turn is None:
            return _("The dice are moving…")
        name = names[position.seat]
        if not self._persons_turn or (self.animation.busy and self.selection.advancing):
            return _("{name} is moving…", name=name)
        selected = self.selection.selected
        arrows = self.selection.arrows[selected.id] if selected else []
        advancing = position.seat in self.selection.advancing
        return prompts.choice(position, name, arrows, len(self.selection.arrows), advancing)
