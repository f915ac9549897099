"""What a review says in words, held against the rules."""

import json

import pytest

from game.coach import review, review_wording
from game.coach.commentary import Commentary
from game.coach.protocol import Advice, Explanation, Finding
from game.coach.review import Appraisal, Decision, Review, Stretch
from game.dungeon.rules.score import score
from game.packs.problems import BadFile
from game.playthrough.records import RecordWriter, read_record
from game.rules.players import Player
from tests.helpers import AKI, SAMPLES, from_text, new_dungeon, new_tensai, play, play_randomly


def advice(cost, edge=0, moves=(), idea="idea"):
    """A cost of a tenth or more has been borne out."""
    explanation = Explanation(cost, (Finding(idea, "", "Why.", cost, 1, 0),), (), ())
    return Advice(moves, "", cost, edge, explanation=explanation if cost >= 0.1 else None)


def reviewed(*pieces):
    """From 50, by pieces of a cause, the worth after it, and any cost and edge."""
    return Review(
        50,
        [
            Appraisal(Stretch(at, at + 1, cause), worth, advice(*judged) if judged else None)
            for at, (cause, worth, *judged) in enumerate(pieces)
        ],
    )


@pytest.mark.parametrize("choices", range(4))
def test_a_dungeon_verdict_names_the_result_and_the_widest_gap(library, choices):
    game = play_randomly(new_dungeon(library, [AKI, Player(name="Bo")]), choices)
    [winner] = game.result.winners
    won, lost = (score(game.engine.book, game.position.parties[seat]) for seat in (winner, 1 - winner))
    high, low = max(zip(won, lost, strict=True), key=lambda pair: pair[0] - pair[1])
    winning, losing = (
        [said.replace("−", "-") for said in review_wording.verdict(game, seat, None, None)]
        for seat in (winner, 1 - winner)
    )
    assert winning[0] == f"{game.names[winner]} beat {game.names[1 - winner]}, {won.total} to {lost.total}."
    assert losing[0] == f"{game.names[1 - winner]} lost to {game.names[winner]}, {lost.total} to {won.total}."
    assert winning[1].endswith(f", {high} to {low}.") and losing[1].endswith(f", {low} to {high}.")


def test_the_only_person_is_spoken_to(library):
    game = play_randomly(new_dungeon(library))
    assert review_wording.verdict(game, 0, None, 99)[0].startswith("You scored ")


@pytest.mark.parametrize(
    ("worth", "said"),
    [
        (53, "The luck was about even."),
        (62, "Good luck brought about 12 glory."),
        (35, "Bad luck took about 15 glory."),
    ],
)
def test_luck_is_told_by_its_size(library, worth, said):
    assert review_wording.verdict(new_dungeon(library), 0, reviewed(("luck", worth)), None)[1] == said


@pytest.mark.parametrize(
    ("worth", "expert", "said"),
    [
        (100, 45, "How much was luck"),
        (100, 90, "Good luck"),
        (25, 55, "How much was luck"),
        (25, 0, "Bad luck"),
    ],
)
def test_luck_that_the_expert_s_game_belies_is_not_claimed(library, worth, expert, said):
    assert review_wording.verdict(new_dungeon(library), 0, reviewed(("luck", worth)), expert)[1].startswith(
        said
    )


@pytest.mark.parametrize(("luck", "overlap"), [(0, False), (40, True)])
def test_mistakes_beyond_what_was_lost_are_said_to_overlap(library, luck, overlap):
    made = reviewed(("decisions", 30, 20), ("luck", 30 + luck), ("decisions", 5 + luck, 25))
    said = review_wording.verdict(new_dungeon(library), 0, made, None)[2]
    assert "45 glory" in said and ("may overlap" in said) == overlap


def test_chances_lost_more_than_once_are_said_to_have_come_back(library):
    pieces = ("decisions", 0.1, 0.4), ("luck", 0.9), ("decisions", 0.2, 0.7)
    made = reviewed(*pieces)._replace(start=0.5, is_chance=True)
    said = review_wording.verdict(new_tensai(library, [("d6", "d6")] * 2), 0, made, None)[2]
    assert said.startswith("Chances came back and were lost again, so mistakes add up to 110 points")


def test_luck_is_never_said_to_have_taken_more_than_the_whole_chance(library):
    made = reviewed(("luck", 0.1), ("rivals", 0.9), ("luck", 0))._replace(start=0.5, is_chance=True)
    said = review_wording.verdict(new_tensai(library, [("d6", "d6")] * 2), 0, made, None)[1]
    assert said == "Bad luck struck again and again."


@pytest.mark.parametrize(
    ("worth", "said"),
    [(0.9, "Rivals' errors counted most"), (0.1, "Rivals' play counted most"), (0.56, "The luck was")],
)
def test_the_rivals_are_credited_when_theirs_is_the_largest_share(library, worth, said):
    made = reviewed(("luck", 0.55), ("rivals", worth))._replace(start=0.5, is_chance=True)
    assert review_wording.verdict(new_tensai(library, [("d6", "d6")] * 2), 0, made, None)[1].startswith(said)


