"""A mistake is explained by what happens in its continuations."""

from pathlib import Path

import pytest

from game.playthrough.records import read_record
from game.tensai.coach import judge, wording
from game.tensai.coach.judge import TensaiCoach
from game.tensai.rules.moves import Resign, Tip
from tests.tensai.bots.staging import staged


@pytest.fixture(scope="module")
def duel(library):
    return read_record(Path(__file__).with_name("careless-duel.yaml"), library)


@pytest.fixture(scope="module")
def long_wait(duel):
    """The coach, the view, and a tip to 7 beside an enemy where one to 3 would have struck first."""
    lines = ([duel.engine.parse(text)] for text in ("tip a9 7", "tip a9 3"))
    return TensaiCoach(duel.engine), duel.position_after(175), *lines


@pytest.fixture(scope="module")
def explanation(long_wait):
    coach, *decision = long_wait
    return coach.explain(*decision)


def test_a_cause_ties_the_tip_to_a_die_s_fate(explanation):
    first = explanation.findings[0]
    assert first.topic == ("long-wait", "b5")
    assert first.text.startswith(
        "Showing 7, the d12 cannot move until beat 39. "
        "After the better tip, the d12 can strike Normal 2's d6 on beat 35 at 100%."
    )
    assert explanation.cost / 2 <= sum(it.cost for it in explanation.findings) <= explanation.cost + 1e-9


def test_the_figures_hold_with_other_dice(long_wait, explanation):
    coach, *decision = long_wait
    gap, figures = coach.measure(*decision, dice=1, samples=40)
    assert gap == pytest.approx(explanation.cost, abs=0.1)
    for it in explanation.findings:
        assert figures[it.topic] == pytest.approx((it.played, it.better), abs=0.2)


def test_the_typical_continuations_can_be_played_and_show_the_first_finding(duel, long_wait, explanation):
    left = []
    for moves in (explanation.played, explanation.better):
        position = long_wait[1]
        for move in moves:
            position = duel.engine.apply(position, move)[0]
        left.append(bool(position.die("b5")))
    assert left == [True, False]


def test_a_mistake_that_is_not_borne_out_has_no_explanation(long_wait):
    coach, view, played, better = long_wait
    assert coach.explain(view, better, played) is None


def test_resigning_is_explained_by_playing_on(long_wait):
    coach, view, _played, better = long_wait
    (finding,) = coach.explain(view, [Resign()], better).findings
    percent = round(100 * coach.judge(view, [Resign()]).cost)
    assert finding.text.startswith(f"Resigned with 7 dice against 7, and about {percent}% to win.")
    assert finding.better > finding.played == 0


def test_a_hint_says_what_is_wrong_with_the_better_odds(duel):
    reason = TensaiCoach(duel.engine).advise(duel.position_after(151)).reason
    assert (
        "Why not tip Easy 1's d12 to 4, with 22% to remove a die? Tipped to 4, the d12 stands where" in reason
    )
    assert "of 10 continuations" in reason


@pytest.fixture
def decision(library, monkeypatch):
    """Give the coach, the view and the tip played at a record's move. Fewer samples keep this quick."""
    monkeypatch.setattr(judge, "_SAMPLES", 24)

    def at(record, move):
        game = read_record(Path(__file__).with_name(f"{record}.yaml"), library)
        return TensaiCoach(game.engine), game.position_after(move - 1), [game.steps[move - 1].move]

    return at


def explained(coach, view, played):
    return coach.explain(view, played, coach.judge(view, played).moves)


@pytest.mark.parametrize(
    ("record", "move"), [("late-blunder", 206), ("needless-attack", 80), ("second-tip", 15)]
)
def test_a_tip_is_not_charged_for_where_its_die_goes_next(decision, record, move):
    assert explained(*decision(record, move)) is None


@pytest.mark.parametrize(
    ("record", "move", "idea", "remedy"),
    [
        ("unbacked-friend", 102, "unguarded-friend", "to 4, where it spoils that enemy's attack."),
        ("hemmed-friend", 90, "blocked-friend", "to 2, out of that friend's way."),
    ],
)
def test_the_better_tip_says_what_it_does_about_the_cause(decision, record, move, idea, remedy):
    why = explained(*decision(record, move))
    assert why.findings[0].idea == idea and why.contrast.endswith(remedy)
    assert why.findings[0].subject in why.named.split()


def test_the_die_s_own_better_tip_is_named_rather_than_another_die_s(decision):
    coach, view, played = decision("two-due-dice", 34)
    assert str(coach.judge(view, played).moves[0]) == "tip a4 4"
    assert coach.explain(view, played, [Tip("a2", 1)]) is None


def test_a_hint_takes_the_better_odds_unless_it_can_say_what_goes_wrong(decision):
    coach, view, _played = decision("weaker-odds", 90)
    advice = coach.advise(view)
    assert str(advice.moves[0]) == "tip b4 4" or advice.reason.endswith("of 10 after the hinted tip.")


def test_twins_that_show_one_face_have_different_names(library):
    places = {"b1": (3, -40, 0, 1), "b2": (3, 40, 5, 1), "b3": (3, 0, 60, 1)}
    engine, position = staged(library, places)
    assert [wording.name(engine.book, position, die) for die in position.dice] == [
        f"Bot 1's d6 (the {where} showing 3)" for where in ("leftmost", "rightmost", "topmost")
    ]


def test_every_idea_has_a_habit_of_its_own():
    ideas = [*wording.IDEAS, wording.RESIGNED]
    assert len({wording.habit(idea) for idea in ideas}) == len(ideas)
