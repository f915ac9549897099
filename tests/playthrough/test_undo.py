import random

import pytest

from game.playthrough.playthrough import Playthrough
from game.playthrough.records import RecordWriter
from game.rules.protocol import IllegalMove
from tests.helpers import AKI, BOT, from_text, new_dungeon, play, texts

OPENING = (
    "deal rooms elite seer scout, keep elite seer, end,"
    "deal rows rim noble ranger, keep rim noble, end, roll 1 2 3 5 6 0"
)
TURN = "1 brew, 2 craft crown, 3 craft crown, end"


@pytest.fixture
def rolled(library):
    return lambda *players: play(new_dungeon(library, players, missions=False), OPENING)


def undo_all(game):
    while game.can_undo:
        game.undo()
    return game


def test_undo_stops_at_chance(rolled):
    game = rolled(AKI, BOT)
    before = game.position
    assert not game.can_undo
    assert undo_all(play(game, TURN)).position == before
    game.undo()
    assert game.position == before


def test_undo_stops_at_another_persons_turn_once_they_have_moved(rolled):
    game = play(rolled(AKI, AKI), TURN)
    game.undo()
    assert game.turn == 0
    before = play(game, "end").position
    assert undo_all(play(game, "5 brew, 6 craft book")).position == before


def test_undo_takes_back_bots_replies_and_redo_restores_them(rolled):
    game = play(rolled(AKI, BOT), f"{TURN}, {TURN}")
    after = game.position
    game.undo()
    assert (game.turn, texts(game)[-1]) == (0, "3 craft crown")
    game.redo()
    assert (game.position, game.can_redo) == (after, False)


def test_a_bots_turn_before_mine_stays(rolled):
    game = play(rolled(BOT, AKI), TURN)
    before = game.position
    assert not game.can_undo
    assert undo_all(play(game, "1 brew")).position == before


def test_grouped_moves_go_and_come_back_together(rolled):
    game = play(rolled(AKI, BOT), "1 brew")
    game.play(*map(game.engine.parse, ["0 move", "go d1"]))
    game.play(game.engine.parse("stop"), joined=True)
    game.undo()
    assert texts(game)[-1] == "1 brew"
    game.redo()
    assert texts(game)[-3:] == ["0 move", "go d1", "stop"]


def test_a_group_with_an_illegal_move_is_not_made_at_all(rolled):
    game = play(rolled(AKI, BOT), "1 brew")
    game.undo()
    before = texts(game)
    with pytest.raises(IllegalMove):
        game.play(*map(game.engine.parse, ["0 move", "go d1", "go d7"]))
    assert (texts(game), game.can_redo) == (before, True)


def test_a_new_move_ends_redo(rolled):
    game = play(rolled(AKI, BOT), "1 brew")
    game.undo()
    play(game, "2 brew").redo()
    assert (texts(game)[-1], game.can_redo) == ("2 brew", False)


@pytest.mark.parametrize("rival", [AKI, BOT])
def test_the_limits_are_the_same_after_reloading(rolled, library, rival):
    game = play(rolled(AKI, rival), f"{TURN}, 5 brew")
    again = from_text(RecordWriter(game).text(), library)
    assert undo_all(again).position == undo_all(game).position
    assert texts(again)[-1] == ("end" if rival is AKI else "roll 1 2 3 5 6 0")


@pytest.mark.parametrize("seed", range(4))
def test_a_rewound_game_is_like_one_that_was_only_played_that_far(library, seed):
    game, chooser = new_dungeon(library, (AKI, BOT, AKI), seed), random.Random(seed)
    for _rewind in range(12):
        for _move in range(chooser.randrange(40)):
            if chooser.random() < 0.2:
                chooser.choice([game.undo, game.redo])()
            elif game.turn is not None:
                game.play(chooser.choice(game.engine.legal(game.position)))
            elif not game.result:
                game.play(game.draw())
        game.rewind(max(0, len(game.steps) - chooser.randrange(20)))
        fresh = Playthrough(game.kind, game.setup, library, seed)
        for move in game.moves():
            fresh.play(move)
        assert (game.chance_so_far, game.can_redo) == (fresh.chance_so_far, False)
        assert (game.undoable, list(game.draws())) == (fresh.undoable, list(fresh.draws()))


def test_rewinding_does_no_work_for_the_moves_that_stay(rolled, monkeypatch):
    game = play(rolled(AKI, BOT), TURN)
    monkeypatch.setattr(game, "engine", None)
    game.rewind(len(game.steps) - 2)
    assert texts(game)[-1] == "2 craft crown"
