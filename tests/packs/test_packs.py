from pathlib import Path

import pytest

from game.packs.problems import BadFile
from game.playthrough.library import load_library
from game.words import local
from game.words.catalogue import choose_language
from tests.helpers import AKI, line_of, new_dungeon, play, play_randomly

CELLAR = Path(__file__).with_name("cellar.yaml").read_text("utf-8")
CROWN = "format: 1\nitems:\n  crown:\n    name: Tin Crown\n    glory: 1\n"


def problems(*packs):
    with pytest.raises(BadFile) as bad:
        load_library(packs)
    return bad.value.problems


def test_a_new_power_mission_boss_and_sheet_need_no_python(write):
    game = play(
        new_dungeon(load_library([write(CELLAR)]), (AKI, AKI), dungeon="cellar-1"),
        "missions stroll gems-4 items-4, deal elite rooms cartographer seer, keep elite cartographer, end,"
        "deal rim rows scout noble, keep rim scout, end,"
        "roll 1 1 1 5 6 0, 5 move, go a1, go a2, go c4, 1 level warrior, 1 level warrior, end,"
        "1 move, stop, 1 move, stop, 1 move, stop, end",
    )
    party = game.position.parties[0]
    assert (party.gems, party.missions) == (1, (("stroll", 4),))
    idle = "1 move, stop, 1 move, stop, 1 move, stop, end"
    play(game, f"roll 1 1 1 5 6 0, 1 level warrior, 5 move, stop, 6 move, stop, end, {idle}")
    # Strength 7 + 1 + 1 beats the Rat King, whose gem is the party's second.
    party = play(game, f"roll 1 1 1 5 6 0, {idle}, {idle}, craft crown, end").position.parties[0]
    assert (party.boss_glory, party.gems) == (2, 2)
    assert play_randomly(game).position.round == 8


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("powers:", "power:", "did you mean 'powers'"),
        ("glory: -1", "glroy: -1", "did you mean 'glory'"),
        ("glory: -1", "name: Twice", "repeated from line 4"),
        ("glory: -1", "glory: lots", "whole number"),
        ("ja: 地図師", "jp: 地図師", "en, ja"),
        ("when: room", "when: rooom", "did you mean 'room'"),
        ("every: 2", "every: 0", "too small"),
        ("{of: rim}", "{of: rim, level: 2}", "only heroes and minions"),
        ("{of: rim}", "{of: heroes}", "needs a 'level'"),
        ("weak_to: rogue", "weak_to: rouge", "did you mean 'rogue'"),
        ("size: [3, 4]", "size: [13, 4]", "the most is 12"),
        ("entrances: [a1]", "entrances: [d1]", "not on this sheet"),
        ("entrances: [a1]", "entrances: a1", "expected a list"),
        ("[[a2, c4]]", "[[b3, c3]]", "two different rooms"),
        ("[[b3, c3]]", "[[b3, c1]]", "joined side to side"),
        ("[[b3, c3]]", "[[b3, c3], [b4, c4]]", "share 2 edges"),
        ("[a1-b1]", "[a1-b2]", "not neighbours"),
        ("[a1-b1]", "[a1]", "is no edge"),
        ("[a1-b1]", "[b3-c3]", "one hall"),
        ("[a1-b1]", f"[{'a1-b1, ' * 289}]", "the most is 288"),
        ("c2: {trap", "c3: {trap", "first cell, b3"),
        ("gem: A}", "trap: true}", "a minion and a trap"),
        ("loot: [level]", "gem: a", "gem A is already in b2"),
        ("sheet: cellar", "sheet: celar", "did you mean 'cellar'"),
        ("lich: a4", "litch: a4", "did you mean 'lich'"),
        (", lich: a4", "", "season 3 needs one boss"),
        ("lich: a4", "lich: a2", "another boss's lair"),
    ],
    ids=lambda text: text[:24],
)
def test_one_mistake_is_one_problem_on_its_line(write, old, new, cause):
    path = write(CELLAR.replace(old, new))
    [problem] = problems(path)
    assert problem[:2] == (str(path), line_of(CELLAR, old))
    assert cause in problem.cause


def test_every_problem_is_listed_a_walled_in_lair_too(write):
    text = (
        CELLAR.replace("glory: -1", "glroy: -1")
        .replace("a1-b1", "a1-c1")
        .replace("hero: rogue", "hero: thief")
    )
    found = problems(write(text.replace("[a3-a4]", "[a3-a4, a4-b4]")))
    assert [problem.line for problem in found] == [
        line_of(text, part) for part in ("glroy", "a1-c1", "thief", "lich: a4")
    ]
    assert "cannot be reached without items" in found[-1].cause


def test_a_flood_of_problems_is_cut_short(write):
    items = "".join(f"  i{n}: {{name: I}}\n" for n in range(1000))
    found = problems(write(f"format: 1\nitems:\n{items}"))
    assert (len(found), found[-1].cause) == (201, "too many problems; reading stopped here")


def test_an_id_is_defined_twice_only_by_replacing(write):
    [problem] = problems(write(CROWN))
    assert problem.line == 3
    assert "items.yaml" in problem.cause
    assert load_library([write(CROWN + "    replaces: true\n")]).section("items")["crown"].glory == 1


def test_a_misspelt_replacement_does_not_become_a_new_card(write):
    [problem] = problems(write(CROWN.replace("crown", "crwon") + "    replaces: true\n"))
    assert "did you mean 'crown'" in problem.cause


def test_a_folder_is_one_pack_whose_files_may_refer_to_each_other(write):
    rest, card = CELLAR.split("dungeons:")
    write(f"format: 1\ndungeons:{card}", "pack/a.YML")
    write("not: [yaml", "pack/.hidden/b.yaml")
    write("notes", "pack/readme.txt")
    folder = write(rest, "pack/deeper/z.yaml").parents[1]
    assert "cellar-1" in load_library([folder, folder / "a.YML"]).ids("dungeons")


def test_aliases_may_share_a_value(write):
    text = "format: 1\nitems:\n  lute: &plain {name: Lute}\n  harp: *plain\n"
    assert load_library([write(text)]).section("items")["harp"].name == "Lute"


def test_tags_run_nothing(write):
    text = "format: 1\nitems:\n  lute: {name: !!python/name:builtins.print Lute}\n"
    assert load_library([write(text)]).section("items")["lute"].name == "Lute"


def test_dice_whose_rolls_would_never_stand_are_refused(write):
    faces = ", ".join(f"{digit}: skull" for digit in "abcdef")
    white = f"name: w, count: 3, colour: '#ffffff', faces: {{{faces}}}, replaces: true"
    text = f"format: 1\ndice:\n  white: {{{white}}}\n"
    assert ["hardly any roll" in problem.cause for problem in problems(write(text))] == [True]


def test_names_fall_back_to_english():
    choose_language("ja")
    assert [local(name) for name in ({"en": "a", "ja": "あ"}, {"en": "a"}, "b")] == ["あ", "a", "b"]
