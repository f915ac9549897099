"""A cause says what the continuations show, and nothing else."""

from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from game.coach import reviewing
from game.coach.protocol import Finding
from game.coach.review import stretches
from game.dungeon.bots.planner import Planner, Style
from game.dungeon.coach.causes import Comparison
from game.dungeon.coach.commentary import habit, how_decided, lesson
from game.dungeon.coach.judge import DungeonCoach
from game.dungeon.coach.outcomes import parts
from game.dungeon.rules.moves import End
from game.dungeon.rules.score import score
from game.playthrough.records import read_record
from tests.dungeon.coach.test_coach import played
from tests.dungeon.rules.staging import Stage

IDLE, TO_THE_LAIR = "1 brew, 2 craft crown, 7 craft crown", "1 brew, 2 craft crown, 7 move, go {lair}, stop"


def beside_the_last_lair(library, round, seats=1):
    """The last seat's party stands next to the last lair, with every gem gone and every minion defeated."""
    stage, seat = Stage(library, seats=seats, dungeon="open-gate", round=round), seats - 1
    book, lair = stage.book, stage.book.lairs[-1].room
    near = next(way.to for way in book.map.ways[lair.index].values() if not way.hazard)
    fights = played(library, "easy").position.party.fights[:2]
    for each in range(seats):
        stage.set(each, room=near, levels=(5,) * 4, shield=20, fights=fights, slain=book.map.minions)
    stage.position.gems_gone = book.map.gems
    stage.roll()
    for _earlier in range(seat):
        stage.idle()
    lines = [
        [stage.engine.parse(text) for text in line.format(lair=lair.name).split(", ")]
        for line in (IDLE, TO_THE_LAIR)
    ]
    return (
        DungeonCoach(stage.engine, Style(2, wary=1), 2, 6),
        stage.engine,
        stage.engine.view(stage.position, seat),
        lines,
    )


def test_the_parts_add_up_to_the_score(library):
    game = played(library, "normal", "easy")
    book, end = game.engine.book, game.position
    assert sum(part.glory(end) for part in parts(book, end)) == score(book, end.party).total


def test_a_flight_is_traced_to_the_lair_that_was_passed_up(library):
    coach, _engine, view, (idle, better) = beside_the_last_lair(library, 8)
    found = coach.explain(view, idle, better)
    (finding,) = found.findings
    assert (finding.topic, finding.played, finding.better) == (("lair", "lair 2"), 1, 0)
    assert found.contrast.endswith(" instead of the Crown.")
    assert finding.text.startswith("Your turn stays out of the lair of the ")
    assert finding.cost == pytest.approx(found.cost)
    assert coach.explain(view, better, idle) is None


def test_a_lair_that_can_be_entered_a_round_later_is_not_blamed(library):
    coach, _engine, view, (idle, better) = beside_the_last_lair(library, 7)
    assert coach.measure(view, idle, better, 1, 6)[1]["lair", "lair 2"] == (0, 0)
    found = coach.explain(view, idle, better)
    assert not found or "lair" not in [it.idea for it in found.findings]


def test_a_cost_that_the_continuations_do_not_show_is_not_explained(library):
    _coach, engine, view, lines = beside_the_last_lair(library, 8)
    comparison = Comparison(Planner(engine, Style(1)), view, *((*it, End()) for it in lines))
    gap = comparison.measure(0, 2)[0]
    assert comparison.explain(gap, 0, 2) and comparison.explain(3 * gap, 0, 2) is None


def test_a_cost_that_is_borne_out_stands_without_a_cause(library, monkeypatch):
    coach, _engine, view, lines = beside_the_last_lair(library, 8)
    told = coach.explain(view, *lines)
    monkeypatch.setattr(Comparison, "_causes", lambda self, turn: [])
    untold = coach.explain(view, *lines)
    assert (untold.cost, untold.findings) == (told.cost, ())


def test_the_continuations_can_be_replayed_after_an_earlier_rival_has_moved(library):
    coach, engine, view, (idle, better) = beside_the_last_lair(library, 8, seats=2)
    found = coach.explain(view, idle, better)
    assert found.start.parties[0] != view.parties[0] and found.start.party == view.party
    for line, fled in ((found.played, True), (found.better, False)):
        position = found.start
        for move in line:
            position = engine.apply(position, move)[0]
        assert (position.parties[1].fights[-1].tier is None) == fled


