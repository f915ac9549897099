"""The review's bookkeeping, for both games."""

import json

import pytest

from game.bots import review
from game.bots.bot_turns import play_out
from game.bots.coach import Advice
from game.bots.estimates import mean_of, share_of
from game.commands.review import in_words
from game.games import GAMES
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import RecordWriter
from game.rules.players import Player
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from tests.helpers import from_text, new_dungeon

EASY = Player(name="Easy", bot="easy")


@pytest.fixture(scope="module", params=["solo", "two parties", "tensai"])
def game(request, library):
    if request.param == "tensai":
        game = Playthrough(TENSAI, preset_army_setup(library, [EASY] * 2, "skirmish"), library, 3)
    else:
        game = new_dungeon(library, [EASY] * (1 if request.param == "solo" else 2))
    play_out(game)
    return game


def test_every_move_is_in_one_stretch_of_its_own_cause(game):
    stretches = review.stretches(game, 0)
    assert [move for it in stretches for move in range(it.start, it.end)] == list(range(len(game.steps)))
    for stretch in stretches:
        seats = {step.seat for step in game.steps[stretch.start : stretch.end] if str(step.move) != "end"}
        assert seats <= {"luck": {None}, "decisions": {0}, "rivals": {1}}[stretch.cause]


def test_the_parts_add_up_to_the_result_less_the_starting_expectation(quick_coach, game, inkdice, write):
    ran = inkdice("review", write(RecordWriter(game).text()), "--json")
    told = json.loads(ran.out)
    won = (0 in game.result.winners) / len(game.result.winners)
    assert told["result"] == pytest.approx(won if told["game"] == "tensai" else game.result.scores[0])
    assert told["luck"] + told["decisions"] + told["rivals"] == pytest.approx(told["result"] - told["start"])
    costs = [slip["cost"] for slip in told["costliest"]]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    assert (told["expert_score"] is not None) == (len(game.names) == 1)
    for slip in told["costliest"]:
        position = game.position_after(slip["move"] - 1)
        for move in slip["better"]:
            position = game.engine.apply(position, game.engine.parse(move))[0]
        assert slip["better"] != slip["played"]
        assert slip["reason"]


@pytest.mark.parametrize(("id", "unit"), [("dungeon", 1), ("tensai", 0.01)])
def test_own_decisions_are_the_mistakes_alone_and_the_shown_rows_add_up(id, unit):
    steps = [("luck", 48.04, None), ("decisions", 53.08, 2.04), ("rivals", 50.12, None)]
    appraisals = [
        review.Appraisal(
            review.Stretch(at, at + 1, cause), worth * unit, cost and Advice((), "", cost * unit)
        )
        for at, (cause, worth, cost) in enumerate(steps)
    ]
    shares = review.Review(50 * unit, appraisals).shares(GAMES[id])
    shown = {share: review.worth_text(GAMES[id], worth, True).rstrip("%") for share, worth in shares.items()}
    assert shown == {"luck": "−2.0", "decisions": "−2.0", "rivals": "−3.0", "revisions": "+7.1"}


def test_the_text_has_the_same_rows(library):
    appraisal = review.Appraisal(review.Stretch(0, 0, "decisions"), 90.7, Advice((), "Why.", 9.6))
    lines = in_words(new_dungeon(library), 0, review.Review(90, [appraisal]), None)
    assert [line.split(maxsplit=1) for line in lines[3:7]] == [
        ["0.0", "Luck"],
        ["−9.6", "Own decisions"],
        ["0.0", "Rivals' play"],
        ["+10.3", "The coach's changes of estimate"],
    ]


def test_a_record_remembers_that_it_was_helped(library):
    game = new_dungeon(library)
    assert "helped" not in RecordWriter(game).text()
    game.helped |= {"retry", "hint"}
    assert from_text(RecordWriter(game).text(), library).help_text == "Played with hints and a second try"


def test_intervals_agree_with_the_tables():
    # Student's t for 95% is 12.71 with one degree of freedom, and 2.776 with four.
    assert mean_of([0, 2]) == pytest.approx((1, 1 - 12.71, 1 + 12.71), abs=0.02)
    assert mean_of([1, 2, 3, 4, 5]).high == pytest.approx(3 + 2.776 * 0.5**0.5, abs=0.01)
    assert share_of([1] * 10) == pytest.approx((1, 0.7225, 1), abs=0.001)
