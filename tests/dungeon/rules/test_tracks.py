"""Damage, potions, gems, hero abilities, and the glory of each track."""

import pytest

from game.dungeon.rules.bosses import predicted_fight
from game.dungeon.rules.position import Owed


def test_resurrection_comes_when_damage_reaches_health_and_costs_once(stage):
    assert stage().set(damage=2).play("roll 1 2 x 7 8 0").score().resurrection == 0
    game = stage().set(damage=3).play("roll 1 2 x 7 8 0")
    assert (game.party.damage, game.score().resurrection) == (4, -9)
    game.play("1 level warrior, 2 level wizard, 0 move, go e2")
    assert (game.party.damage, game.score().resurrection) == (8, -9)


def test_damage_stops_at_24(stage):
    assert stage().set(damage=23).roll("1 move, go e2").party.damage == 24


def test_shield_soaks_later_damage_and_heals_nothing(stage):
    game = stage().set(damage=1).roll("1 brew")
    assert (game.party.potions, game.party.shield, game.party.damage) == (2, 4, 1)
    game.play("0 move, go c1, go c2, go c3")  # 1 + 2 + 2
    assert (game.party.potions, game.party.shield, game.party.damage) == (2, 0, 2)


@pytest.mark.parametrize("nth", range(1, 13))
def test_potion_bonuses(stage, nth):
    party = stage().set(potions=nth - 1).roll("1 move, go d1").party
    assert party.owed == {4: Owed(level=1), 8: Owed(half=1)}.get(nth)
    assert (party.gems, party.gems_taken) == (nth == 12, 0)


def test_the_potion_track_ends_at_12(stage):
    game = stage().set(potions=11).roll("1 brew")
    assert (game.party.potions, game.party.shield) == (12, 2)
    assert "full" in game.refusal("2 brew")


@pytest.mark.parametrize("nth", range(1, 12))
def test_gem_bonuses(stage, nth):
    party = stage().set(gems=nth - 1).roll("1 move, go e1").party
    assert party.owed == {2: Owed(half=1), 6: Owed(level=1), 10: Owed(half=1)}.get(nth)
    assert (party.gems, party.potions) == (min(nth, 10), nth in (4, 8))


def test_bonuses_chain(stage):
    # The 12th potion, the 6th gem, the rogue's 4th level, the 7th gem.
    game = stage().set(potions=10, gems=5, levels=(1, 1, 1, 3)).roll("1 brew, level rogue")
    assert (game.party.gems, game.party.owed) == (7, None)


def test_owed_bonuses_go_in_any_order(stage):
    game = stage().set(levels=(6, 6, 6, 1)).roll().set(owed=Owed(level=1, half=1))
    assert {"level rogue", "craft sword"} <= game.legal
    assert game.play("craft sword").legal == {"level rogue"}


def test_warrior_at_four_is_stronger(stage):
    game = stage().set(levels=(2, 1, 1, 1)).roll("1 level warrior")
    assert predicted_fight(game.book, game.party, game.book.lairs[1]).strength.total == 6 + 1
    assert (
        predicted_fight(game.book, game.play("9 level warrior").party, game.book.lairs[1]).strength.total
        == 7 + 1 + 1
    )


def test_wizard_at_four_frees_every_colour_at_once(stage):
    game = stage().set(levels=(1, 3, 1, 1)).play("roll 2 3 4 5 6 0")
    assert "black" in game.refusal("3 level cleric")
    assert game.play("2 level wizard, 3 level cleric, 5 level warrior").party.levels == (2, 4, 2, 1)


def test_cleric_at_four_wards_off_skulls(stage):
    game = stage().set(levels=(1, 1, 3, 1)).roll("7 level cleric").idle()
    assert game.play("roll x x 1 5 6 7").party.damage == 0


def test_rogue_at_four_finds_one_gem_off_the_map(stage):
    party = stage().set(levels=(1, 1, 1, 3)).roll("8 level rogue, 9 level rogue").party
    assert (party.gems, party.gems_taken) == (1, 0)


def test_glory_for_gems(stage):
    game = stage()
    assert [game.set(gems=n).score().gems for n in range(11)] == [0, 3, 6, 10, 15, 20, 25, 30, 36, 42, 48]


def test_glory_for_minions(stage):
    game = stage(dungeon="proving-1")
    held = [room.name for room in game.book.map.rooms if room.minion]
    found = [game.set(slain=game.rooms(" ".join(held[:n]))).score().minions for n in range(13)]
    assert found == [0, 1, 3, 4, 6, 8, 10, 12, 14, 16, 19, 22, 25]


def test_glory_for_the_lowest_hero_and_each_at_six(stage):
    game = stage()
    assert [game.set(levels=(5, 5, n, 5)).score().heroes for n in range(1, 6)] == [0, 3, 6, 8, 11]
    assert game.set(levels=(6, 2, 6, 5)).score().heroes == 3 + 2
    assert game.set(levels=(6, 6, 6, 6)).score().heroes == 14 + 4


def test_the_cost_of_damage(stage):
    game = stage()
    costs = [0, 1, 3, 6, 9, 13, 17, 21, 25]
    assert [-game.set(damage=n).score().damage for n in range(25)] == [costs[n // 3] for n in range(25)]
