"""Records and their results from a separate implementation, and a record that we once wrote."""

import json

import pytest

from tests.helpers import CASES, SAMPLES, shown


def assert_reaches(found, wanted, name):
    assert set(found["dice"]) == set(wanted["dice"]), name
    for id, die in wanted["dice"].items():
        for axis in "xy":
            assert found["dice"][id][axis] == pytest.approx(die.pop(axis), abs=0.1), (name, id)
    assert shown(found, wanted) == wanted, name


@pytest.mark.parametrize("folder", ["tensai", "encircled"])
def test_every_case_reaches_its_position(inkdice, folder):
    records = sorted((CASES / folder).glob("*.yaml"))
    expected = (CASES / folder / "expected.jsonl").read_text("utf-8").splitlines()
    ran = inkdice("replay", "--json", *records)
    assert (ran.status, ran.err) == (0, "")
    for record, found, wanted in zip(records, ran.out.splitlines(), expected, strict=True):
        assert_reaches(json.loads(found), json.loads(wanted), record.name)


def test_a_format_1_record_still_opens(inkdice):
    ran = inkdice("replay", "--json", SAMPLES / "tensai-format-1.yaml")
    expected = json.loads((SAMPLES / "tensai-format-1.json").read_text("utf-8"))
    assert json.loads(ran.out) == {**expected, "house_rules": [], "tips": {}}
