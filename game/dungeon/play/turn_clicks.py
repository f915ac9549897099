"""What clicks on the dice and the sheet do during a person's turn."""

from game.dungeon.play.selection import Offer, Offers, Place, Selection
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.events import Event
from game.dungeon.rules.moves import End, Go, Move, Stop, Walk
from game.dungeon.rules.position import Phase, Position
from game.scenes.play.screen import PlayScreen
from game.words import _


class TurnClicks:
    def __init__(self, screen: PlayScreen[Position, Move, Event], engine: DungeonEngine) -> None:
        self._screen, self._engine = screen, engine
        self.selection = Selection()
        self._offers: tuple[Position, Offers] | None = None

    @property
    def offers(self) -> Offers:
        position = self._screen.position
        if self._offers is None or self._offers[0] is not position:
            self._offers = position, Offers(self._engine, position)
        return self._offers[1]

    @property
    def spent(self) -> set[int]:
        position = self._screen.position
        if position.phase is not Phase.ACT:
            return set()
        return self.selection.spent(position.roll, position.party.digits[-1])

    def usable_dice(self) -> set[int]:
        place = self.selection.place
        faces = self.offers.faces_for(place) if place else self.offers.faces
        return {die for die, face in enumerate(self._screen.position.roll) if face in faces} - self.spent

    def offers_with(self, die: int | None) -> dict[Place, Offer]:
        return self.offers.of(self._face(die))

    def click_die(self, die: int) -> None:
        selection = self.selection
        if selection.die == die:
            selection.die = None
        elif self._can_select(die):
            if selection.place:
                self.use(die, selection.place)
                return
            if self.offers.walking:
                self._screen.play(Stop())
            self._screen.refusals.clear()
            selection.die = die

    def click_place(self, place: Place) -> None:
        selection, offers = self.selection, self.offers
        if selection.die is not None or place in offers.of(None):
            self.use(selection.die, place)
        elif selection.place == place:
            selection.place = None
        elif offers.faces_for(place):
            self._screen.refusals.clear()
            selection.place = place
        else:
            self._screen.refuse(offers.why_not(place, None))

    def use(self, die: int | None, place: Place) -> None:
        offer = self.offers_with(die).get(place)
        if offer is None:
            self._screen.refuse(self.offers.why_not(place, self._face(die)))
            return
        if die is not None:
            self.selection.spend(die, self.spent)
        if offer.route:
            self.selection.rest_of_walk = [
                self._engine.book.map.rooms[room].name for room in offer.route.rooms
            ]
        self.selection.clear()
        self._screen.play(*offer.moves, *self._walk_on(offer.moves))

    def pass_die(self) -> None:
        """Spend the selected die on a walk of no steps."""
        if self.selection.die is not None and (face := self._face(self.selection.die)):
            self.selection.spend(self.selection.die, self.spent)
            self.selection.clear()
            self._screen.play(Walk(face), Stop())

    def end(self) -> None:
        if reason := self.offers.why_not_end():
            self._screen.refuse(reason)
        else:
            self._screen.play(*([Stop()] if self.offers.walking else []), End())

    def _walk_on(self, first: tuple[Move, ...]) -> list[Move]:
        """Return the steps of the planned walk that can follow these moves before a bonus interrupts it."""
        position, steps = self._screen.position, list[Move]()
        for move in first:
            position = self._engine.apply(position, move)[0]
        rooms = self.selection.rest_of_walk
        while rooms and (step := Go(rooms[0])) in self._engine.legal(position):
            position = self._engine.apply(position, step)[0]
            steps.append(step)
            del rooms[0]
        if not position.party.owed:
            rooms.clear()
        return steps

    def _can_select(self, die: int) -> bool:
        reason = self.offers.why_not_die(self._screen.position.roll[die])
        if reason is None and die in self.spent:
            reason = _("That die is already used")
        if reason:
            self._screen.refuse(reason)
        return reason is None

    def _face(self, die: int | None) -> str | None:
        return None if die is None else self._screen.position.roll[die]
