"""The dungeon bots play legally, fairly and with some sense."""

import random

import pytest
from msgspec.structs import replace

from game.bots.bot_turns import bot_move, play_out
from game.dungeon.bots.bot import DungeonBot
from game.dungeon.bots.planner import EXPERT, NORMAL, Planner, Style
from game.dungeon.bots.playing_to_win import plan_to_win
from game.dungeon.rules.bosses import predicted_fight
from game.dungeon.rules.position import Phase
from game.dungeon.rules.schema import Perks
from game.games import GAMES
from game.playthrough.library import load_library
from game.rules.players import Player
from tests.dungeon.rules.staging import Stage
from tests.helpers import PROVING, new_dungeon, play_randomly, texts

LEVELS = ("easy", "normal", "expert")

STRANGE = """
format: 1
sheets:
  cell:
    size: [5, 5]
    entrances: [a1]
    water: [a1-b1]
    rooms:
      a3: {gem: A}
      b2: {minion: {hero: rogue, level: 2}, loot: [level, half]}
      e5: {trap: true, gem: B}
  waste:
    size: [12, 12]
    entrances: [a1, l1]
    tunnels: [[a2, k11]]
    rooms:
      c2: {minion: {hero: cleric, level: 6}, gem: A}
      l12: {gem: B}
bosses:
  toad: {name: Toad, season: FIRST, weak_to: rogue, reward: {slay: 1, take: 1}, solo_gems: [A]}
dungeons:
  cell: {sheet: cell, bosses: {toad: c1, vampire: c4, dragon: e4}}
  waste: {sheet: waste, bosses: {toad: b3, vampire: j10, dragon: h8}}
items:
  sandals: {name: Sandals, effect: {always: {steps: 2}, triggers: [{when: room, every: 5, gain: {step: 1}}]}}
powers:
  thief: {name: Thief, effect: {once: {gem: 1, level: 1}, triggers: [{when: item, at: 2, gain: {take: 1}}]}}
missions:
  wide: {name: Wide, count: {of: rows, cells: 3}, need: 2}
  hopeless: {name: Hopeless, count: {of: corners}, need: 9}
"""


def bots(*levels):
    return [Player(name=f"Bot {seat}", bot=level) for seat, level in enumerate(levels)]


@pytest.fixture
def strange(write, library):
    season = library.section("bosses")["golem"].season
    return load_library([PROVING, write(STRANGE.replace("FIRST", f'"{season}"'))])


def turn_of(stage, style=EXPERT):
    """The sheet after the bot's turn."""
    bot, seat = DungeonBot(stage.engine, style), stage.turn
    while stage.legal != {"end"}:
        stage.play(str(bot.choose(stage.engine.view(stage.position, seat), random.Random(0))))
    return stage.position.parties[seat]


def test_each_level_beats_the_one_below(library):
    def mean(level, games):
        return (
            sum(play_out(new_dungeon(library, bots(level), seed)).scores[0] for seed in range(games)) / games
        )

    assert mean("random", 4) < mean("easy", 4) < mean("normal", 4) < mean("expert", 1)


@pytest.mark.parametrize("distinct_faces", [False, True])
def test_all_levels_finish_a_game_together(library, distinct_faces):
    levels = ("easy", "normal", "easy" if distinct_faces else "expert")
    game = new_dungeon(library, bots(*levels), distinct_faces=distinct_faces, missions=not distinct_faces)
    assert min(play_out(game).scores) > 20


def test_the_same_seed_gives_the_same_game(library):
    first, second = (new_dungeon(library, bots("easy", "normal"), 3) for _ in range(2))
    play_out(first)
    play_out(second)
    assert texts(first) == texts(second)


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_owes_nothing_to_the_dice_to_come(library, level):
    first, second = (new_dungeon(library, bots(level), seed) for seed in (1, 2))
    while first.position.round < 2:
        play_randomly(first, len(first.steps), most=1)
    second.play(*first.moves())
    while first.turn == 0:
        move = bot_move(first, 0)
        assert bot_move(second, 0) == move
        first.play(move)
        second.play(move)


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_owes_nothing_to_what_a_rival_did_this_round(library, level):
    turns = []
    for rival in (
        "0 move, go f1, go e1, go e2, 1 brew, 2 level wizard",
        "1 level warrior, 2 level wizard, 9 brew",
    ):
        stage = Stage(library, seats=2, dungeon="proving-1", missions=["health-12", "potions-8"])
        stage.set(0, slain=stage.book.map.minions, visited=stage.rooms("f1 e1"), potions=5)
        stage.roll(rival).play("end")
        bot, moves = GAMES["dungeon"].bots()[level](stage.engine), []
        while stage.turn == 1:
            moves.append(str(bot.choose(stage.engine.view(stage.position, 1), random.Random(0))))
            stage.play(moves[-1])
        turns.append(moves)
    assert turns[0] == turns[1]


