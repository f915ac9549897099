"""A person's choices at the table: which die is selected, and where dice have been sent."""

import math
from functools import partial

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
        advice = self._sitting.hinting.advice
        chosen = getattr(advice.moves[0], "die", None) if advice else self._chosen
        id = chosen if chosen in self.arrows else next(free, None)
        return self._sitting.position.die(id) if id else None

    @property
    def other_attackers(self) -> list[str]:
        """The due dice that have an attack, but whose arrows are not shown."""
        selected = self.selected
        return [
            id
            for id, arrows in self.arrows.items()
            if selected and id != selected.id and any(arrow.chance is not None for arrow in arrows)
        ]

    def click_die(self, id: str) -> None:
        sitting, position = self._sitting, self._sitting.position
        die, selected = position.die(id), self.selected
        if not sitting.playthrough.is_person(sitting.playthrough.turn):
            return
        if position.phase is Phase.KEEP:
            sitting.play(Keep(id))
        elif id in self.arrows:
            self._chosen = id
            if selected and id != selected.id:
                sitting.hinting.clear()
        elif die and die.side == position.seat and id in self.orders:
            del self.orders[id]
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

    def why_not_send(self, die: Die, goal: Point) -> str | None:
        position = self._sitting.position
        if math.hypot(*goal) > self._book.radius:
            return _("That is off the table")
        if outlook.enemy_near(self._book, position, die):
            return _("An enemy is near: choose this die's tip with an arrow")
        if die.id in self.arrows and outlook.march(self._book, position, die, goal) is None:
            return _("No tip takes the die nearer to that spot")
        return None

    def send(self, id: str, goal: Point) -> None:
        if die := self._sitting.position.die(id):
            if reason := self.why_not_send(die, goal):
                self._sitting.refuse(reason)
            else:
                self.orders[id] = goal

    def idle(self) -> list[Die]:
        """The dice of the side to move that could be marching, and are not."""
        position = self._sitting.position
        free = (die for die in position.of(position.seat) if die.id not in self.orders)
        return (
            [die for die in free if not outlook.enemy_near(self._book, position, die)] if self.arrows else []
        )

    def advance_all(self) -> None:
        """Send every idle die towards its nearest enemy."""
        position, idle = self._sitting.position, self.idle()
        for die in idle:
            foes = [
                (foe.x, foe.y)
                for foe in position.dice
                if enemies(die, foe) and foe.side not in position.fallen
            ]
            self.orders[die.id] = min(foes, key=partial(math.dist, (die.x, die.y)))
        if not idle:
            self._sitting.refuse(_("Every die already has an enemy near"))

    @property
    def marching(self) -> list[str]:
        """The dice under orders that are still on the table, and belong to the person at the screen."""
        game, position = self._sitting.playthrough, self._sitting.position
        people = list(filter(game.is_person, range(len(game.names))))
        side = people[0] if len(people) == 1 else position.seat
        return [die.id for die in position.of(side) if die.id in self.orders]

    def halt(self) -> bool:
        """Call off that person's orders. Returns whether there were any."""
        marching = self.marching
        for id in marching:
            del self.orders[id]
        return bool(marching)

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
