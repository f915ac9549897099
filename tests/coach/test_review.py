"""The review's bookkeeping, for both games."""

import json
from pathlib import Path

import pytest

from game.bots.bot_turns import play_out
from game.bots.estimates import mean_of, share_of
from game.coach import review, review_wording, reviewing
from game.coach.protocol import Advice, Explanation, Finding
from game.commands.review import in_words
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import RecordWriter, read_record
from game.rules.players import Player
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from tests.helpers import from_text, new_dungeon, play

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


def test_the_parts_add_up_to_the_result_less_the_starting_expectation(
    quick_coach, game, inkdice, write, monkeypatch
):
    monkeypatch.setattr(reviewing, "COSTLIEST", 1)  # Explaining takes most of the time.
    ran = inkdice("review", write(RecordWriter(game).text()), "--json")
    told = json.loads(ran.out)
    won = (0 in game.result.winners) / len(game.result.winners)
    assert told["result"] == pytest.approx(won if told["game"] == "tensai" else game.result.scores[0])
    assert told["luck"] + told["decisions"] + told["rivals"] == pytest.approx(told["result"] - told["start"])
    assert told["costliest"]
    assert (told["expert_score"] is not None) == (len(game.names) == 1)
    for slip in told["costliest"]:
        position = game.position_after(slip["move"] - 1)
        for move in slip["better"]:
            position = game.engine.apply(position, game.engine.parse(move))[0]
        assert slip["better"] != slip["played"]
        assert slip["fault"] and slip["fault"] in slip["reason"]
        at = next(at for at, it in enumerate(told["graph"]) if it["move"] >= slip["move"])
        assert told["graph"][at - 1]["worth"] - told["graph"][at]["worth"] == pytest.approx(slip["cost"])
    for cause in review.CAUSES:
        assert sum(it["change"] for it in told["graph"] if it["cause"] == cause) == pytest.approx(told[cause])
    assert told["decisions"] == pytest.approx(-told["mistakes"])
    assert told["start"] + sum(it["change"] for it in told["graph"]) == pytest.approx(told["result"])
    assert told["game"] == "dungeon" or all(0 <= it["worth"] <= 1 for it in told["graph"])


def chances(*steps):
    """From an even game, by steps of a cause, the estimate after it, and any cost."""
    appraisals = [
        review.Appraisal(review.Stretch(at, at + 1, cause), worth, Advice((), "", *cost) if cost else None)
        for at, (cause, worth, *cost) in enumerate(steps)
    ]
    return review.Review(0.5, appraisals, True)


def test_the_graph_falls_by_the_cost_where_the_estimate_fell_further():
    made = chances(("luck", 0.5), ("luck", 0.7), ("decisions", 0.45, 0.12), ("rivals", 0.4))
    assert made.worths == pytest.approx([0.5, 0.5, 0.57, 0.45, 0.4])
    assert made.shares == pytest.approx({"luck": 0.07, "decisions": -0.12, "rivals": -0.05})
    assert made.margin == pytest.approx(0.13)


def test_the_graph_of_a_chance_stays_below_certainty():
    made = chances(("luck", 0.6), ("luck", 0.9), ("decisions", 0.95, 0.1), ("luck", 1))
    assert (max(made.worths), made.changes[2]) == pytest.approx((1, -0.1))


@pytest.mark.parametrize("side", [lambda worth: worth, lambda worth: 1 - worth])
def test_the_turning_point_is_neither_a_lead_that_was_lost_again_nor_the_last_blow(side):
    made = chances(*(("luck", side(worth)) for worth in (0.5, 0.9, 0.4, 0.45, 0.7, 0.68, 1)))
    assert made.turning_point.start == 4


class ScriptedCoach:
    """Every decision costs more than the one before. The first few that are played on are not borne out."""

    def __init__(self, cleared, share=1, untold=0):
        self.untold = untold
        self.cleared, self.share, self.judged, self.explained = cleared, share, 0, 0

    def worth(self, position, seat):
        return 0.5

    def judge(self, view, played):
        self.judged += 1
        return Advice(
            (1 + self.judged,), "", 1 + self.judged
        )  # The better line carries the cost to `explain`.

    def explain(self, view, played, better):
        self.explained += 1
        finding = Finding("idea", "", "It goes wrong.", 1, 1, 0)
        explanation = Explanation(self.share * better[0], (finding,) if self.explained > self.untold else ())
        return explanation if self.explained > self.cleared else None