def test_a_hint_names_a_choice_and_what_follows_from_it(library):
    coach, _engine, view, _lines = beside_the_last_lair(library, 8)
    said = coach.advise(view).reason
    assert said.startswith("This goes for ") and "A tempting turn goes for " in said


def test_every_idea_has_a_habit_and_a_lesson(library):
    stage = Stage(library, seats=2, dungeon="open-gate", missions=["potions-8"])
    things = [it for part in parts(stage.book, stage.position) for it in (part.amount, *part.mishaps) if it]
    ideas = {"crossing", "ability", "fight", "walk", *(it.topic[0] for it in things)}
    assert len({it.topic[1] for it in things}) == len(things)
    assert len({habit(idea) for idea in ideas}) == len(ideas)
    said = lesson("lair", [Finding("lair", "lair 0", "", cost, 1, 0) for cost in (5, 7.2)])
    assert said.startswith("Reaching lairs too late: 2 turns each risked up to 7 glory.")
    said = lesson("crossing", [Finding("crossing", f"gem {it}", "", 5, 1, 0, "the Cloak") for it in "AB"])
    assert said.startswith("Your party needed the Cloak sooner: ")


def explained(library, record, start, better):
    """Explain the turn after `start` moves of a recorded solo game."""
    game = read_record(Path(__file__).with_name(record), library)
    stretch = next(it for it in stretches(game, 0) if it.start == start)
    made = [step.move for step in game.steps[start : stretch.end]]
    coach = DungeonCoach(game.engine, Style(2), 2, 5)
    return coach.explain(
        reviewing.view_before(game, start), made, list(map(game.engine.parse, better.split(", ")))
    )


def test_the_cloak_is_not_blamed_for_a_gem_that_is_as_near_without_it(library):
    better = "9 craft cloak, 3 move, go c2, go d3, craft amulet, 4 move, go e4, go f4"
    first = explained(library, "cloak.yaml", 27, better).findings[0]
    assert (first.topic, first.means) == (("gem-race", "gem D lost"), "")
    assert first.text.startswith("Your turn leaves gems B and D, within reach")


def test_advice_to_flee_says_so_and_names_the_resurrection(library):
    better = "8 level rogue, 2 move, go c5, level rogue, go b4, 3 move, go a5, go a6"
    found = explained(library, "flight.yaml", 75, better)
    (finding,) = found.findings
    assert finding.topic == ("damage", "resurrection") and finding.cost == pytest.approx(found.cost)
    assert finding.text.endswith("The better turn accepts a flight from the Hydra (−5 glory).")


@pytest.mark.parametrize("case", yaml.safe_load(Path(__file__).with_name("causes.yaml").read_text("utf-8")))
def test_a_cause_names_what_truly_differs(library, tmp_path, case):
    (tmp_path / "game.yaml").write_text(yaml.safe_dump({**case["game"], "moves": case["moves"].split(", ")}))
    game = read_record(tmp_path / "game.yaml", library)
    lines = [(*map(game.engine.parse, case[it].split(", ")), End()) for it in ("played", "better")]
    view = reviewing.view_before(game, len(game.steps))
    found = Comparison(Planner(game.engine, Style(1)), view, *lines).explain(case["cost"], 0, case["samples"])
    said = " ".join(it.text for it in found.findings)
    assert case["says"] in said and case["not"] not in said
    assert sum(it.cost for it in found.findings) > case["cost"] / 2


def test_a_party_that_flees_from_every_boss_is_told_why(library):
    game = played(library, "easy")
    party = game.position.parties[0]
    party.fights = tuple(replace(it, tier=None, found_lair=False) for it in party.fights)
    assert how_decided(game, 0, None) == [
        "The party fled from every boss, and missed 3 of the 3 lairs.",
        habit("lair")[1],
    ]


def test_a_sound_turn_is_praised_for_what_it_secures(library):
    coach, _engine, view, (_idle, better) = beside_the_last_lair(library, 8)
    assert coach.judge(view, better).reason.startswith("It makes sure of ")
