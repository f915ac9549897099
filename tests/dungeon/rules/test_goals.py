"""Missions and objectives, on the proving sheet."""

import pytest

from game.dungeon.rules.score import tally

ROWS = [[f"{column}{row}" for column in "abcdef"] for row in range(1, 8)]
ROOMS = [name for row in ROWS for name in row if name != "d4"]  # c4 and d4 are a hall
RIM = [name for name in ROOMS if name[0] in "af" or name[1] in "17"]
TRAPS = ["c1", "b2", "d2", "a3", "d3", "f3", "b4", "f4", "c5", "e5"]
MINIONS = {3: ["b1", "e1", "f1", "a2"], 4: ["f2", "c3", "a4", "e4"], 5: ["b5", "f5", "c6", "f7"]}
ALL_MINIONS = [name for names in MINIONS.values() for name in names]


def visiting(names):
    return lambda game, n: game.visit(" ".join(names[:n]))


def slaying(names, others=()):
    return lambda game, n: game.set(slain=game.rooms(" ".join([*names[:n], *others])))


def marking(field):
    return lambda game, n: game.set(**{field: n})


def heroes_at(level):
    return lambda game, n: game.set(levels=(level,) * n + (level - 1,) * (4 - n))


def health(game, n):
    return game.set(levels=tuple((n + hero) // 4 for hero in range(4)))


def items(game, n):
    return game.set(halves=(2,) * n + (1,) * (8 - n))


def rows(game, n):
    """n full rows, and all but one cell of another."""
    return game.visit(" ".join([*(name for row in ROWS[4 : 4 + n] for name in row), *ROWS[0][1:]]))


def columns(game, n):
    """Four cells of n columns, and three of the rest."""
    return game.visit(" ".join([*ROWS[0], *ROWS[1], *ROWS[2], *ROWS[5][:n]]))


def full_column(game, n):
    return game.visit("d1 d2 d3 d5 d6 d7" + " c4" * n)


CORNERS = visiting(["a1", "f7", "a7", "f1"])
MISSIONS = {
    "one-at-6": (heroes_at(6), 1),
    "two-at-5": (heroes_at(5), 2),
    "three-at-4": (heroes_at(4), 3),
    "all-at-3": (heroes_at(3), 4),
    "health-12": (health, 12),
    "rooms-15": (visiting(ROOMS[10:]), 15),
    "full-row": (rows, 1),
    "full-column": (full_column, 1),
    "corners-2": (CORNERS, 2),
    "lairs-3": (visiting(["e3", "d5", "b7"]), 3),
    "traps-5": (visiting(TRAPS), 5),
    "minions-6": (slaying(ALL_MINIONS), 6),
    "minion-levels-3": (slaying(["b1", "f2", "b5"], ["e1", "c3"]), 3),
    "gems-4": (marking("gems"), 4),
    "potions-8": (marking("potions"), 8),
    "items-4": (items, 4),
}
OBJECTIVES = {
    "weak-minions": (slaying(MINIONS[3], MINIONS[4]), (2, 3, 4), "BWBW"),
    "tough-minions": (slaying(MINIONS[4], MINIONS[5]), (2, 3, 4), "BWWB"),
    "deadly-minions": (slaying(MINIONS[5], MINIONS[3]), (2, 3, 4), "WBBW"),
    "minions": (slaying(ALL_MINIONS), (4, 7, 10), "WWBB"),
    "hazards": (visiting(TRAPS), (4, 7, 10), "WWBB"),
    "columns": (columns, (4, 5, 6), "BWWB"),
    "rows": (rows, (1, 2, 3), "WBBW"),
    "rooms": (visiting(ROOMS), (20, 25, 30), "BWBW"),
    "rim": (lambda game, n: game.visit(" ".join(["b2", "e6", *RIM[:n]])), (10, 13, 16), "BBWW"),
    "corners": (CORNERS, (1, 2, 3), "BWBW"),
    "elite": (heroes_at(5), (2, 3, 4), "WWBB"),
    "health": (health, (12, 16, 20), "WBWB"),
    "potions": (marking("potions"), (6, 9, 12), "WBWB"),
    "items": (items, (2, 4, 7), "BBWW"),
    "gems": (marking("gems"), (2, 5, 7), "BWWB"),
    "boss-glory": (marking("boss_glory"), (10, 15, 20), "WBBW"),
}


def test_every_shipped_card_is_tested(library):
    assert set(library.ids("missions")) == set(MISSIONS)
    assert set(library.ids("objectives")) == set(OBJECTIVES)


@pytest.mark.parametrize("mission", MISSIONS)
def test_a_mission_needs_its_count(stage, mission):
    reach, need = MISSIONS[mission]
    game = stage(seats=2, dungeon="proving-1", missions=[mission])
    assert reach(game, need - 1).idle_round().score().missions == 0
    assert reach(game, need).idle_round().score().missions == 4


def test_a_mission_goes_to_all_in_its_first_round_and_once(stage):
    game = stage(seats=3, missions=["gems-4"]).set(0, gems=4).set(1, gems=5).idle_round()
    game.set(2, gems=9).idle_round()
    assert [game.score(seat).missions for seat in range(3)] == [4, 4, 0]


def test_missions_are_checked_before_the_boss(stage):
    game = stage(seats=2, round=3, missions=["health-12"]).set(levels=(3, 3, 3, 2)).visit("a1")
    assert game.idle_round().play("level rogue, end").score().missions == 0
    assert game.idle_round().score().missions == 4


def test_solo_missions_fade_by_round(stage):
    games = (stage(round=round, missions=["gems-4"]).set(gems=4) for round in range(1, 9))
    assert [game.idle_round().score().missions for game in games] == [6, 5, 4, 4, 3, 3, 2, 1]


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_an_objective_at_and_below_each_threshold(stage, objective):
    reach, needs, _colours = OBJECTIVES[objective]
    game = stage(dungeon="proving-1").set(objective=objective)
    for need, glory in zip(needs, (2, 4, 6), strict=True):
        assert reach(game, need - 1).score().objective == glory - 2
        assert reach(game, need).score().objective == glory


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_an_objective_sets_the_training_colours(stage, objective):
    rolls = ("roll 1 2 3 5 6 7", "roll 4 4 4 8 8 8")
    legal = [move for roll in rolls for move in stage().set(objective=objective).play(roll).legal]
    digits = {str(hero + (1 if colour == "W" else 5)) for hero, colour in enumerate(OBJECTIVES[objective][2])}
    assert {move[0] for move in legal if "level" in move} == digits


def test_hazards_count_once_however_often_passed(stage):
    game = stage().set(halves=(0, 0, 1, 1, 0, 0, 0, 0)).roll("7 craft amulet, 8 craft cloak")
    game.play("0 move, go b2, go b1, go b2").idle().roll("0 move, go b1, go c1, go b1, 1 move, go c1, go b1")
    # One edge with both wall and water, and one trap.
    assert tally(game.book, game.party, game.book.objectives["hazards"].count) == 2
    assert tally(game.book, game.party, game.book.objectives["rooms"].count) == 3


def test_a_hall_is_one_room_but_all_its_cells_count(stage):
    game = stage().roll("0 move, go a4, go c4, go d4, craft crown, 1 move, go e4")
    counts = {key: tally(game.book, game.party, card.count) for key, card in game.book.objectives.items()}
    assert [counts[key] for key in ("rooms", "rim", "rows", "corners")] == [4, 4, 1, 2]
