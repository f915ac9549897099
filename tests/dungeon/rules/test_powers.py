from game.dungeon.rules.bosses import predicted_fight
from game.dungeon.rules.events import GotSteps
from game.dungeon.rules.position import Owed
from game.playthrough.library import load_library
from tests.dungeon.rules.staging import Stage
from tests.helpers import AKI, PROVING, new_dungeon, play

GLORY = {
    -3: "smith veteran",
    -2: "scout berserker hunter",
    -1: "ranger merchant alchemist noble",
    0: "assassin prospector barbarian",
    2: "healer psion seer",
    3: "shaman",
}


def test_glory(stage):
    expected = {power: glory for glory, powers in GLORY.items() for power in powers.split()}
    assert {power: stage(power).score().power for power in stage().book.powers} == expected


def test_smith(stage):
    game = stage("smith").play("craft sword")
    assert "different items" in game.refusal("craft sword")
    assert game.play("craft book").legal == {"end"}


def test_veteran(stage):
    game = stage("veteran").play("level rogue")
    assert game.legal == {"level warrior", "level wizard", "level cleric"}
    game.play("level wizard").roll("1 move, go a3, level rogue")  # Only gifts must differ.
    assert game.party.levels == (1, 2, 1, 3)


def test_healer(stage):
    game = stage("healer")
    assert (game.party.potions, game.party.shield, game.legal) == (2, 4, {"end"})


def test_assassin(stage):
    game = stage("assassin").play("slay e2, slay d2")
    assert (game.score().minions, game.party.damage, game.party.gems, game.legal) == (3, 0, 0, {"end"})


def test_prospector(stage):
    game = stage("prospector")
    assert game.legal == {"take e1", "take e2", "take c4", "take d4"}
    party = game.play("take e2").roll("1 move, go e2").party
    assert (party.gems, party.damage) == (1, 4)


def test_a_prospected_gem_stays_on_rivals_maps_through_round_one(library):
    game = play(
        new_dungeon(library, (AKI,) * 3, dungeon="proving-2", missions=False),
        "deal rooms elite prospector smith, keep rooms prospector, take f2, end,"
        "deal rows rim seer noble, keep rows seer, end, deal gems items scout hunter, keep gems scout, end,"
        "roll 1 2 3 5 6 0, 1 brew, 2 craft crown, 3 craft crown, end,"
        "0 move, go e1, craft crown, go e2, go f2, 1 craft crown, 2 craft book, end,"
        "1 move, go e1, craft crown, go e2, 2 craft crown, 3 craft book, end,"
        "roll 1 2 3 5 6 0, 1 move, stop, 2 move, stop, 3 move, stop, end,"
        "1 move, stop, 2 move, stop, 3 move, stop, end, 1 move, go f2",
    )
    assert [party.gems for party in game.position.parties] == [1, 1, 0]


def test_psion(stage):
    game = stage("psion").play("end, roll 3 4 1 5 6 0")
    assert "clover" in game.refusal("3 level rogue")
    game.play("1 level warrior, 3 level cleric")  # The right colour does not use the power up.
    assert "black" in game.refusal("4 level rogue")
    assert "4 level rogue" in game.idle().play("roll 3 4 1 5 6 0").legal


def test_seer(stage):
    game = stage("seer").play("end, roll x 2 3 5 6 0")
    assert game.party.damage == 0
    assert game.idle().play("roll x 2 3 5 6 x").party.damage == 1


def test_scout(stage):
    assert stage("scout").roll("0 move, go c1, go c2, go c1").party.damage == 2


def test_barbarian(stage):
    game = stage("barbarian", round=3).visit("a1").set(levels=(3, 1, 1, 1)).idle_round()
    assert (game.score().bosses, game.party.damage) == (2, 0)


def test_berserker(stage):
    game = stage("berserker")
    assert predicted_fight(game.book, game.party, game.book.lairs[0]).strength.total == 4 + 1 + 2


def test_ranger(stage):
    assert "Water" in stage("ranger").roll("1 move, go a1").refusal("go a2")
    game = stage("ranger").roll("7 craft amulet, 9 craft amulet, 1 move, go a1, go a2")
    assert game.position.steps == 1
    assert game.play("go a1").position.steps == 0


def test_an_extra_step_gained_outside_a_walk_starts_none(write):
    runner = "{name: Runner, glory: 0, effect: {triggers: [{when: level, at: 2, gain: {step: 1}}]}}"
    library = load_library([PROVING, write(f"format: 1\npowers: {{runner: {runner}}}")])
    game = Stage(library, "runner", dungeon="proving-1").roll("8 level rogue")
    assert (game.party.levels[3], game.position.steps) == (2, 0)
    assert not any(move.startswith(("go", "stop")) for move in game.legal)
    assert not any(isinstance(event, GotSteps) for event in game.events)


def test_merchant(stage):
    game = stage("merchant").set(levels=(1, 1, 1, 3)).roll("8 level rogue")
    assert game.party.potions == 1
    assert game.play("1 move, go e1").party.potions == 2
    assert stage("merchant").set(gems=10).roll("1 move, go e1").party.potions == 0


def test_alchemist(stage):
    assert stage("alchemist").roll("1 brew").party.potions == 3
    assert stage("alchemist").roll("1 move, go d1").party.potions == 1
    assert stage("alchemist").roll("1 craft cauldron, 2 craft cauldron").party.potions == 3


def test_noble(stage):
    game = stage("noble").set(levels=(4, 4, 1, 1))
    game.roll("1 level warrior, craft crown, 2 level wizard, craft crown, 9 level warrior")
    assert game.legal == {"end"}


def test_shaman(stage):
    game = stage("shaman")
    party = game.set(slain=game.rooms("d2 e2")).roll("1 move, go c2").party
    assert (party.damage, party.potions, party.shield) == (2, 1, 2)
    assert game.play("go c3").party.potions == 1


def test_hunter_counts_every_third_minion_however_defeated(stage):
    game = stage("hunter", dungeon="proving-1")
    game.set(slain=game.rooms("b1 e1 f1 a2")).roll("2 craft staff, 9 craft staff, slay f7")
    assert game.party.owed == Owed(slay=1)
    assert game.play("slay f5").party.owed == Owed(half=1)
