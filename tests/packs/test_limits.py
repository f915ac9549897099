"""The limits, and files that are large or odd. `python -m tools.trials.file_limits` tries them in full."""

import difflib
import os
import random

import pytest

from game import folders
from game.packs.problems import BadFile, unknown
from game.packs.yaml.tree import parse
from game.playthrough import decks
from game.playthrough.library import load_library
from game.storage.packs.pack_folder import load_pack_folder
from game.tensai.rules.checks import MOST_IN_SECTION
from tools.trials import dense_packs, file_limits, odd_values

unix = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs pipes and links in a folder")


def test_only_aliases_are_held_to_200_000_values():
    assert parse(file_limits.aliased(200_000), "pack").size == 200_000
    with pytest.raises(BadFile, match="more than 200,000"):
        parse(file_limits.aliased(200_001), "pack")
    assert parse(f"- [{'a,' * 40_000}]\n" * 5, "pack").size > 200_000


def test_aliases_cannot_multiply_a_long_text():
    with pytest.raises(BadFile, match=":2: larger than 4 MB, with aliases"):
        parse(f"- &long {'x' * 5000}\n- [{'*long, ' * 1000}]", "pack")


@pytest.mark.parametrize(
    ("text", "most", "cause"),
    [
        (lambda n: f"items: {{lute: {{name: {'x' * n}}}}}", 2000, "longer than 2,000 characters"),
        (lambda n: f"armies: {{a: {{name: A, dice: [{'d6, ' * n}]}}}}", 60, "make 122 dice"),
        (
            lambda n: (
                f"traits: {{{', '.join(f'{key}: {{name: T}}' for key in 'abcdefg')}}}\n"
                f"armies: {{a: {{name: A, dice: [d6, d6 {' '.join('abcdefg'[:n])}]}}}}"
            ),
            6,
            "6 traits at most",
        ),
        (
            lambda n: (
                "sheets: {s: {size: [12, 12], entrances: [a1], rooms: {"
                + "".join(f"{'abcdefghijklm'[room // 12]}{room % 12 + 1}: {{}}, " for room in range(n))
                + "}}}"
            ),
            144,
            "the most is 144",
        ),
    ],
    ids=["text", "army", "traits", "rooms"],
)
def test_a_limit_from_both_sides(write, text, most, cause):
    load_library([write(f"format: 1\n{text(most)}")])
    with pytest.raises(BadFile, match=cause):
        load_library([write(f"format: 1\n{text(most + 1)}")])


@pytest.mark.parametrize("section", MOST_IN_SECTION)
def test_too_many_things_to_lay_out_are_refused(write, section):
    with pytest.raises(BadFile, match=f"'{section}' has .* the most is {MOST_IN_SECTION[section]:,}"):
        load_library([write(getattr(dense_packs, section)(MOST_IN_SECTION[section]))])


def test_cards_that_no_save_could_carry_are_refused(write, monkeypatch):
    monkeypatch.setattr(decks, "MOST_DECK_BYTES", 20_000)
    load_library([write(dense_packs.cards(20))])
    with pytest.raises(BadFile, match=":202: the cards take more"):
        load_library([write(dense_packs.cards(200))])


@pytest.mark.parametrize("slip", ["rcypt-1234-east", "crypt-1234-eats", "crypt1234-east"])
def test_a_suggestion_among_thousands_compares_few(monkeypatch, slip):
    compared, compare = [], difflib.get_close_matches

    def counting(word, choices, **options):
        compared.extend(choices)
        return compare(word, choices, **options)

    monkeypatch.setattr(difflib, "get_close_matches", counting)
    assert unknown("id", slip, [f"crypt-{n}-east" for n in range(3000)]).endswith("'crypt-1234-east'?")
    assert len(compared) <= 80


@unix
def test_pipes_devices_and_loops_in_a_folder_are_not_waited_for(write):
    folder = write("format: 1\n", "pack/folder.yaml/sound.yaml").parents[1]
    os.mkfifo(folder / "pipe.yaml")
    for link, target in (("null.yaml", os.devnull), ("self.yaml", "self.yaml"), ("loop", ".")):
        (folder / link).symlink_to(target)
    with pytest.raises(BadFile) as bad:
        load_library([folder])
    assert [problem.file for problem in bad.value.problems] == [
        str(folder / f"{name}.yaml") for name in ("null", "pipe", "self")
    ]
    folders.packs().mkdir()
    os.mkfifo(folders.packs() / "pipe.yaml")
    assert list(load_pack_folder().skipped) == [folders.packs() / "pipe.yaml"]


def test_an_extreme_value_is_refused_or_played(library):
    for record in odd_values.records(library):
        changes = random.Random(1).sample(list(odd_values.changes(record)), 25)
        assert {odd_values.is_played(record, change, library) for change in changes} == {True, False}
