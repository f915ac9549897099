import pytest

from game.dungeon.rules.bosses import predicted_fight

# The faces that craft each item, and its own glory.
ANY = "1234567890"
ITEMS = {
    "sword": ("159", 0),
    "staff": ("269", -1),
    "amulet": ("379", 1),
    "cloak": ("489", 0),
    "crown": (ANY, 4),
    "cauldron": (ANY, 0),
    "armour": (ANY, 2),
    "book": (ANY, 3),
}


def finish(game, item):
    """With two clovers, which leaves the boots."""
    return game.play(f"roll 9 9 1 7 8 0, 9 craft {item}, 9 craft {item}")


@pytest.mark.parametrize("item", ITEMS)
def test_dice_and_glory(stage, item):
    faces, glory = ITEMS[item]
    legal = stage().play("roll 1 2 3 5 6 7").legal | stage().play("roll 4 9 9 8 0 0").legal
    assert {move[0] for move in legal if move.endswith(f"craft {item}")} == set(faces)
    assert stage().roll(f"9 craft {item}").score().items == 1
    assert finish(stage(), item).score().items == 2 + glory


def test_a_finished_item_takes_no_more(stage):
    assert "finished" in finish(stage(), "crown").refusal("1 craft crown")


def test_half_an_item_does_nothing(stage):
    assert "Water" in stage().roll("9 craft amulet, 0 move, go a1").refusal("go a2")


def test_sword(stage):
    game = finish(stage(), "sword")
    assert predicted_fight(game.book, game.party, game.book.lairs[0]).strength.total == 4 + 1 + 3


def test_staff_defeats_two_minions_unharmed_and_leaves_their_loot(stage):
    game = finish(stage(), "staff")
    assert game.legal == {"slay c2", "slay d2", "slay e2", "slay c3"}
    assert "no minion" in game.play("slay d2").refusal("slay d2")
    party = game.play("slay e2").party
    assert (party.damage, party.potions, party.gems, game.score().minions) == (0, 0, 0, 3)
    party = game.play("0 move, go d2, go e2").party
    assert (party.damage, party.potions, party.shield, party.gems) == (0, 1, 2, 1)


def test_staff_with_one_minion_left(stage):
    game = stage()
    assert "0 move" in finish(game.set(slain=game.rooms("c2 d2 e2")), "staff").play("slay c3").legal


def test_amulet_crosses_water_only(stage):
    assert finish(stage(), "amulet").play("0 move, go a1").legal == {"go a2", "go e4", "stop"}


def test_cloak_crosses_walls_only(stage):
    assert finish(stage(), "cloak").play("0 move, go a1").legal == {"go b1", "go e4", "stop"}


def test_an_edge_with_wall_and_water_needs_both(stage):
    assert "wall" in finish(stage(), "amulet").play("0 move, go b1").refusal("go b2")
    game = finish(stage(), "cloak").play("0 move, go b1")
    assert "Water" in game.refusal("go b2")
    assert "go b2" in finish(game.idle(), "amulet").play("0 move").legal


def test_cauldron(stage):
    party = finish(stage(), "cauldron").party
    assert (party.potions, party.shield) == (3, 6)


def test_armour_counts_against_minions_only(stage):
    game = finish(stage(), "armour").play("0 move, go c2")
    assert (game.party.damage, game.party.health) == (1, 4)
    assert predicted_fight(game.book, game.party, game.book.lairs[0]).strength.total == 5


def test_book(stage):
    party = finish(stage(), "book").play("level cleric").party
    assert (party.levels, party.owed) == ((1, 1, 2, 1), None)
