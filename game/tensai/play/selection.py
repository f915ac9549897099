"""A person's choices at the table: which die is selected, and what orders the dice have."""

import math

from game.geometry.vectors import Point
from game.scenes.play.screen import PlayScreen
from game.tensai.planning.line import Line
from game.tensai.rules import beats
from game.tensai.rules.analysis import orders
from game.tensai.rules.analysis.orders import ADVANCE, Order
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.events import Event
from game.tensai.rules.moves import Keep, Move
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.tipping import Landing
from game.tensai.rules.wording import refusals
from game.tensai.table.choosing.due_dice import DueDice
from game.tensai.table.choosing.leap_face_dialog import LeapFaceDialog
from game.tensai.table.markings.arrows import Arrow
from game.words import _


class Selection:
    """The selected die and the standing orders, none of which is part of the position."""

    def __init__(self, screen: PlayScreen[Position, Move, Event], engine: TensaiEngine) -> None:
        book = engine.book
        self._screen, self._engine, self._book = screen, engine, book
        # A quick die would take most of the clicks, so it advances until it is told otherwise.
        self.orders: dict[str, Order] = {it.id: ADVANCE for it in book.pieces if orders.is_quick(it.kind)}
        # The sides whose dice advance if they have no order of their own. It is saved with the game.
        self.advancing = screen.playthrough.advancing
        self._chosen: str | None = None
        self._plan: Line | None = None  # the last plan of which a tip was played
        self._seen: DueDice | None = None
        self._waits_in: Position | None = None  # where nothing is to move by itself
        self._last_clicked: dict[str, int] = {}  # the whole beat in which each die's tip was last clicked

    @property
    def due(self) -> DueDice:
        position = self._screen.position
        if self._seen is None or self._seen.position is not position:
            tipping = position.phase is Phase.TIP and self._screen.playthrough.is_person(position.seat)
            due = beats.free_to_move(self._book, position) if tipping else []
            if trial := self._screen.progress.trial:  # Another die's tip would be another decision.
                meant = {getattr(move, "die", None) for move in (*trial.played, *trial.advice.moves)}
                due = [die for die in due if die.id in meant]
            self._seen = DueDice(self._book, position, due)
        return self._seen

    @property
    def arrows(self) -> dict[str, list[Arrow]]:
        """The arrows of each die that the person at the screen could move now."""
        return self.due.arrows

    @property
    def selected(self) -> Die | None:
        progress = self._screen.progress
        advice = progress.hints.advice
        planned = getattr(self.plan.steps[0].move, "die", None) if self.plan else None
        chosen = getattr(advice.moves[0], "die", None) if advice else self._chosen or planned
        return self.due.selected(chosen, attacker_first=not progress.lesson)  # A lesson has its own order.

    @property
    def plan(self) -> Line | None:
        """What is left of the last plan, if the game has followed it so far."""
        return self._plan.rest_from(self._screen.position) if self._plan else None

    def follow(self, plan: Line) -> None:
        """Play a plan's first tip as if its arrow had been clicked, and keep the rest."""
        ways = [way for id in self.arrows for way in self._ways(id) if way.move == plan.steps[0].move]
        if ways:
            self._plan = plan
            self._tip(ways[0])
        else:
            self._refuse_in_trial()

    def drop_plan(self) -> bool:
        """Return whether there was a plan to drop."""
        had, self._plan = self.plan is not None, None
        return had

    def click_die(self, id: str) -> None:
        screen, position = self._screen, self._screen.position
        die, selected = position.die(id), self.selected
        if not screen.playthrough.is_person(screen.playthrough.turn):
            return
        if position.phase is Phase.KEEP:
            screen.play(Keep(id))
        elif id in self.arrows:
            self._chosen = id
            if selected and id != selected.id:
                screen.progress.hints.clear()
        elif screen.progress.trial:
            self._refuse_in_trial()
        elif die and die.side == position.seat and die.due != position.beat and id in self.orders:
            del self.orders[id]
        else:
            screen.refuse(refusals.why_not_chosen(self._book, position, id))

    def click_arrow(self, arrow: Arrow) -> None:
        screen = self._screen
        if not arrow.landings:
            screen.refuse(arrow.blocked)
        elif arrow.landings[0].tip:
            self._tip(arrow.landings[0])
        else:
            faces = LeapFaceDialog(screen.window, self._book, screen.position, arrow.landings, screen.play)
            screen.window.push(faces)

    def send(self, id: str, spot: Point) -> None:
        if self._screen.progress.trial:
            self._refuse_in_trial()
        elif die := self._screen.position.die(id):
            if reason := orders.why_not_march(self._engine, self._screen.position, die, spot):
                self._screen.refuse(reason)
            else:
                self._order(id, Order("march", spot))

    def holds(self, die: Die) -> bool:
        return self.orders.get(die.id, ADVANCE).kind == "hold"

    def toggle_hold(self, die: Die) -> None:
        if self.holds(die):
            del self.orders[die.id]
        else:
            self._order(die.id, Order("hold", (die.x, die.y)))

    def toggle_advance(self) -> None:
        if self._screen.progress.trial:
            self._refuse_in_trial()
            return
        self.advancing ^= {self.side}
        self._waits_in = None
        self._screen.progress.save()

    @property
    def side(self) -> int:
        """The side of the person at the screen."""
        game = self._screen.playthrough
        people = list(filter(game.is_person, range(len(game.names))))
        return people[0] if len(people) == 1 else game.position.seat

    def stop_marches(self) -> bool:
        """Call off the marches of the person at the screen. Return whether there were any."""
        own = (die.id for die in self._screen.position.of(self.side))
        marching = [id for id in own if self.orders.get(id, ADVANCE).kind == "march"]
        for id in marching:
            del self.orders[id]
        return bool(marching)

    def wait(self) -> None:
        """Make no automatic move in this position, or a move just undone would only be made again."""
        self._waits_in = self._screen.position
        self.orders = {
            id: it for id, it in self.orders.items() if it.kind != "march" or id not in self.arrows
        }

    def go_on(self) -> bool:
        """Make a tip that needs no click. Return whether there was one."""
        screen, position = self._screen, self._screen.position
        if not self.arrows or self._waits_in is position or screen.progress.trial or self.plan:
            return False
        lesson, ways = screen.progress.lesson, {id: self._ways(id) for id in self.arrows}
        for way in filter(None, map(self._automatic_way, ways.values())):
            if not lesson or lesson.allows((way.move,)):
                # Undo goes back to the player's own last choice, but a march is taken back tip by tip.
                marching = self.orders.get(way.after.id, ADVANCE).kind == "march"
                return screen.play(way.move, joined=not marching, ordered=True)
        self._waits_in = None if lesson else position
        return False

    def _tip(self, way: Landing) -> None:
        self._chosen = None
        self._last_clicked[way.after.id] = math.floor(way.before.due)
        self._screen.play(way.move)

    def _refuse_in_trial(self) -> None:
        self._screen.refuse(_("Choose a tip for a die that is lit"))

    def _order(self, id: str, order: Order) -> None:
        self.orders[id], self._waits_in = order, None

    def _ways(self, id: str) -> list[Landing]:
        return [way for arrow in self.arrows[id] for way in arrow.landings]

    def _automatic_way(self, ways: list[Landing]) -> Landing | None:
        """Return the way that a die takes by itself, if any. A march that cannot go on is cancelled."""
        position, die = self._screen.position, ways[0].before
        screen = self._screen
        helps = screen.app.preferences.settings.forced_moves and not screen.progress.lesson
        if helps and orders.is_forced(self._book, position, die):
            return ways[0]
        order = self.orders.get(die.id) or (ADVANCE if die.side in self.advancing else None)
        way = order and orders.obey(self._engine, position, die, order)
        if order and not way and order.kind == "march":
            del self.orders[die.id]
        if (
            not way
            and orders.is_quick(die.kind)
            and self._last_clicked.get(die.id) == math.floor(position.beat)
        ):
            return orders.best_blow(self._book, position, ways)  # It asks once in a whole beat.
        return way
