"""An evening on paper is scored as the engine scores a game, and questions only what cannot be."""

import pytest
from msgspec.structs import replace

from game.bots.bot_turns import suggestion
from game.dungeon.on_paper.evening import FLED, Counts, Evening, EveningStep
from game.dungeon.on_paper.in_progress import EveningInProgress
from game.dungeon.on_paper.questions import most_counted, possible_strengths, questions
from game.dungeon.rules import events
from game.dungeon.rules.moves import Roll
from game.dungeon.rules.score import score, standing, tally, won_on_damage
from game.rules.players import Player
from tests.helpers import new_dungeon


def bot_game(library, seats, seed, bot):
    dungeons = sorted(library.ids("dungeons"))
    game = new_dungeon(library, [Player(name="Bot", bot=bot)] * seats, seed, dungeons[seed % len(dungeons)])
    while not game.result:
        game.play(game.draw() if game.turn is None else suggestion(game, game.turn, bot))
    return game


def from_paper(game):
    """Enter only what the players would call out, and what their sheets show at the end."""
    book, setup = game.engine.book, game.setup
    hosted = EveningInProgress(
        Evening(dungeon=setup.dungeon, seed=game.seed, options=setup.options), game.library
    )
    for name in game.names:
        hosted.add(name)
    for step in game.steps:
        for event in step.events:
            if isinstance(event, events.ClaimedGem):
                hosted.tick("gems", book.map.rooms[event.room].name, event.seat, step.position.round)
            elif isinstance(event, events.Fulfilled):
                hosted.tick("missions", event.mission, event.seat, step.position.round)
            elif isinstance(event, events.Fought):
                strength = event.fight.strength.total if event.fight.found_lair else FLED
                hosted.enter_strength(book.lairs[event.lair], event.seat, strength)
    for seat, party in enumerate(game.position.parties):
        hosted.edit(seat, objective=party.objective, power=party.power)
        counts = Counts(
            dict(zip(book.heroes, party.levels, strict=True)),
            dict(zip(book.items, party.halves, strict=True)),
            party.gems,
            party.slain.bit_count(),
            party.damage,
            party.resurrected,
            tally(book, party, book.objectives[party.objective].count)
            if hosted.asks_objective(seat)
            else None,
        )
        hosted.edit(seat, counts=counts)
    return hosted


GAMES = [
    (1, 1, "easy", ""),
    (2, 2, "easy", ""),
    *((seats, seats, "random", "") for seats in (1, 3, 4, 6, 7)),  # The easy bot is too slow for many seats.
    (2, 161, "random", "shared"),
    (5, 4, "random", "shared"),
    (8, 7, "random", "damage"),
]


@pytest.mark.parametrize(("seats", "seed", "bot", "tie"), GAMES)
def test_a_bot_game_entered_from_paper_has_the_engines_scores_and_winners(library, seats, seed, bot, tie):
    game = bot_game(library, seats, seed, bot)
    hosted, book = from_paper(game), game.engine.book
    assert standing(hosted.book, hosted.final_position()) == game.result
    assert tie == (
        "shared" if len(game.result.winners) > 1 else "damage" if won_on_damage(game.result) else ""
    )
    for seat, party in enumerate(game.position.parties):
        assert score(hosted.book, hosted.party(seat)) == score(book, party)
        assert not list(questions(hosted, seat))
        for lair, fight in zip(book.lairs, party.fights, strict=True):
            assert fight.strength.total in possible_strengths(hosted, seat, lair)
    assert [hosted.throws(n + 1)[-1].faces for n in range(8)] == [
        it.move.faces for it in game.steps if type(it.move) is Roll
    ]
    assert (hosted.missions, tuple(it.deal for it in hosted.guests)) == (
        game.position.missions,
        game.position.deals,
    )
    assert hosted.gems_gone(9) == game.position.gems_gone


@pytest.fixture
def hosted(library):
    hosted = EveningInProgress(Evening(dungeon="open-gate", seed=1), library)
    for name in ("Aki", "Ben"):
        hosted.add(name)
    return hosted


PLAIN = Counts(dict.fromkeys(("warrior", "wizard", "cleric", "rogue"), 2), {}, 0, 2, 0)


@pytest.mark.parametrize(
    ("counts", "doubted"),
    [
        ({}, []),
        ({"levels": {**PLAIN.levels, "wizard": 7}}, ["level:wizard"]),
        ({"levels": {**PLAIN.levels, "wizard": 0}}, ["level:wizard"]),
        ({"halves": {"crown": 3}}, ["item:crown"]),
        ({"gems": 1}, []),  # from the twelfth potion
        ({"gems": 2}, ["gems"]),
        ({"gems": 2, "levels": {**PLAIN.levels, "rogue": 4}}, []),
        ({"minions": 99}, ["minions"]),
        ({"damage": 8}, ["resurrected"]),
        ({"damage": 25, "resurrected": True}, ["damage"]),
        ({"damage": 3, "resurrected": True}, ["resurrected"]),
        ({"objective": 3}, ["count"]),
    ],
)
def test_what_is_impossible_is_questioned(hosted, counts, doubted):
    hosted.edit(0, objective="weak-minions", power="seer", counts=replace(PLAIN, **counts))
    assert [id for id, _text in questions(hosted, 0)] == doubted


def test_a_sheet_is_compared_with_what_was_ticked_and_fought(hosted):
    hosted.edit(0, power="seer", counts=PLAIN, missions={"health-12": 2})
    hosted.tick("gems", next(room.name for room in hosted.book.map.rooms if room.gem), 0, 1)
    hosted.enter_strength(hosted.book.lairs[0], 0, 11)
    assert [id for id, _text in questions(hosted, 0)] == ["gems", "bosses", "missions"]


def test_every_objective_can_be_entered_in_full(hosted):
    for key, objective in hosted.book.objectives.items():
        hosted.edit(0, objective=key)
        assert (
            not hosted.asks_objective(0) or most_counted(hosted.book, objective.count) >= objective.needs[-1]
        )


def test_somebody_who_left_has_no_score_and_keeps_their_gem_from_the_others(hosted):
    room = next(room for room in hosted.book.map.rooms if room.gem)
    hosted.change(step=EveningStep("round", 2))
    hosted.tick("gems", room.name, 0, 1)
    hosted.drop(0)
    hosted.add("Cho")
    assert [hosted.name(seat) for seat in hosted.present] == ["Ben", "Cho"]
    assert len(hosted.final_position().parties) == 2
    assert hosted.gems_gone(2) == 1 << room.index


def test_a_ninth_arrival_takes_nothing_from_somebody_who_left(hosted):
    for name in "CDEFGH":
        hosted.add(name)
    hosted.change(step=EveningStep("round", 4))
    hosted.tick("missions", hosted.missions[0], 0, 1)
    hosted.enter_strength(hosted.book.lairs[0], 0, 17)
    assert not hosted.has_room
    hosted.drop(0)
    before = hosted.guests
    hosted.add("Ivy")
    assert hosted.guests[:8] == before and hosted.present == list(range(1, 9))
    assert len({key for seat in hosted.present for key in hosted.guests[seat].deal.powers}) == 16
    assert len(standing(hosted.book, hosted.final_position()).scores) == 8
