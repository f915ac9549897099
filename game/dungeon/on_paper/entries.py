"""What the host is asked about a finished sheet, in order. Every answer is a number."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.dungeon.on_paper.in_progress import EveningInProgress
from game.dungeon.on_paper.questions import most_counted
from game.dungeon.rules.rulebook import HALVES, STARTING_LEVEL
from game.dungeon.rules.schema import Objective, Power
from game.dungeon.rules.wording.cards import counted, hero_name, item_name
from game.dungeon.sheet import symbols
from game.words import _, local


class Entry(NamedTuple):
    id: str
    name: str
    picture: str
    prompt: str
    value: int | None
    choices: Mapping[int, str]  # the possible answers, with a name for those that are no count
    put: Callable[[int], None]


def entries(evening: EveningInProgress, seat: int) -> list[list[Entry]]:
    """Return the entries of one sheet, in rows."""
    book, guest, names = evening.book, evening.guests[seat], symbols.score_names()
    counts = guest.counts

    def put(field: str, value: object) -> None:
        evening.edit(seat, counts=replace(counts, **{field: value}))

    def put_in(field: str, key: str, n: int) -> None:
        put(field, {**getattr(counts, field), key: n})

    def number(id: str, picture: str, prompt: str, most: int) -> Entry:
        return Entry(id, names[id], picture, prompt, getattr(counts, id), _up_to(most), partial(put, id))

    def card(id: str, deck: Mapping[str, Objective | Power], dealt: Sequence[str], prompt: str) -> Entry:
        kept = getattr(guest, id)
        in_hand = dealt and evening.evening.deals and kept in (None, *dealt)
        keys = dict(enumerate(dealt if in_hand else sorted(deck, key=lambda key: local(deck[key].name)), 1))

        def keep(n: int) -> None:
            if keys.get(n, kept) != kept:  # Another objective counts something else.
                evening.edit(
                    seat,
                    **{id: keys[n]},
                    counts=replace(counts, objective=None) if id == "objective" else counts,
                )

        return Entry(
            id,
            names[id],
            getattr(symbols, id)(book, kept) if kept else id,
            prompt,
            next((n for n, key in keys.items() if key == kept), None),
            {n: local(deck[key].name) for n, key in keys.items()},
            keep,
        )

    heroes = [
        Entry(
            f"level:{key}",
            hero_name(book, key),
            symbols.hero(book, key),
            _("{hero}: which level?", hero=hero_name(book, key)),
            counts.levels.get(key),
            _up_to(book.levels.most, STARTING_LEVEL),
            partial(put_in, "levels", key),
        )
        for key in book.heroes
    ]
    items = [
        Entry(
            f"item:{key}",
            item_name(book, key),
            symbols.item(book, key),
            _("{item}: how many halves?", item=item_name(book, key)),
            counts.halves.get(key),
            _up_to(HALVES),
            partial(put_in, "halves", key),
        )
        for key in book.items
    ]
    tracks = [
        number("gems", "gem", _("How many gems, with those from bonuses?"), book.gems.most),
        number("minions", "minion", _("How many minions were defeated?"), book.minions.most),
        number("damage", "damage", _("How much damage?"), book.damage.most),
        Entry(
            "resurrected",
            names["resurrection"],
            "resurrection",
            _("Was the party resurrected?"),
            int(counts.resurrected),
            {0: _("No"), 1: _("Yes")},
            lambda n: put("resurrected", bool(n)),
        ),
    ]
    objectives, powers = (guest.deal.objectives, guest.deal.powers) if guest.deal else ((), ())
    cards = [
        card("power", book.powers, powers, _("Which power was kept?")),
        card("objective", book.objectives, objectives, _("Which objective was kept?")),
    ]
    if guest.objective and evening.asks_objective(seat):
        count = book.objectives[guest.objective].count
        most = most_counted(book, count)
        prompt = _("How many {things}?", things=counted(count, most))
        cards.append(
            Entry(
                "count", _("Count"), "star", prompt, counts.objective, _up_to(most), partial(put, "objective")
            )
        )
    return [heroes, items, tracks, cards]


def _up_to(most: int, least: int = 0) -> dict[int, str]:
    return dict.fromkeys(range(least, most + 1), "")
