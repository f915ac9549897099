"""Every word that a card can be built from has a text, and means something to the bots."""

from typing import get_args

import pytest
from msgspec.structs import replace

from game.dungeon.bots.features.heroes_and_items import trigger_counts
from game.dungeon.bots.goal_progress import KINDS, rounds_needed
from game.dungeon.bots.planner import EXPERT, Planner
from game.dungeon.rules.marking import SheetMarker
from game.dungeon.rules.schema import Count, Counted, Effect, Gain, Occasion, Perks, Reward, Trigger
from game.dungeon.rules.wording import cards as wording

PERKS = {name: Perks(**{name: type(getattr(Perks(), name))(1)}) for name in Perks.__struct_fields__}
EFFECTS = {
    **{name: Effect(always=perks) for name, perks in PERKS.items()},
    **{f"on {when}": Effect(triggers=(Trigger(when, Gain(level=1)),)) for when in get_args(Occasion)},
    **{
        f"gain {kind}": Effect(triggers=(Trigger("room", Gain(**{kind: 1})),))
        for kind in Gain.__struct_fields__
    },
}
del EFFECTS["gain level"]  # the same as "on room"


@pytest.fixture
def seen(stage):
    """A first turn, and the evaluator for it."""
    staged = stage(dungeon="open-gate").roll()
    return staged, Planner(staged.engine, EXPERT).evaluator(staged.position, 0)


def test_each_word_reads_differently(seen):
    book = seen[0].book
    for texts in (
        [wording.effect_text(book, effect) for effect in EFFECTS.values()],
        [wording.amount(kind, 2) for kind in Reward.__struct_fields__],
        [wording.goal_text(Count(of), 2) for of in get_args(Counted)],
        [wording.counted(Count(of), 2) for of in get_args(Counted)],
    ):
        assert all(texts) and len(set(texts)) == len(texts)


def test_the_bots_weigh_each_perk_occasion_and_gain(seen):
    staged, evaluator = seen
    for name, effect in EFFECTS.items():
        pencil = SheetMarker(staged.book, staged.party, 0, 0, [])
        pencil.acquire(effect)
        assert evaluator.worth(pencil.party) != evaluator.worth(staged.party), name


def test_the_bots_follow_each_occasions_count(seen):
    """Levels are counted hero by hero, and crossings are too rare to be worth following."""
    staged, evaluator = seen
    followed = [when for when in get_args(Occasion) if when not in ("level", "water", "wall")]
    rooms = staged.book.map.mask(staged.book.map.rooms)
    triggers = tuple(Trigger(when, Gain(level=1)) for when in followed)
    party = replace(staged.party, triggers=triggers, visited=rooms, slain=1, gems=1, potions=1, halves=(2,))
    assert all(trigger_counts(evaluator.horizon, party))


def test_the_bots_know_how_far_off_each_count_is(seen):
    staged, evaluator = seen
    assert KINDS.keys() == set(get_args(Counted))
    for of in KINDS:
        assert rounds_needed(staged.book, evaluator.horizon.distances, staged.party, Count(of), 99) > 0, of
