"""An evening being hosted: its steps, what the host enters, and what the rules make of that."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.dungeon.on_paper.evening import FLED, MOST_GUESTS, Evening, EveningStep, Guest
from game.dungeon.rules import bosses, chance
from game.dungeon.rules.map import set_bits
from game.dungeon.rules.moves import CARDS_DEALT, Roll
from game.dungeon.rules.position import Fight, Party, Phase, Position, replaced_at
from game.dungeon.rules.rulebook import HALVES, STARTING_LEVEL, Lair, Rulebook
from game.dungeon.rules.schema import Count, Perks
from game.dungeon.rules.setup import MOST_PLAYERS, Setup
from game.packs.library import Library
from game.playthrough.seed import SeededChance
from game.rules.players import Player, blank_name


def setup_of(evening: Evening) -> Setup:
    """Return a set-up with at most two seats, since the rules only ask whether the game is solo."""
    players = tuple(Player(name=guest.name) for guest in evening.guests[:2])
    return Setup(dungeon=evening.dungeon, twist=evening.twist, options=evening.options, players=players)


def is_told_by_counts(count: Count) -> bool:
    """Return whether this count follows from those that every sheet is asked for."""
    known = count.of in ("heroes", "health", "gems", "items", "boss-glory")
    return known or (count.of == "minions" and not count.level)


class EveningInProgress:
    """A seat is an index into `guests`. Every change is handed to `save`."""

    def __init__(self, evening: Evening, library: Library) -> None:
        self.evening, self.library = evening, library
        self.save: Callable[[Evening], None] = lambda evening: None
        self.book = Rulebook(setup_of(evening), library)

    def change(self, **fields: Any) -> None:
        self.evening = replace(self.evening, **fields)
        if len(self.guests[:2]) != self.book.seats:
            self.book = Rulebook(setup_of(self.evening), self.library)
        self.save(self.evening)

    # Steps

    @property
    def step(self) -> EveningStep:
        return self.evening.step

    @property
    def steps(self) -> list[EveningStep]:
        steps = [EveningStep("names"), EveningStep("deal")] if self.evening.deals else [EveningStep("names")]
        for round in range(1, self.book.rounds + 1):
            steps += (
                [EveningStep("round", round), EveningStep("boss", round)]
                if self.lair(round)
                else [EveningStep("round", round)]
            )
        return [*steps, EveningStep("scores"), EveningStep("podium")]

    def forward(self) -> None:
        steps = self.steps
        self.change(step=steps[min(steps.index(self.step) + 1, len(steps) - 1)])

    def back(self) -> None:
        """Go back a step. What was entered stays, and the seed throws the same dice again."""
        steps = self.steps
        self.change(step=steps[max(steps.index(self.step) - 1, 0)])

    # Players

    @property
    def guests(self) -> tuple[Guest, ...]:
        return self.evening.guests

    @property
    def present(self) -> list[int]:
        return [seat for seat, guest in enumerate(self.guests) if not guest.left]

    def name(self, seat: int) -> str:
        return self.guests[seat].name.strip() or blank_name(seat + 1)

    @property
    def most_players(self) -> int:
        return min(MOST_PLAYERS, min(len(self.book.objectives), len(self.book.powers)) // CARDS_DEALT)

    @property
    def has_room(self) -> bool:
        return len(self.present) < self.most_players and len(self.guests) < MOST_GUESTS

    def add(self, name: str) -> None:
        """Seat one more player. Once the decks run out, the cards of those who left are dealt again."""
        seat = len(self.guests)
        holders = (it for it in self.guests if seat < self.most_players or not it.left)
        dealt = Position(Phase.DEAL, (), (), deals=tuple(it.deal for it in holders if it.deal))
        deal = chance.draw_deal(self.book, dealt, SeededChance(self.evening.seed, "deal", seat))
        self.change(guests=(*self.guests, Guest(name, deal=deal)))

    def edit(self, seat: int, **fields: Any) -> None:
        """Change fields of one guest, such as the name, or the objective and power that were kept."""
        self.change(guests=replaced_at(self.guests, seat, replace(self.guests[seat], **fields)))

    def drop(self, seat: int) -> None:
        """Take a player out. Once play has begun the seat is kept, so that what it claimed stays claimed."""
        guest = self.guests[seat]
        if self.step.kind in ("names", "deal") and not (guest.gems or guest.missions or guest.strengths):
            self.change(guests=self.guests[:seat] + self.guests[seat + 1 :])
        else:
            self.edit(seat, left=True)

    # Dice, gems and missions

    def throws(self, round: int) -> list[Roll]:
        """Return the seed's throws for a round, of which all but the last must be thrown again."""
        return chance.throws(self.book, SeededChance(self.evening.seed, "roll", round - 1))

    def enter_roll(self, round: int, faces: tuple[str, ...]) -> None:
        self.change(rolls={**self.evening.rolls, round: faces})

    @property
    def missions(self) -> tuple[str, ...]:
        generator = SeededChance(self.evening.seed, "missions", 0)
        return chance.draw_missions(self.book, generator).missions if self.evening.options.missions else ()

    def claimed(self, kind: str, key: str) -> tuple[int, list[int]]:
        """Return the round in which one of the `gems` or `missions` was claimed, or 0, and by which seats.

        A gem goes by the name of its room.
        """
        rounds = [getattr(guest, kind).get(key, 0) for guest in self.guests]
        first = min(filter(None, rounds), default=0)
        return first, [seat for seat, round in enumerate(rounds) if round and round == first]

    def tick(self, kind: str, key: str, seat: int, round: int) -> None:
        """Give a seat a claim in this round, or take it back. Claims to the same thing in other rounds go."""
        guests = []
        for index, guest in enumerate(self.guests):
            claims = dict(getattr(guest, kind))
            if (claims.pop(key, 0) == round) != (index == seat):
                claims[key] = round
            guests.append(replace(guest, **{kind: claims}))
        self.change(guests=tuple(guests))

    def gems_gone(self, round: int) -> int:
        """Return the mask of the rooms whose gem is gone when a round begins."""
        rooms = self.book.map.rooms
        gone = self.book.map.mask(room for room in rooms if 0 < self.claimed("gems", room.name)[0] < round)
        for lair in self.book.lairs:
            if lair.season.last_round < round:
                gone |= self._fought(lair).gems_gone
        return gone

    # Bosses

    def lair(self, round: int) -> Lair | None:
        """Return the boss that is fought at the end of a round, if there is one."""
        return next((lair for lair in self.book.lairs if lair.season.last_round == round), None)

    def enter_strength(self, lair: Lair, seat: int, strength: int) -> None:
        self.edit(seat, strengths={**self.guests[seat].strengths, lair.id: strength})

    def fights(self, lair: Lair) -> list[Fight]:
        """Return every seat's fight. Only the total of its strength is known, and not the parts."""
        return [party.fights[0] for party in self._fought(lair).parties]

    def _fought(self, lair: Lair) -> Position:
        """Let the engine fight a boss, with new parties whose bonus makes up the entered strength."""
        book, parties = self.book, []
        for guest in self.guests:
            party = Party((STARTING_LEVEL,) * len(book.heroes), (0,) * len(book.items), power=guest.power)
            strength = guest.strengths.get(lair.id, FLED)
            cards = (book.powers.get(guest.power or ""), book.twist)
            party.perks = Perks(
                strength=strength - bosses.strength_against(book, party, lair).total,
                boss_proof=any(card.effect.always.boss_proof for card in cards if card),
            )
            party.visited = 0 if strength == FLED else 1 << lair.room.index
            parties.append(party)
        position = Position(Phase.ACT, tuple(parties), ())
        bosses.fight(book, position, lair, [])
        return position

    # The end

    def party(self, seat: int) -> Party:
        """Return a seat's sheet as the engine scores it. A count stops at the end of its track."""
        book, guest = self.book, self.guests[seat]
        counts = guest.counts
        fought = [self._fought(lair).parties[seat] for lair in book.lairs]
        levels = (max(counts.levels.get(hero, 0), STARTING_LEVEL) for hero in book.heroes)
        return Party(
            tuple(min(level, book.levels.most) for level in levels),
            tuple(min(counts.halves.get(item, 0), HALVES) for item in book.items),
            guest.objective,
            guest.power,
            slain=sum(1 << room for room in list(set_bits(book.map.minions))[: counts.minions or 0]),
            damage=min(counts.damage or 0, book.damage.most),
            resurrected=counts.resurrected,
            gems=min(counts.gems or 0, book.gems.most),
            fights=tuple(party.fights[0] for party in fought),
            boss_glory=sum(party.boss_glory for party in fought),
            missions=tuple((key, book.mission_glory(round)) for key, round in guest.missions.items()),
            objective_count=(counts.objective or 0) if self.asks_objective(seat) else None,
        )

    def asks_objective(self, seat: int) -> bool:
        """Return whether a seat's objective counts something that the other counts do not tell."""
        objective = self.book.objectives.get(self.guests[seat].objective or "")
        return objective is not None and not is_told_by_counts(objective.count)

    def final_position(self) -> Position:
        """Return the end of the game, with a party for each seat in `present`, for `rules.score`."""
        parties = tuple(self.party(seat) for seat in self.present)
        return Position(Phase.OVER, parties, parties, round=self.book.rounds, missions=self.missions)
