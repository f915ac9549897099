"""Deals, rolls and the use of dice."""

import pytest

from game.dungeon.rules.moves import Roll
from game.rules.protocol import IllegalMove, MalformedMove
from tests.helpers import AKI, new_dungeon, play


@pytest.mark.parametrize(
    "moves, why",
    [
        ("missions gems-4 traps-5", "3 missions"),
        ("missions gems-4 gems-4 traps-5", "twice"),
        ("missions gems-5 traps-5 items-4", "did you mean 'gems-4'"),
        ("deal rooms elite seer smith", "missions must be drawn"),
    ],
)
def test_impossible_missions(library, moves, why):
    with pytest.raises(IllegalMove, match=why):
        play(new_dungeon(library), moves)


@pytest.mark.parametrize(
    "moves, why",
    [
        ("keep rows seer", "objectives dealt"),
        ("keep rooms scout", "powers dealt"),
        ("keep elite seer, end, deal rooms rows scout noble", "twice"),
        ("keep elite seer, end, deal rim rows scout smith", "twice"),
        ("keep elite seer, end, roll 1 2 3 5 6 7", "dealt first"),
    ],
)
def test_cards_come_from_the_deal_and_leave_the_deck(library, moves, why):
    game = play(new_dungeon(library, (AKI, AKI), missions=False), "deal rooms elite seer smith")
    with pytest.raises(IllegalMove, match=why):
        play(game, moves)


@pytest.mark.parametrize(
    "faces",
    ["x x x 5 6 7", "x 1 2 x x 7", "x x x x x x", "9 9 9 5 6 7", "5 1 2 3 6 7", "1 2 0 5 6 7", "1 2 3"],
)
def test_rolls_that_cannot_stand(stage, faces):
    assert stage().refusal(f"roll {faces}")


def test_two_skulls_two_clovers_and_three_boots_stand(stage):
    assert stage().play("roll 9 9 x 0 0 x").position.round == 1
    assert stage().play("roll 1 2 3 0 0 0").position.round == 1


def test_a_spoilt_throw_is_made_again_whole(stage):
    # Faces are drawn from their sorted digits: 1 2 3 4 9 x, and 0 5 6 7 8 x.
    numbers = iter([5, 5, 0, 5, 0, 0, 4, 4, 4, 0, 0, 0, 0, 1, 2, 0, 1, 2])

    class Loaded:
        def randrange(self, _stop):
            return next(numbers)

    game = stage()
    assert game.engine.draw(game.position, Loaded()) == Roll(tuple("123056"))


def test_skulls_hurt_every_party_and_cannot_be_used(stage):
    game = stage(seats=2).play("roll 1 2 x 5 x 0")
    assert [party.damage for party in game.position.parties] == [2, 2]
    assert "Skulls" in game.refusal("x brew")


def test_a_turn_is_three_dice_and_rivals_have_them_all_again(stage):
    game = stage(seats=2).roll("1 level warrior, 2 level wizard")
    assert "one more die" in game.refusal("end")
    assert game.play("7 level cleric").legal == {"end"}
    assert "1 level warrior" in game.play("end").legal


def test_training_needs_class_and_colour_or_a_clover(stage):
    levels = {move for move in stage().play("roll 1 3 9 6 8 0").legal if "level" in move}
    clover = {f"9 level {hero}" for hero in ("warrior", "wizard", "cleric", "rogue")}
    assert levels == {"1 level warrior", "8 level rogue", *clover}


def test_six_is_the_top_level(stage):
    assert "top level" in stage().set(levels=(6, 1, 1, 1)).roll().refusal("1 level warrior")


def test_two_dice_with_one_face_are_different_dice(stage):
    game = stage().play("roll 1 1 3 5 6 0, 1 level warrior, 1 level warrior")
    assert game.party.levels == (3, 1, 1, 1)
    assert "already used" in game.refusal("1 brew")


def test_distinct_faces_repeats_a_face_only_when_no_other_is_left(stage):
    game = stage(distinct_faces=True).play("roll 1 1 1 5 5 x, 1 brew")
    assert "repeated" in game.refusal("1 brew")
    assert {"1 brew", "5 brew"} <= game.play("5 craft crown").legal


def test_the_game_ends_after_round_eight(stage):
    game = stage(round=7).idle_round()
    assert game.engine.result(game.position) is None
    assert game.idle_round().engine.result(game.position).winners == (0,)
    assert "over" in game.refusal("roll 1 2 3 5 6 7")


@pytest.mark.parametrize(
    "marks, winners",
    [
        ([{}, {"gems": 1, "damage": 3}], (1,)),
        ([{"damage": 2}, {"damage": 1}], (1,)),
        ([{"damage": 1}, {"damage": 2}, {"damage": 1}], (0, 2)),
    ],
)
def test_glory_wins_then_less_damage_then_all_who_tie(stage, marks, winners):
    game = stage(seats=len(marks), round=8)
    for seat, mark in enumerate(marks):
        game.set(seat, **mark)
    assert game.idle_round().engine.result(game.position).winners == winners


def test_a_seat_sees_rivals_as_they_were_at_the_roll(stage):
    one, other = (stage(seats=2).play("roll 1 2 x 7 8 0") for _ in range(2))
    one.play("1 level warrior, 0 move, go e1")
    other.play("8 craft cloak")
    assert one.engine.view(one.position, 1) == other.engine.view(other.position, 1)
    assert one.engine.view(one.position, 0).parties[0].gems == 1
    view = one.idle().engine.view(one.position, 1)
    assert view == other.idle().engine.view(other.position, 1)
    assert (view.parties[0].levels, view.parties[0].damage) == ((1, 1, 1, 1), 1)
    assert one.idle().engine.view(one.position, 1).parties[0].levels == (2, 1, 1, 1)


@pytest.mark.parametrize(
    "text, why",
    [("", "empty"), ("go", "go ROOM"), ("1 levle rogue", "did you mean 'level'"), ("brew", "FACE brew")],
)
def test_malformed_moves_say_what_was_meant(stage, text, why):
    with pytest.raises(MalformedMove, match=why):
        stage().engine.parse(text)