def test_the_rivals_do_not_give_away_more_than_there_was_to_win(library):
    made = reviewed(("rivals", 0.9), ("luck", 0.2), ("rivals", 0.97))._replace(start=0.5, is_chance=True)
    said = review_wording.verdict(new_tensai(library, [("d6", "d6")] * 2), 0, made, None)
    assert "Rivals' errors counted most." in said


def test_a_slight_loss_of_the_chance_to_win_gets_no_card():
    appraisals = [
        Appraisal(Stretch(at, at + 1, "decisions"), 0.5, advice(0.1)._replace(cost=cost))
        for at, cost in enumerate((0.018, 0.04))
    ]
    assert [it.cost for _stretch, it in Review(0.5, appraisals, True).costliest] == [0.04]


def test_the_best_decision_is_the_one_furthest_ahead_or_else_the_cheapest(library):
    game = new_tensai(library, [("d6", "d6")] * 2, table=280)
    play(game, "place a1 1 0 0 0, place a2 6 0 -110 0, place b1 6 -110 0 0, place b2 6 0 110 0, lead 6 1")
    play_randomly(game, most=6)

    def best(*verdicts):
        appraisals = [
            Appraisal(Stretch(at, at + 1, "decisions"), 0.5, advice(*judged, moves=(game.steps[at].move,)))
            for at, judged in enumerate([(0.3,), (0.2,), (0.1,), *verdicts], 5)
        ]
        found = Review(0.5, appraisals).best(game)
        return found and found[0].start

    assert best((0, 0.01), (0, 0.04), (0.001, 0)) == 9
    assert best((0.02,), (0.03,), (0.01,)) == 10
    assert best((0.08,)) is None

    # A hint may have shown any later tip of the same run, so the next best must be in another.
    other = next(at for at in range(9, 11) if game.steps[at].seat != game.steps[8].seat)
    verdicts = [(0, 0.04), *[(0, 0.01)] * (other - 8)]
    game.mark_coached(8)
    game.helped.add("hint")
    text = RecordWriter(game).text()
    game = from_text(text, library)
    assert best(*verdicts) == other
    game = from_text(text.replace("coached: [9]\n", ""), library)
    assert best(*verdicts) is None
    game.mark_coached(len(game.steps))
    assert best(*verdicts) is None


@pytest.mark.parametrize(("ideas", "shared"), [("abc", None), ("abb", "b 2"), ("aaa", "a 3")])
def test_mistakes_that_are_one_idea_give_one_lesson(library, monkeypatch, ideas, shared):
    words = Commentary(lesson=lambda idea, findings: f"{idea} {len(findings)}")
    monkeypatch.setattr(review_wording, "commentary", lambda game: words)
    made = reviewed(*(("decisions", 50, 9 - at, 0, (), idea) for at, idea in enumerate(ideas)))
    assert review_wording.lesson(new_dungeon(library).kind, made) == (shared or "")


def test_a_second_attempt_is_compared_with_the_first(library):
    game, past = new_dungeon(library), Decision(0, (), Advice((), "", 6))
    headings = [
        review_wording.compared(game, past, Decision(0, (), Advice((), "", cost)))[0] for cost in (0, 2, 6, 9)
    ]
    assert headings == [
        "You found it",
        "Better, but not the best",
        "No better than before",
        "Worse than before",
    ]


def test_an_old_record_has_no_standing_orders_and_those_of_a_new_one_are_no_blunders(library, inkdice, write):
    sample = SAMPLES / "tensai-format-1.yaml"
    assert not any(step.ordered for step in read_record(sample, library).steps)
    old = json.loads(inkdice("review", sample, "--json").out)
    own = [it["move"] for it in old["graph"] if it["cause"] == "decisions"]
    marked = write(sample.read_text("utf-8").replace("\nmoves:", f"\nordered: {own}\nmoves:"))
    new = json.loads(inkdice("review", marked, "--json").out)
    assert old["orders"] == 0 < new["orders"] == new["mistakes"]
    assert (new["costliest"], new["best"]) == ([], None)
    assert [it["move"] for it in new["graph"] if it["ordered"]] == own
    told = inkdice("review", marked).out
    assert "Standing orders" in told and "left to standing orders cost" in told


def test_an_order_for_a_move_that_was_not_made_is_refused(library):
    with pytest.raises(BadFile, match="no move 9"):
        from_text(
            RecordWriter(new_dungeon(library)).text().replace("\nmoves:", "\nordered: [9]\nmoves:"), library
        )


def test_a_turn_under_way_begins_after_the_roll(library):
    game = play(
        new_dungeon(library, missions=False),
        "deal elite rooms seer scout, keep elite seer, end, roll 1 1 3 5 x 0",
    )
    start = len(game.steps)
    assert review.decision_start(play(game, "1 brew, 3 brew")) == start