@pytest.mark.parametrize(("cleared", "shown"), [(0, 3), (2, 3), (4, 1), (99, 0)])
def test_a_mistake_that_is_not_borne_out_costs_nothing_and_the_next_is_tried(game, cleared, shown):
    game = game.copy(None)
    game.coach = coach = ScriptedCoach(cleared)
    made = reviewing.review_seat(game, 0)
    costs = list(range(coach.judged + 1, 1, -1))[min(cleared, 5) :]
    assert made.done and [advice.cost for _stretch, advice in made.costliest] == costs[:shown]
    pieces = zip(made.appraisals, made.changes, strict=True)
    own = [change for it, change in pieces if it.stretch.cause == "decisions"]
    assert made.mistakes == sum(costs) == pytest.approx(-sum(own))


def test_a_mistake_costs_what_its_continuations_show_and_others_may_overtake_it(game):
    game = game.copy(None)
    game.coach = coach = ScriptedCoach(0, share=0.5)
    made = reviewing.review_seat(game, 0)
    assert [2 * advice.cost - coach.judged for _stretch, advice in made.costliest] == [1, 0, -1]
    assert coach.explained == 5


@pytest.mark.parametrize("untold", [1, 99])
def test_a_mistake_without_a_cause_keeps_its_cost_but_gets_no_card(game, untold):
    game = game.copy(None)
    game.coach = coach = ScriptedCoach(0, untold=untold)
    made, worst = reviewing.review_seat(game, 0), coach.judged + 1
    assert made.mistakes == sum(range(2, worst + 1)) == pytest.approx(-made.part("decisions"))
    assert [it.cost for _stretch, it in made.costliest] == (
        [worst - 1, worst - 2, worst - 3] if untold == 1 else []
    )
    assert len(made.borne_out) == coach.explained  # None is played on twice.
    assert made.best(game) not in made.borne_out
    said = review_wording.verdict(game, 0, made._replace(is_chance=False), None)[-1]
    assert said.endswith((f" {worst}.", f" {100 * worst}."))


def test_a_second_attempt_without_a_cause_is_not_the_solution(library):
    game = play(new_dungeon(library, missions=False), "deal elite rooms seer scout, keep elite seer")
    game.coach = ScriptedCoach(0, untold=1)
    assert not review_wording.is_solved(game.kind, reviewing.weigh(game, ["end"], 1))


def test_a_long_game_has_only_so_many_decisions_judged(library):
    game = read_record(Path(__file__).parents[1] / "tensai/bots/review-120-dice.yaml", library)
    game.coach = coach = ScriptedCoach(99)
    made = reviewing.review_seat(game, 0)
    assert made.done and coach.judged == reviewing.MOST_JUDGED
    assert "judged only the 160" in review_wording.verdict(game, 0, made, None)[-1]


@pytest.mark.parametrize(("cleared", "cost"), [(0, 2), (1, 0)])
def test_the_tutor_counts_only_a_mistake_that_is_borne_out(library, cleared, cost):
    game = play(new_dungeon(library, missions=False), "deal elite rooms seer scout, keep elite seer")
    game.coach = ScriptedCoach(cleared)
    assert reviewing.weigh(game, ["end"], 1).advice.cost == cost


def test_the_text_has_the_same_rows(library):
    appraisal = review.Appraisal(review.Stretch(0, 0, "decisions"), 90.7, Advice((), "Why.", 9.6))
    lines = in_words(new_dungeon(library), 0, review.Review(90, [appraisal]), None)
    assert [line.split(maxsplit=1) for line in lines[3:7]] == [
        ["0.0", "Luck"],
        ["−9.6", "Own decisions"],
        ["0.0", "Rivals' play"],
        ["±10.3", "Margin of error"],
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
