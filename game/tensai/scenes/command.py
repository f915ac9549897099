"""A person's choices at the table: which die is selected, and where dice have been sent."""

from game.geometry.vectors import Point
from game.scenes.play import PlayScreen
from game.tensai.rules import outlook, refusals
from game.tensai.rules.events import Event
from game.tensai.rules.moves import Keep, Move
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.scenes.arrows import Arrow, LeapFaces, arrows_of
from game.words import _


class Command:
    """The selected die and the marching orders, none of which is part of the game."""

    def __init__(self, screen: PlayScreen[Position, Move, Event], book: Rulebook) -> None:
        self._screen, self._book = screen, book
        self.orders: dict[str, Point] = {}
        self._chosen: str | None = None
        self._seen: tuple[Position, dict[str, list[Arrow]]] | None = None

    @property
    def arrows(self) -> dict[str, list[Arrow]]:
        """The arrows of each die that the person at the screen could move now."""
        position = self._screen.position
        if self._seen is None or self._seen[0] is not position:
            tipping = position.phase is Phase.TIP and self._screen.playthrough.is_person(position.seat)
            due = position.due(position.seat) if tipping else []
            self._seen = position, {die.id: arrows_of(self._book, position, die) for die in due}
        return self._seen[1]

    @property
    def selected(self) -> Die | None:
        free = (id for id, arrows in self.arrows.items() if any(arrow.landings for arrow in arrows))
        advice = self._screen.progress.hints.advice
        chosen = getattr(advice.moves[0], "die", None) if advice else self._chosen
        id = chosen if chosen in self.arrows else next(free, None)
        return self._screen.position.die(id) if id else None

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
        elif die and die.side == position.seat and id in self.orders:
            del self.orders[id]
        else:
            screen.refuse(refusals.why_not_die(position, id) or "")

    def click_arrow(self, arrow: Arrow) -> None:
        screen = self._screen
        if not arrow.landings:
            screen.refuse(arrow.blocked)
        elif arrow.landings[0].tip:
            self._chosen = None
            screen.play(arrow.landings[0].move)
        else:
            faces = LeapFaces(screen.window, self._book, screen.position, arrow.landings, screen.play)
            screen.window.push(faces)

    def send(self, id: str, goal: Point) -> None:
        if die := self._screen.position.die(id):
            if reason := outlook.why_not_march(self._book, self._screen.position, die, goal):
                self._screen.refuse(reason)
            else:
                self.orders[id] = goal

    def idle(self) -> list[Die]:
        """The dice of the side to move that could be marching, and are not."""
        position = self._screen.position
        own = position.of(position.seat) if self.arrows else []
        free = (die for die in own if die.id not in self.orders)
        return [die for die in free if not outlook.enemy_near(self._book, position, die)]

    def advance_all(self) -> None:
        """Send every idle die towards its nearest enemy."""
        position, idle = self._screen.position, self.idle()
        self.orders |= {die.id: outlook.march_goal(position, die) for die in idle}
        if not idle:
            self._screen.refuse(_("Every die already has an enemy near"))

    @property
    def marching(self) -> list[str]:
        """The dice under orders that are still on the table, and belong to the person at the screen."""
        game, position = self._screen.playthrough, self._screen.position
        people = list(filter(game.is_person, range(len(game.names))))
        side = people[0] if len(people) == 1 else position.seat
        return [die.id for die in position.of(side) if die.id in self.orders]

    def halt(self) -> bool:
        """Call off the orders of the person at the screen. Returns whether there were any."""
        marching = self.marching
        for id in marching:
            del self.orders[id]
        return bool(marching)

    def march(self) -> bool:
        """Tip a due die that has been sent somewhere. Returns whether anything changed."""
        position = self._screen.position
        die = next((position.die(id) for id in self.arrows if id in self.orders), None)
        if die is None:
            return False
        order = self._book, position, die, self.orders[die.id]
        if not outlook.why_not_march(*order) and (way := outlook.march(*order)):
            self._screen.play(way.move)
        else:
            del self.orders[die.id]
        return True
