"""A text is read as it was typed, or the player is told why not."""

import re
import string
from pathlib import Path

import pygame
import pytest

from game.folders import CONTENT
from game.packs.files import read_packs
from game.packs.library import Library
from game.packs.notices import collect_notices
from game.packs.problems import BadFile
from game.packs.yaml.reader import Reader
from game.packs.yaml.tree import parse
from game.playthrough.library import load_library, pack_schema
from game.playthrough.records import read_record

LAMP = "format: 1\nitems:\n  lamp:\n    name: {}\n    glory: 2 #cheap\n"


def read(typed):
    """The name that is read, if any, and all that the player is told."""
    library = Library(pack_schema())
    with collect_notices() as told:
        try:
            told += library.add(parse(LAMP.format(typed), "lamp.yaml"))
        except BadFile as bad:
            told += bad.problems
    lamp = library.section("items").get("lamp")
    return lamp and lamp.name, told


@pytest.mark.parametrize(
    "typed, name",
    [
        ("Squad #2", "Squad"),
        ("Room # 5", "Room"),
        ("第一班 #赤", "第一班"),
        ("&Co Ltd", "Ltd"),
        ("!Danger ahead", "ahead"),
        ("! Danger", "Danger"),
        ("!!Wow there", "there"),
    ],
)
def test_a_shortened_text_still_loads_and_the_advice_mends_it(typed, name):
    found, [notice] = read(typed)
    assert (found, notice.line) == (name, 4)
    assert notice.cause.startswith(f"read as '{name}'")
    assert read(re.search('".*"', notice.cause)[0]) == (typed, [])


@pytest.mark.parametrize(
    "typed",
    [
        "#1 Lamp",
        "&Co",
        "!Danger",
        "!Danger!",
        "*Star",
        "{en: Slow, but sure, ja: 遅い}",
        "{en: Slow, sure, steady}",
        "{en: 1,000 Steps}",
        "{en: Yes, ja}",
        "{en: Squad #2, ja: 二班}",
        "{ja: 二班, en: Squad # 2}",
    ],
)
def test_a_text_that_cannot_be_read_gets_one_error_that_advises_quotes(typed):
    name, told = read(typed)
    [problem] = set(told)
    assert (name, problem.line, "in quotes" in problem.cause) == (None, 4, True)


@pytest.mark.parametrize("shape", ["?Old lamp", "? Old lamp", "Old ?lamp", "Old? lamp", "Old lamp?"])
@pytest.mark.parametrize("in_braces", [False, True])
def test_no_sign_is_swallowed_in_silence(shape, in_braces):
    for sign in string.punctuation:
        text = shape.replace("?", sign)
        if in_braces and text.endswith(","):
            continue  # That comma is YAML's own.
        name, told = read(f"{{en: {text}}}" if in_braces else text)
        assert told or name == ({"en": text} if in_braces else text)
        assert all(it.line == 4 and re.search("quote|bracket", it.cause) for it in told), (text, told)


@pytest.mark.parametrize(
    "typed",
    ["Lamp # the old one", "Lamp  # 2 glory", '"Lamp" #old', "!!str Lamp", "{en: &a Lamp, ja: *a}", "C#2"],
)
def test_comments_and_anchors_that_are_meant_get_no_notice(typed):
    name, told = read(typed)
    assert (bool(name), told) == (True, [])


def test_nor_do_our_own_content_and_examples():
    docs = "".join(page.read_text("utf-8") for page in (Path(__file__).parents[2] / "docs").glob("*.md"))
    examples = re.findall(r"```yaml\n(.*?)```", docs, re.DOTALL)
    with collect_notices() as notices:
        assert not read_packs([CONTENT], Library(pack_schema()))
        for example in examples:
            Library(pack_schema()).add(parse(example, "example"))
    assert (len(examples) > 10, notices) == (True, [])


def test_check_counts_the_notice_as_a_warning(inkdice, write):
    ran = inkdice("check", path := write(LAMP.format("Squad #2")))
    assert (ran.status, ran.out) == (0, f"{path}: loads, with one warning\n")
    assert ran.err.startswith(f"{path}:4: read as 'Squad'")


def test_a_record_opens_with_a_notice_for_a_name_and_none_for_a_move(library, write):
    record = "format: 1\ngame: dungeon\ndungeon: open-gate #first\nplayers:\n- name: Player #2\nmoves:\n"
    with collect_notices() as notices:
        game = read_record(write(f"{record}- missions gems-4 traps-5 two-at-5 #easy\n"), library)
    assert (game.names, [notice.line for notice in notices]) == (["Player"], [5])


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_window_tells_of_it_too(driver, write, encoding):
    record = "format: 1\ngame: dungeon\ndungeon: open-gate\nplayers:\n- name: Player #2\n"
    driver.post(pygame.DROPFILE, file=str(write(record.encode(encoding))))
    assert '"Player #2"' in driver.window.scene.text


def test_a_merge_key_brings_in_what_is_not_written_beside_it(write):
    pack = """\
format: 1
items:
  lamp: &lamp {name: Lamp, glory: 2}
  rope: &rope {name: Rope, glory: 3, effect: {always: {steps: 1}}}
  torch: &torch {Name: Torch, <<: [*lamp, *rope]}
  flare: {<<: *torch, glory: 1}
"""
    items = load_library([write(pack)]).section("items")
    assert [(it.name, it.glory, it.effect) for it in (items["torch"], items["flare"])] == [
        ("Torch", 2, items["rope"].effect),
        ("Torch", 1, items["rope"].effect),
    ]


@pytest.mark.parametrize("value", ["lamp", "[lamp]", "[]", ""])
def test_a_merge_key_with_nothing_to_merge_is_named(value):
    with pytest.raises(BadFile, match="pack:2: the merge key <<"):
        parse(f"a: 1\n<<: {value}\n", "pack")


def test_in_quotes_it_is_a_plain_key():
    assert Reader().read(parse('"<<": 1', "file"), dict[str, int]) == {"<<": 1}
