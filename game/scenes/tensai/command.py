"""A person's choices at the table: which die is selected, and where dice have been sent."""

import math

from game.geometry.vectors import Point
from game.scenes.sitting import Sitting
from game.scenes.tensai.arrows import Arrow, LeapFaces, arrows_of
from game.tensai import outlook, refusals
from game.tensai.events import Event
from game.tensai.moves import Keep, Move
from game.tensai.position import Die, Phase, Position
from game.tensai.rulebook import Rulebook
from game.tensai.tipping import enemies
from game.words import _


class Command:
    """Pointer state: none of it is part of the game."""

    def __init__(self, sitting: Sitting[Position, Move, Event], book: Rulebook) -> None:
        self._sitting, self._book = sitting, book
        self.orders: dict[str, Point] = {}
        self._chosen: str | None = None
        self._seen: tuple[Position, dict[str, list[Arrow]]] | None = None

    @property
    def arrows(self) -> dict[str, list[Arrow]]:
        """For each die that the person at the screen could move now."""
        position = self._sitting.position
        if self._seen is None or self._seen[0] is not position:
            tipping = position.phase is Phase.TIP and self._sitting.playthrough.is_person(position.seat)
            due = position.due(position.seat) if tipping else []
            self._seen = position, {die.id: arrows_of(self._book, position, die) for die in due}
        return self._seen[1]

    @property
    def selected(self) -> Die | None:
        free = (id for id, arrows in self.arrows.items() if any(arrow.landings for arrow in arrows))
        id = self._chosen if self._chosen in self.arrows else next(free, None)
        return self._sitting.position.die(id) if id else None

    def click_die(self, id: str) -> None:
        sitting, position = self._sitting, self._sitting.position
        die, selected = position.die(id), self.selected
        if not sitting.playthrough.is_person(sitting.playthrough.turn):
            return
        if position.phase is Phase.KEEP:
            sitting.play(Keep(id))
        elif id in self.arrows:
            self._chosen = id
        elif die and die.side == position.seat and id in self.orders:
            del self.orders[id]
        elif die and selected and enemies(die, selected):
            self.send(selected.id, (die.x, die.y))
        else:
            sitting.refuse(refusals.why_not_die(position, id) or "")

    def click_arrow(self, arrow: Arrow) -> None:
        sitting = self._sitting
        if not arrow.landings:
            sitting.refuse(arrow.blocked)
        elif arrow.landings[0].tip:
            self._chosen = None
            sitting.play(arrow.landings[0].move)
        else:
            sitting.window.push(
                LeapFaces(sitting.window, self._book, sitting.position, arrow.landings, sitting.play)
            )

    def send(self, id: str, goal: Point) -> None:
        position = self._sitting.position
        die = position.die(id)
        if die is None:
            return
        if math.hypot(*goal) > self._book.radius:
            self._sitting.refuse(_("That is off the table"))
        elif outlook.enemy_near(self._book, position, die):
            self._sitting.refuse(_("An enemy is near: choose this die's tip with an arrow"))
        elif id in self.arrows and outlook.march(self._book, position, die, goal) is None:
            self._sitting.refuse(_("No tip takes the die nearer to that spot"))
        else:
            self.orders[id] = goal

    def advance_all(self) -> None:
        """Send every free die towards its nearest enemy."""
        position = self._sitting.position
        sent = False
        for die in position.of(position.seat):
            foes = [
                (foe.x, foe.y)
                for foe in position.dice
                if enemies(die, foe) and foe.side not in position.fallen
            ]
            if not outlook.enemy_near(self._book, position, die):
                self.orders[die.id], sent = min(foes, key=lambda foe: math.dist(foe, (die.x, die.y))), True
        if not sent:
            self._sitting.refuse(_("Every die already has an enemy near"))

    def halt(self) -> bool:
        """Call off every order. Returns whether there were any."""
        had, self.orders = bool(self.orders), {}
        return had

    def march(self) -> bool:
        """Tip a due die that has been sent somewhere. Returns whether anything changed."""
        position = self._sitting.position
        die = next((position.die(id) for id in self.arrows if id in self.orders), None)
        if die is None:
            return False
        way = outlook.march(self._book, position, die, self.orders[die.id])
        if way and not outlook.enemy_near(self._book, position, die):
            self._sitting.play(way.move)
        else:
            del self.orders[die.id]
        return True
