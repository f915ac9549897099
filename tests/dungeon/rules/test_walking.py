"""Steps, what rooms hold, and routes. The map is drill.yaml."""

import random

import pytest

from game.dungeon.rules.checks.reach import Reach
from game.dungeon.rules.map import Map, name_of
from game.dungeon.rules.routes import routes, why_no_route
from game.dungeon.rules.schema import SHEETS
from tests.helpers import new_dungeon, play_randomly


def routes_by_name(game):
    rooms = game.book.map.rooms
    return {rooms[room].name: route for room, route in routes(game.book, game.position).items()}


def test_the_first_step_takes_an_entrance(stage):
    game = stage(dungeon="proving-1").roll("1 move")
    assert game.legal == {"stop", *(f"go {column}1" for column in "abcdef")}
    assert "entrance" in game.refusal("go a2")


def test_a_die_gives_two_steps_and_boots_three(stage):
    assert "No steps" in stage().roll("1 move, go b2, go a2").refusal("stop")
    assert "No steps" in stage().roll("0 move, go b2, go a2, go b2").refusal("go a2")


def test_steps_are_not_saved(stage):
    game = stage().roll("0 move, go b2")
    assert "stop first" in game.refusal("1 brew")
    assert game.play("stop, 1 move").position.steps == 2


def test_walls_water_and_corners_block_but_tunnels_do_not(stage):
    game = stage().roll("0 move, go a1")
    assert game.legal == {"go e4", "stop"}
    assert "wall" in game.refusal("go b1")
    assert "Water" in game.refusal("go a2")
    assert "not next to" in game.refusal("go b2")
    assert "go a1" in game.play("go e4").legal


def test_a_tunnel_beside_a_wall_is_open_and_no_hazard(stage):
    assert stage().roll("1 move, go d3, go e3").party.crossed == 0


def test_a_hall_is_one_room_under_its_first_name(stage):
    game = stage().roll("0 move, go b3, craft crown")
    assert "first cell, a4" in game.refusal("go b4")
    assert game.play("go a4").legal == {"go a3", "go b3", "go c4", "stop"}


@pytest.mark.parametrize("wizard, damage", [(1, 3), (3, 1), (4, 0), (6, 0)])
def test_a_minion_deals_the_difference_in_levels(stage, wizard, damage):
    game = stage().set(levels=(6, wizard, 6, 6)).roll("1 move, go d2")
    # Its potion comes after the fight, so soaks none of it.
    assert (game.party.damage, game.party.shield, game.score().minions) == (damage, 2, 1)


def test_a_minion_is_fought_once_and_loot_taken_once(stage):
    party = stage().roll("0 move, go d2, go d3, go d2").party
    assert (party.damage, party.potions, party.shield) == (3, 1, 2)


def test_a_trap_hurts_every_time_and_before_its_loot(stage):
    assert stage().roll("0 move, go c1, go b1, go c1").party.damage == 2
    party = stage().roll("1 move, go d1").party
    assert (party.damage, party.shield) == (1, 2)


def test_a_bonus_is_placed_in_the_middle_of_a_walk(stage):
    game = stage().roll("1 move, go a3")
    assert game.legal == {"level warrior", "level wizard", "level cleric", "level rogue"}
    assert "go a2" in game.play("level rogue").legal


def test_a_bonus_with_nowhere_to_go_is_lost(stage):
    game = stage().set(levels=(6,) * 4, halves=(2,) * 8).roll("0 move, go a3, go b3")
    assert "stop" in game.legal


def test_a_gem_is_shared_in_its_round_and_gone_after(stage):
    game = stage(seats=3).roll("1 move, go e1").idle().play("1 move, go e1").idle().idle()
    game.roll().idle().idle().play("1 move, go e1")
    assert [party.gems for party in game.position.parties] == [1, 1, 0]


def test_routes_reach_what_the_steps_reach(stage):
    game = stage().roll("1 move, go b2, stop")
    assert routes_by_name(game) == {}
    assert set(routes_by_name(game.play("2 move"))) == {"a2", "c2", "b3", "a3", "c1", "d2", "c3", "a4"}
    named = game.book.map.named
    assert "wall" in why_no_route(game.book, game.position, named["b1"])
    assert "2 steps" in why_no_route(game.book, game.position, named["e4"])
    assert "already" in why_no_route(game.book, game.position, named["b2"])


def test_routes_take_the_least_harm_and_tell_its_cost(stage):
    found = routes_by_name(game := stage().roll("1 move, go b2, stop, 2 move"))
    by_b3 = found["c3"]
    assert [game.book.map.rooms[room].name for room in by_b3.rooms] == ["b3", "c3"]
    assert (by_b3.damage, by_b3.pauses, by_b3.resurrects) == (2, True, False)
    assert (found["d2"].damage, found["d2"].resurrects) == (5, True)
    shielded = routes_by_name(game.set(shield=4))["d2"]
    assert (shielded.damage, shielded.soaked) == (1, 4)


def test_a_route_foretells_the_party_that_walks_it(library):
    game = play_randomly(new_dungeon(library))
    engine, walked = game.engine, 0
    for step in game.steps:
        for route in routes(engine.book, step.position).values():
            if not route.pauses:
                position = step.position
                for room in route.rooms:
                    position, _ = engine.apply(
                        position, engine.parse(f"go {engine.book.map.rooms[room].name}")
                    )
                assert (position.party, position.steps) == (route.party, route.steps_left)
                walked += 1
    assert walked


def test_the_quick_check_of_lairs_cuts_off_the_rooms_that_no_walk_reaches(library):
    chance, cut = random.Random(1), 0
    for sheet in [*library[SHEETS].values()] * 8:
        edges = [f"{name_of(a)}-{name_of(b)}" for a, b in Map(sheet).edges()]
        plan = Map(sheet, walls := chance.sample(edges, len(edges) // 3))
        unreached = [name for name, room in plan.named.items() if room.index not in plan.distances()]
        assert Reach(sheet).cut_off(plan.named, walls) == unreached
        cut += len(unreached)
    assert cut