def test_it_takes_over_at_any_point_of_a_turn(library):
    game, generator = new_dungeon(library, bots("normal", "normal"), 5), random.Random(5)
    bot = DungeonBot(game.engine, NORMAL)
    while not game.result:
        if game.turn is None:
            game.play(game.draw())
            continue
        legal = game.engine.legal(game.position)
        move = bot.choose(game.engine.view(game.position, game.turn), generator)
        assert move in legal
        game.play(generator.choice((move, generator.choice(legal))))


@pytest.mark.parametrize("dungeon", ["cell", "waste"])
def test_it_plays_new_cards_on_a_sheet_of_another_size(strange, dungeon):
    stage = Stage(strange, "thief", seats=2, dungeon=dungeon, missions=["wide", "hopeless"])
    stage.set(1, power="seer")
    engine, generator = stage.engine, random.Random(1)
    bot = DungeonBot(engine, Style(2))
    turn_of(stage, Style(2))
    stage.position = replace(stage.position, phase=Phase.ROLL, gifted=())
    while not engine.result(stage.position):
        seat, position = stage.turn, stage.position
        move = (
            engine.draw(position, generator)
            if seat is None
            else bot.choose(engine.view(position, seat), generator)
        )
        stage.play(str(move))
    assert stage.score().total > 35
    assert stage.score().bosses > 0


@pytest.mark.parametrize("style", [NORMAL, EXPERT], ids=["normal", "expert"])
def test_it_goes_for_the_lair_at_the_last_chance(library, style):
    stage = Stage(library, dungeon="proving-2", round=3).set(levels=(4, 3, 3, 3), shield=6).roll()
    assert turn_of(stage, style).visited & stage.rooms("b3")


@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.parametrize(
    ("rooms", "levels"),
    [("b1 b2", (4, 3, 3, 3)), ("b1 b2 b3", (1, 1, 1, 1)), ("b1 b2", (2, 2, 1, 1))],
    ids=["next door", "too weak so far", "both"],
)
def test_normal_never_flees_from_a_boss_that_the_dice_can_beat(library, seats, rooms, levels):
    stage = Stage(library, seats=seats, dungeon="proving-2", round=3).visit(rooms)
    lair = stage.book.lairs[0]
    stage.set(room=stage.book.map.named[rooms[-2:]].index, levels=levels, shield=9)
    stage.set(perks=Perks(strength=1)).roll()
    planner, view = Planner(stage.engine, NORMAL), stage.engine.view(stage.position, 0)
    assert not predicted_fight(stage.book, view.party, lair).tier
    for seed in range(6):
        assert predicted_fight(stage.book, plan_to_win(planner, view, random.Random(seed)).party, lair).tier


def gain(stage, **marks):
    """What some marks would add to the first seat's prospects, at the end of its turn."""
    view = stage.engine.view(stage.position, 0)
    worth = Planner(stage.engine, EXPERT).evaluator(view, 0).worth
    return worth(replace(view.party, **marks)) - worth(view.party)


def test_a_gem_is_more_pressing_with_a_rival_beside_it(strange):
    def with_rival_in(room):
        stage = Stage(strange, seats=2, dungeon="cell", round=2)
        named = stage.book.map.named
        stage.set(0, room=named["a2"].index).set(1, room=named[room].index).roll()
        return gain(stage, gems=1, gems_taken=stage.rooms("a3"))

    assert with_rival_in("a4") > with_rival_in("e1") + 0.5


def test_a_mission_is_more_pressing_with_a_rival_close_to_it(library):
    def with_rival_at(potions):
        stage = Stage(library, seats=2, dungeon="proving-1", round=3, missions=["potions-8"])
        return gain(stage.set(0, potions=6).set(1, potions=potions).roll(), potions=8)

    assert with_rival_at(7) > with_rival_at(0) + 1


@pytest.mark.parametrize(("rival", "gem"), [("a4", "a3"), ("e4", "e5")])
def test_it_foresees_which_gem_a_rival_will_take(strange, rival, gem):
    stage = Stage(strange, seats=2, dungeon="cell", round=8)
    stage.set(
        1, room=stage.book.map.named[rival].index, visited=stage.book.lair_rooms, levels=(3,) * 4
    ).roll()
    (future,) = Planner(stage.engine, EXPERT).futures(stage.engine.view(stage.position, 0), 0)
    assert future.parties[1].gems_taken & stage.rooms(gem)
    assert future.parties[0] == stage.party


def test_it_gives_up_glory_of_its_own_to_win(library):
    game = new_dungeon(library, bots("easy", "easy"), 2)
    play_out(game)
    planner, given_up = Planner(game.engine, Style(8, wary=1)), []
    for step in game.steps:
        if step.seat is None and step.position.phase is Phase.ACT:
            view = game.engine.view(step.position, 0)
            given_up.append(planner.best(view).worth - plan_to_win(planner, view).worth)
    assert min(given_up) == 0
    assert 0 < max(given_up) < 5
