import pytest

from game.dungeon.rules.schema import Perks, Reward

# By last round: each tier's strength, glory and damage; then the glory of flight.
SEASONS = {
    3: ([(9, 2, 3), (13, 4, 2), (17, 6, 1)], -3),
    6: ([(14, 3, 4), (18, 5, 3), (22, 7, 2)], -4),
    8: ([(18, 4, 5), (23, 6, 4), (28, 8, 3)], -5),
}
LEVEL, HALF, POTIONS, GLORY = Reward(level=1), Reward(half=1), Reward(potion=2), Reward(glory=2)
BOSSES = {
    "minotaur": ("1", "warrior", LEVEL, "ad"),
    "gargoyle": ("1", "wizard", HALF, "ac"),
    "golem": ("1", "rogue", POTIONS, "bd"),
    "mummy": ("1", "cleric", GLORY, "bc"),
    "giant": ("2", "warrior", LEVEL, "ef"),
    "vampire": ("2", "cleric", GLORY, "fg"),
    "chimera": ("2", "rogue", HALF, "eh"),
    "elemental": ("2", "wizard", POTIONS, "gh"),
    "hydra": ("3", "rogue", GLORY, ""),
    "lich": ("3", "cleric", GLORY, ""),
    "dragon": ("3", "warrior", GLORY, ""),
    "watcher": ("3", "wizard", GLORY, ""),
}


def facing(game, *strengths):
    """Parties of these strengths that have found every lair; None has found none, and is the strongest."""
    for seat, strength in enumerate(strengths):
        game.set(seat, perks=Perks(strength=(strength or 99) - 5))
        game.visit("a1 b1 a2" if strength else "", seat)
    return game


def glory(game):
    return [party.boss_glory for party in game.position.parties]


def test_the_shipped_bosses(library):
    bosses = library.section("bosses").items()
    assert {key: (b.season, b.weak_to, b.reward, "".join(b.solo_gems)) for key, b in bosses} == BOSSES


@pytest.mark.parametrize("round", SEASONS)
def test_each_tier_at_and_below_its_strength(stage, round):
    def fight(strength):
        game = facing(stage(round=round), strength).idle_round()
        return game.score().bosses, game.party.damage

    tiers, flight = SEASONS[round]
    below = (flight, 0)
    for strength, *outcome in tiers:
        assert fight(strength - 1) == below
        assert fight(strength) == tuple(outcome)
        below = tuple(outcome)
    assert fight(None) == (flight, 0)


def test_bosses_come_only_at_a_seasons_end(stage):
    game = stage()
    assert [game.idle_round().score().bosses for _ in range(8)] == [0, 0, -3, -3, -3, -7, -7, -12]


@pytest.mark.parametrize("levels, expected", [((3, 1, 1, 1), 2), ((1, 3, 1, 1), -3)])
def test_the_weakness_counts_its_hero_twice(stage, levels, expected):
    assert stage(round=3).visit("a1").set(levels=levels).idle_round().score().bosses == expected


def test_a_lair_entered_early_and_left_still_counts(stage):
    game = stage().set(levels=(3, 1, 1, 1)).roll("1 move, go a1, go e4").idle()
    assert game.idle_round().idle_round().score().bosses == 2


def test_shield_soaks_a_boss_and_a_boss_can_kill(stage):
    assert facing(stage(round=3), 9).set(shield=2).idle_round().party.damage == 1
    assert facing(stage(round=3), 9).set(damage=1).idle_round().score().resurrection == -9


def test_the_strongest_that_fought_is_rewarded_without_a_turn(stage):
    game = facing(stage(seats=3, round=6), 14, 15, None).idle_round()
    assert (glory(game), game.turn) == ([3, 3 + 2, -4], None)


def test_nobody_is_rewarded_when_all_flee(stage):
    assert glory(facing(stage(seats=2, round=6), 13, 12).idle_round()) == [-4, -4]


def test_tied_parties_each_have_a_reward_turn_in_seat_order(stage):
    game = facing(stage(seats=3, round=3), 10, 9, 10).idle_round()
    assert game.turn == 0
    assert game.play("level rogue").legal == {"end"}
    assert game.play("end").turn == 2
    assert game.play("level wizard, end").engine.chance(game.position) == "roll"


def test_potions_need_a_turn_only_if_they_bring_a_choice(stage):
    game = facing(stage(seats=2, round=3, dungeon="drill-golem"), 9, 9).set(1, potions=2).idle_round()
    assert (game.party.damage, game.party.shield, game.turn) == (3, 4, 1)


def test_a_reward_with_nowhere_to_go_has_no_turn(stage):
    game = facing(stage(seats=2, round=3), 9, None).set(levels=(6,) * 4).idle_round()
    assert game.turn is None


def test_solo_has_no_reward(stage):
    assert glory(facing(stage(round=6), 14).idle_round()) == [3]
    assert facing(stage(round=3), 9).idle_round().turn is None


@pytest.mark.parametrize("strength", [9, None])
def test_in_solo_the_boss_takes_its_gems_fought_or_fled(stage, strength):
    game = facing(stage(round=3), strength).idle_round()
    assert game.position.gems_gone == game.rooms("e1 c4")
    assert game.roll("1 move, go e1").party.gems == 0


def test_with_rivals_the_boss_takes_no_gems(stage):
    assert stage(seats=2, round=3).idle_round().roll("1 move, go e1").party.gems == 1
