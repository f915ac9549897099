"""The derivation is part of the record format: these values must never change."""

import pytest

from game.playthrough.records import RecordWriter
from game.playthrough.seed import SeededChance
from tests.helpers import AKI, SAMPLES, from_text, new_dungeon, play, play_randomly

# Worked out from the description in docs/records.md, with sixteen cards in each deck.
SEVEN = [
    "missions two-at-5 health-12 corners-2",
    "deal weak-minions rim veteran psion",
    "deal boss-glory tough-minions ranger barbarian",
    "roll 1 x 2 7 6 8",
    "roll 3 x 4 7 0 8",
    "roll x 1 x 5 0 7",
    "roll 2 x 3 7 x 7",
    "roll x 9 9 7 x 0",
    "roll 4 1 x 8 x 8",
    "roll 2 1 1 x 5 0",
    "roll 3 1 9 x 6 0",
]
NUMBERS = [604, 245, 111]


@pytest.fixture(scope="module")
def frozen(library):
    """The cards of the sample record, which stay as they are when the shipped ones change."""
    return from_text((SAMPLES / "dungeon-format-1.yaml").read_text("utf-8"), library).library


def chances(game):
    return [str(step.move) for step in game.steps if step.seat is None]


def test_the_generator():
    generator = SeededChance(7, "roll", 0)
    assert [generator.randrange(1000) for _ in range(3)] == NUMBERS


@pytest.mark.parametrize("choices", range(3))
def test_chance_is_the_same_whatever_is_chosen(frozen, choices):
    assert chances(play_randomly(new_dungeon(frozen, (AKI, AKI)), choices)) == SEVEN


def test_rolls_do_not_depend_on_the_set_up(frozen):
    game = new_dungeon(frozen, (AKI,), dungeon="proving-2", missions=False)
    assert chances(play_randomly(game)) == [SEVEN[1], *SEVEN[3:]]


def test_peeking_undoing_and_reloading_change_nothing(frozen):
    game = play_randomly(new_dungeon(frozen, (AKI, AKI)), most=40)
    while game.turn is not None:
        play_randomly(game, most=1)
    assert game.draw() == game.draw()
    game.undo()
    assert chances(play_randomly(from_text(RecordWriter(game).text(), frozen))) == SEVEN


def test_recorded_chance_wins_and_seeded_deals_skip_its_cards(frozen):
    _deal, objective, _other, power, _another = (second := SEVEN[2]).split()
    game = play(new_dungeon(frozen, (AKI, AKI), missions=False), f"{second}, keep {objective} {power}")
    drawn = chances(play_randomly(game))
    assert drawn[0] == second
    assert set(drawn[1].split()) & set(second.split()) == {"deal"}
    assert drawn[2:] == SEVEN[3:]


def test_eight_players_use_up_both_decks(frozen):
    deals = chances(play_randomly(new_dungeon(frozen, (AKI,) * 8, missions=False), most=60))[:8]
    assert len({card for deal in deals for card in deal.split()[1:]}) == 32
