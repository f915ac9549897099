"""The JSON Schema agrees with the reader."""

import json

import pytest
import yaml

from game.folders import CONTENT
from game.packs.problems import BadFile
from game.playthrough.library import load_library
from tests.helpers import PROVING, ROOT, TESTS

jsonschema = pytest.importorskip(
    "jsonschema", reason="its compiled part does not load under Wine", exc_type=ImportError
)
SCHEMA = (ROOT / "docs" / "pack.schema.json").read_text("utf-8")
VALIDATOR = jsonschema.Draft202012Validator(json.loads(SCHEMA))


def errors(text):
    """As an editor sees it, with every key a text."""
    pack = json.loads(json.dumps(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))
    return [error.message for error in VALIDATOR.iter_errors(pack)]


def test_the_committed_schema_is_current(inkdice):
    assert inkdice("schema").out == SCHEMA, "run: inkdice schema > docs/pack.schema.json"
    VALIDATOR.check_schema(VALIDATOR.schema)


def test_the_shipped_content_and_the_test_packs_fit():
    for path in (*CONTENT.rglob("*.yaml"), PROVING, *(TESTS / "packs").glob("*.yaml")):
        assert errors(path.read_text("utf-8")) == [], path


def test_what_people_write_and_the_reader_takes_fits(write):
    text = """format: 1
powers:
bosses: {沼の主: {name: 1984, season: 1, weak_to: Rogue, reward: {}, solo_gems: [A]}}
heroes: {rogue: {replaces: true, name: {ja: 忍}, minion: x, colour: "#AA00FF", ability_level: 3, ability: {}}}
"""
    assert "沼の主" in load_library([write(text)]).ids("bosses")
    assert errors(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "items: {}",
        "format: 2",
        *(
            f"format: 1\n{mistake}"
            for mistake in (
                "power: {}",
                "items: {lute: {name: Lute, glroy: 1}}",
                "items: {lute: {glory: 1}}",
                "items: {my lute: {name: Lute}}",
                "items: {lute: {name: {fr: Luth}}}",
                "items: {lute: {name: Lute, glory: many}}",
                "items: {lute: {name: Lute, effect: {replaces: true}}}",
                "missions: {m: {name: M, count: {of: doors}, need: 1}}",
                "sheets: {s: {size: [13, 2], entrances: [a1]}}",
                "sheets: {s: {size: [3, 3], entrances: a1}}",
                "sheets: {s: {size: [3, 3], entrances: [a1], rooms: {a1: {loot: [gold]}}}}",
                "tracks: {gold: {most: 3}}",
            )
        ),
    ],
)
def test_a_mistake_is_refused_by_both(write, text):
    assert errors(text)
    with pytest.raises(BadFile):
        load_library([write(text)])
