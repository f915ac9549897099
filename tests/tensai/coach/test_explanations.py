"""A mistake is explained by what happens in its continuations."""

from pathlib import Path

import pytest

from game.playthrough import grading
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
    own, missed = explanation.findings
    assert [own.topic, missed.topic] == [("exposed-die", "a9"), ("missed-attack", "b5")]
    assert "the tipped d12, tipping to 11, attacks it on beat 35 at 100%" in missed.text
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
        left.append(bool(position.die("a9")))
    assert left == [False, True]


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
    assert "to 4, with 22% to remove a die? After the tip to 4, the tipped d12 is removed like this" in reason
    assert "of 10 continuations" in reason


@pytest.fixture
def decision(library, monkeypatch):
    """Give the coach, the view and the tip played at a record's move. Fewer samples keep this quick."""
    monkeypatch.setattr(judge, "_SAMPLES", 48)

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
    ("record", "move", "face", "die", "told"),
    [
        ("unbacked-friend", 102, 4, "a7", ["stands behind it, so Normal 2's d12 cannot push in"]),
        ("hemmed-friend", 90, 2, "b6", ["d10 encircles it on beat 15", "blocks a way out"]),
        (
            "wrong-way",
            72,
            4,
            "a6",
            ["tipping to 1, attacks", "no tip of the tipped d6 reaches it by beat 15"],
        ),
        ("two-tips", 22, 6, "a3", ["tipping to 1 and then to 7, attacks it on beat 11 at 100%"]),
        ("weaker-jab", 47, 2, "a2", ["the attack by the tipped d4 on beat 14 leaves pressure 1, not 2"]),
        ("careless-duel", 166, 2, "a9", ["until beat 36, too late for the attack on beat 32"]),
        ("place-not-wait", 65, 6, "a9", ["lands out of reach of the attack on beat 13"]),
        ("pressure-first", 122, 4, "b5", ["beat 23 at 22%; then", "at 69% with pressure 4"]),
        ("blows-before-encircling", 21, 1, "b4", ["attacks it on beat 5 at 25%; then", "In all, it is"]),
        ("near-enemy-first", 70, 7, "a6", [": Normal 2's d10 attacks it on beat 10 at 25%"]),
        ("side-falls-first", 79, 1, "a2", ["blocks a way out"]),
    ],
)
def test_a_cause_tells_the_chain_that_the_continuations_count(decision, record, move, face, die, told):
    coach, view, played = decision(record, move)
    why = coach.explain(view, played, [Tip(played[0].die, face)])
    (text,) = (it.text for it in why.findings if it.subject == die)
    assert [words for words in told if words not in text] == []
    assert "In return" not in why.findings[-1].text
    assert why.findings[0].subject in why.named.split()


@pytest.mark.parametrize(
    ("record", "move", "face", "told"),
    [
        ("no-cause", 41, 1, []),
        ("blocks-with-next-tip", 63, 1, []),
        ("blocks-with-next-tip", 106, 3, []),
        ("far-chain", 13, 4, []),
        ("five-unnamed-tips", 42, 1, []),
        ("four-unnamed-tips", 12, 1, []),
        ("striker-lost", 107, 1, ["a1"]),
        ("striker-lost-soon", 64, 3, ["a3"]),
        ("larger-own-loss", 66, 5, ["b7"]),
    ],
)
def test_an_attack_that_could_not_be_foreseen_is_not_told(decision, record, move, face, told):
    coach, view, played = decision(record, move)
    why = coach.explain(view, played, [Tip(played[0].die, face)])
    assert [it.subject for it in (why.findings if why else ())] == told


def test_a_mistake_whose_cause_cannot_be_told_still_costs_accuracy(library, monkeypatch):
    monkeypatch.setattr(judge, "_SAMPLES", 24)
    game = read_record(Path(__file__).with_name("five-unnamed-tips.yaml"), library)
    assert 100 < grading.judge(game, 41).cost < 300


def test_the_die_s_own_better_tip_is_named_rather_than_another_die_s(decision):
    coach, view, played = decision("two-due-dice", 34)
    assert str(coach.judge(view, played).moves[0]) == "tip a4 4"
    assert coach.explain(view, played, [Tip("a2", 1)]) is None


def test_a_hint_takes_the_better_odds_unless_it_can_say_what_goes_wrong(decision):
    coach, view, _played = decision("weaker-odds", 90)
    advice = coach.advise(view)
    assert str(advice.moves[0]) == "tip b4 4" or "the hinted tip" in advice.reason


def test_twins_that_show_one_face_have_different_names(library):
    places = {"b1": (3, -40, 0, 1), "b2": (3, 40, 5, 1), "b3": (3, 0, 60, 1)}
    engine, position = staged(library, places)
    assert [wording.name(engine.book, position, die) for die in position.dice] == [
        f"Bot 1's d6 (the {where} showing 3)" for where in ("leftmost", "rightmost", "topmost")
    ]


def test_every_idea_has_a_habit_of_its_own():
    ideas = [*wording.IDEAS, wording.RESIGNED]
    assert len({wording.habit(idea) for idea in ideas}) == len(ideas)
