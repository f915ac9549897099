"""Records and their results from a separate implementation."""

import json

import pytest

from tests.helpers import CASES, PROVING, from_text, shown

# What each refusal must mention.
ILLEGAL = {
    "bonus-ignored": "bonus",
    "die-used-twice": "already used",
    "ends-early": "more di",
    "full-potion-track": "track is full",
    "gifts-on-one-hero": "different heroes",
    "over-water": "Water",
    "psion-twice": "trains with",
    "same-face": "repeated",
    "third-step": "No steps",
    "three-skulls": "3 skulls",
    "through-a-wall": "wall",
    "wrong-class": "or a clover",
    "wrong-colour": "trains with",
}


def test_every_case_reaches_its_position(inkdice):
    records = sorted((CASES / "dungeon").glob("*.yaml"))
    expected = (CASES / "dungeon" / "expected.jsonl").read_text("utf-8").splitlines()
    ran = inkdice("replay", "--json", "--pack", PROVING.parent, *records)
    assert (ran.status, ran.err) == (0, "")
    for record, found, wanted in zip(records, ran.out.splitlines(), map(json.loads, expected), strict=True):
        assert shown(json.loads(found), wanted) == wanted, record.name


@pytest.mark.parametrize("record", sorted((CASES / "illegal").glob("*.yaml")), ids=lambda path: path.stem)
def test_only_the_last_move_is_refused(inkdice, library, record):
    lines = record.read_text("utf-8").splitlines()
    moves = len(lines) - lines.index("moves:") - 1
    ran = inkdice("replay", "--pack", PROVING, record)
    assert (ran.status, ran.out) == (1, "")
    place = f"{record}:{len(lines)}: move {moves}, "
    assert ran.err.startswith(place)
    assert ILLEGAL[record.stem] in ran.err.removeprefix(place)
    assert len(from_text("\n".join(lines[:-1]), library).steps) == moves - 1
