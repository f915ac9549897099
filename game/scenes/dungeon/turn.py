"""What clicks on the dice and the sheet do during a person's turn."""

from functools import partial

from game.dungeon.engine import DungeonEngine
from game.dungeon.events import Event
from game.dungeon.moves import End, Go, Move, Stop, Walk
from game.dungeon.position import Phase, Position
from game.dungeon.refusals import why_not
from game.scenes.dungeon import prompts
from game.scenes.dungeon.hand import Hand, Offer, Offers, Place
from game.scenes.sitting import Sitting
from game.sheet import symbols
from game.ui.dialog import Answer, Message
from game.words import _


class Turn:
    def __init__(self, sitting: Sitting[Position, Move, Event], engine: DungeonEngine) -> None:
        self._sitting, self._engine = sitting, engine
        self.hand = Hand()
        self._offers: tuple[Position, Offers] | None = None

    @property
    def offers(self) -> Offers:
        position = self._sitting.position
        if self._offers is None or self._offers[0] is not position:
            self._offers = position, Offers(self._engine, position)
        return self._offers[1]

    @property
    def spent(self) -> set[int]:
        position = self._sitting.position
        return (
            self.hand.spent(position.roll, position.party.digits[-1])
            if position.phase is Phase.ACT
            else set()
        )

    def usable_dice(self) -> set[int]:
        place = self.hand.place
        faces = self.offers.faces_for(place) if place else self.offers.faces
        return {die for die, face in enumerate(self._sitting.position.roll) if face in faces} - self.spent

    def offers_with(self, die: int | None) -> dict[Place, Offer]:
        return self.offers.of(self._face(die))

    def click_die(self, die: int) -> None:
        hand = self.hand
        if hand.die == die:
            hand.die = None
        elif self._can_lift(die):
            if hand.place:
                self.use(die, hand.place)
                return
            if self.offers.walking:
                self._sitting.play(Stop())
            self._sitting.refusal, hand.die = "", die

    def click_place(self, place: Place) -> None:
        hand, offers = self.hand, self.offers
        if hand.die is not None or place in offers.of(None):
            self.use(hand.die, place)
        elif hand.place == place:
            hand.place = None
        elif offers.faces_for(place):
            self._sitting.refusal, hand.place = "", place
        else:
            self._sitting.refuse(offers.why_not(place, None))

    def use(self, die: int | None, place: Place) -> None:
        offer = self.offers_with(die).get(place)
        if offer is None:
            self._sitting.refuse(self.offers.why_not(place, self._face(die)))
            return
        if die is not None:
            self.hand.spend(die)
        if offer.route:
            self.hand.onward = [self._engine.book.map.rooms[room].name for room in offer.route.rooms]
        self.hand.empty()
        self._sitting.play(*offer.moves, *self._walk_on(offer.moves))

    def stay(self) -> None:
        """Spend the die in hand on a move of no steps."""
        if self.hand.die is not None and (face := self._face(self.hand.die)):
            self.hand.spend(self.hand.die)
            self.hand.empty()
            self._sitting.play(Walk(face), Stop())

    def end(self) -> None:
        """Asks first, if the party would then flee."""
        sitting, book = self._sitting, self._engine.book
        moves: list[Move] = [Stop(), End()] if self.offers.walking else [End()]
        if reason := self.why_not_end():
            sitting.refuse(reason)
        elif warning := prompts.flight_warning(book, sitting.position):
            answers = [
                Answer("back", _("Go back")),
                Answer("flee", _("Flee"), partial(sitting.play, *moves), "flee"),
            ]
            boss = symbols.boss(book.lairs[len(sitting.position.party.fights)])
            sitting.window.push(Message(sitting.window, _("Your party will flee"), warning, answers, boss))
        else:
            sitting.play(*moves)

    def why_not_end(self) -> str | None:
        position = self._sitting.position
        rested = self._engine.apply(position, Stop())[0] if self.offers.walking else position
        return why_not(self._engine.book, rested, End())

    def _walk_on(self, first: tuple[Move, ...]) -> list[Move]:
        """The steps of the planned walk that can follow these moves before a bonus pauses it."""
        position, steps = self._sitting.position, list[Move]()
        for move in first:
            position = self._engine.apply(position, move)[0]
        onward = self.hand.onward
        while onward and (step := Go(onward[0])) in self._engine.legal(position):
            position = self._engine.apply(position, step)[0]
            steps.append(step)
            del onward[0]
        if not position.party.owed:
            onward.clear()
        return steps

    def _can_lift(self, die: int) -> bool:
        reason = self.offers.why_not_die(self._sitting.position.roll[die])
        if reason is None and die in self.spent:
            reason = _("That die is already used")
        if reason:
            self._sitting.refuse(reason)
        return reason is None

    def _face(self, die: int | None) -> str | None:
        return None if die is None else self._sitting.position.roll[die]
