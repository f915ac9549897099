"""Which packs mark a game as played by house rules."""

from datetime import datetime

import pytest
from msgspec.structs import replace

from game.packs.yaml.tree import parse
from game.packs.yaml.writer import to_yaml
from game.playthrough.records import RecordWriter
from game.rules.medals import Medals
from game.storage.statistics import totals
from game.storage.statistics.summary import summarise
from tests.helpers import from_text, new_dungeon, new_tensai, play_randomly


def edited(library, section, key, to=None, **changes):
    block = {section: {to or key: replace(library.section(section)[key], **changes)}}
    return library.under(parse(to_yaml(block), "pack.yaml"), ())


def summary(game):
    return summarise(game, "a.yaml", datetime.now())


@pytest.mark.parametrize(
    ("section", "key", "changes", "marked"),
    [
        ("rules", "dungeon", {"dice_used": 4}, True),
        ("tracks", "damage", {"glory": {}}, True),
        ("items", "crown", {"glory": 40}, True),
        ("powers", "smith", {"to": "tinker"}, True),
        ("bosses", "dragon", {"solo_gems": ("a",)}, True),
        ("dungeons", "open-gate", {"medals": Medals(1, 2, 3)}, True),
        ("rules", "dungeon", {}, False),
        ("items", "crown", {"name": "Couronne"}, False),
        ("dungeons", "open-gate", {"to": "my-gate", "walls": ()}, False),
        ("rules", "tensai", {"overtime": 1}, False),
    ],
)
def test_only_a_change_to_what_is_played_marks_a_dungeon_game(library, section, key, changes, marked):
    game = new_dungeon(edited(library, section, key, **changes), dungeon="open-gate")
    assert summary(game).marks == (("house-rules",) if marked else ())


def test_a_new_dungeon_or_army_is_no_house_rule_but_tensais_rules_are(library):
    armies = [["d6", "d8"]] * 2
    assert summary(new_dungeon(library, dungeon="proving-1")).marks == ()
    own = summary(new_tensai(edited(library, "armies", "duel", "mine", dice=("d6", "d8")), armies))
    assert (own.id, own.marks) == ("mine", ())
    assert summary(new_tensai(edited(library, "rules", "tensai", overtime=1), armies)).marks == (
        "house-rules",
    )


def test_house_rules_win_bronze_at_most_and_no_best_even_once_the_pack_is_gone(library):
    game = play_randomly(new_dungeon(edited(library, "rules", "dungeon", half_glory=99), dungeon="open-gate"))
    assert game.result.scores[0] >= library.section("dungeons")["open-gate"].medals.gold
    for played in (game, from_text(RecordWriter(game).text(), library)):
        assert (summary(played).medal, totals.bests([summary(played)])) == ("bronze", {})
