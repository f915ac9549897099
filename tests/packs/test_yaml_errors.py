"""A typing slip is told once, at its own line, with what to do."""

import pytest

from game.packs.problems import BadFile
from game.playthrough.library import load_library

PACK = """\
format: 1
items:
  lamp:
    name: Lamp
    glory: 2
    effect: {always: {steps: 1}}
  rope:
    name: "Rope"
sheets:
  hut:
    size: [2, 2]
    entrances:
      - a1
      - a2
"""
SPACE, QUOTES, INDENT, STEP = "space after the colon", "in quotes", "plain spaces", "out of step"


@pytest.mark.parametrize(
    ("old", "new", "line", "remedy"),
    [
        ("glory: 2", "glory:2", 5, "'glory: 2'"),
        ("name: Lamp", "name:Lamp", 4, SPACE),
        ("name: Lamp", "name:魔法の ランプ", 4, SPACE),
        ("name: Lamp\n    glory: 2", "name:Lamp\n\n    glory:2", 4, SPACE),
        ('name: "Rope"', 'name:"Rope"', 8, SPACE),
        ("format: 1", "format:1", 1, SPACE),
        ("steps: 1", "steps:1", 6, SPACE),
        ("name: Lamp", "name: {en:Lamp, ja: 灯}", 4, SPACE),
        ("size: [2, 2]", "size:[2, 2]", 11, SPACE),
        ("effect: {", "effect:{", 6, SPACE),
        ("name: Lamp", "name: Lamp: lit", 4, '"Lamp: lit"'),
        ("name: Lamp", "name: Lamp:", 4, QUOTES),
        ("name: Lamp", "name: “Lamp: lit”", 4, QUOTES),
        ("name: Lamp", "name: @home", 4, QUOTES),
        ("name: Lamp", "name: %s lamp", 4, QUOTES),
        ("name: Lamp", "name: *Lamp*", 4, QUOTES),
        ("name: Lamp", "name: - Lamp -", 4, QUOTES),
        ("name: Lamp", "name: [Old] Lamp", 4, QUOTES),
        ("name: Lamp", "name: [Old]", 4, QUOTES),
        ("name: Lamp", 'name: "Old" Lamp', 4, QUOTES),
        ("name: Lamp", "name: 'Aki's lamp'", 4, QUOTES),
        ("name: Lamp", "name: {en: Lamp: lit}", 4, "quotes"),
        ("name: Lamp", "name: #1 Lamp", 4, QUOTES),
        ("name: Lamp", 'name: "Lamp', 4, "not closed"),
        ("name: Lamp", "name: 'Lamp", 4, "not closed"),
        ("name: Lamp", 'name: "C:\\lamp"', 4, "single quotes"),
        ("    ", "\xa0" * 4, 4, INDENT),
        ("  ", "\xa0\xa0", 3, INDENT),
        ("  ", "\xa0 ", 3, INDENT),
        ("  ", " \xa0", 3, INDENT),
        ("  ", "\u3000", 3, INDENT),
        ("  ", "\u2003", 3, INDENT),
        ("  ", "\t", 3, INDENT),
        ("    glory", "  \xa0\xa0glory", 5, INDENT),
        ("    glory", "\u3000\u3000glory", 5, INDENT),
        ("    glory", "    \u200bglory", 5, INDENT),
        ("      - a2", "\xa0\xa0\xa0\xa0\xa0\xa0- a2", 14, INDENT),
        ("    glory", "   glory", 5, STEP),
        ("    glory", "     glory", 5, STEP),
        ("    name: Lamp", "     name: Lamp", 4, STEP),
        ("    name: Lamp", "   name: Lamp", 4, STEP),
        ("  rope", " rope", 7, STEP),
        ("glory: 2", "glory 2", 5, "with a colon"),
        ("name: Lamp", "name Lamp", 4, "with a colon"),
        ("  lamp:", "  lamp", 3, "with a colon"),
        ("  rope:", "  rope", 7, "with a colon"),
        ("items:", "// mine\nitems:", 2, "note with #"),
        ("glory: 2", "glory = 2", 5, "'glory: 2'"),
        ("glory: 2", "glory; 2", 5, "'glory: 2'"),
        ("name: Lamp", "name：Lamp", 4, "plain ':'"),
        ("  lamp:", "  lamp：", 3, "plain ':'"),
        ("steps: 1", "steps：1", 6, "plain ':'"),
        ("[2, 2]", "[2、2]", 11, "plain ','"),
        ("[2, 2]", "［2, 2］", 11, "plain '['"),
        ("[2, 2]", "[2, 2］", 11, "plain ']'"),
        ("[2, 2]", "[2, 2", 11, "] is missing"),
        ("1}}", "1}", 6, "} is missing"),
        ("1}}", "1}}}", 6, "closing bracket"),
        ("steps: 1", "steps: 1 brew: 1", 6, "comma"),
        ("- a2", "-a2", 14, "after the dash"),
        ("- a1", "-a1", 13, "after the dash"),
        ("- a2", "・a2", 14, "plain '-'"),
    ],
)
def test_a_slip(write, old, new, line, remedy):
    with pytest.raises(BadFile) as bad:
        load_library([write(PACK.replace(old, new))])
    [problem] = bad.value.problems
    assert (problem.line, remedy in problem.cause) == (line, True), problem


def test_odd_spaces_that_do_no_harm_are_still_taken(write):
    typed = PACK.replace("name: Lamp", "\u3000name: Old\n      \u3000lamp")
    assert load_library([write(typed)]).section("items")["lamp"].name == "Old \u3000lamp"


def test_the_remedy_is_in_the_language_of_the_player(inkdice, write):
    told = inkdice("check", write(PACK.replace("Lamp", "Lamp: lit")), "--lang", "ja").err
    assert ":4: " in told
    assert "引用符" in told
