"""What `check` says of packs that load, and whose line it blames for those that do not."""

import pytest

from game import folders
from game.packs import files
from game.storage.packs.pack_folder import load_pack_folder

SEASON = "seasons: {4: {last_round: 10, flee_glory: 0, tiers: [{strength: 1, glory: 1, damage: 1}]}}"
SLOW = "traits: {t: {name: t, kinds: [d6], faces: [94, 95, 96, 97, 98, 99]}}"
HERO = "{replaces: true, name: W, minion: Orc, colour: '#c4503c', ability_level: 7, ability: {}}"


def put(folder, name, text):
    folder.mkdir(parents=True, exist_ok=True)
    (path := folder / f"{name}.yaml").write_text(f"format: 1\n{text}\n", "utf-8")
    return path


def dungeon(golem="a2", giant="a3", lich="a4", more="", entrances="a1", key="d"):
    bosses = f"{{golem: {golem}, giant: {giant}, lich: {lich}}}"
    return (
        f"sheets: {{{key}: {{size: [12, 12], entrances: [{entrances}]}}}}\n"
        f"dungeons: {{{key}: {{sheet: {key}, bosses: {bosses}{more}}}}}"
    )


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (dungeon(golem="h12"), 3, "golem is 19 steps away"),
        (dungeon(more=", medals: {bronze: 50, silver: 80, gold: 120}"), 3, "medal of 120"),
        (f"{SLOW}\narmies: {{x: {{name: X, dice: [d6 t, d6 t]}}}}", 3, "never due"),
        (
            f"{SLOW}\narmies: {{x: {{name: X, dice: [d6, d6], sides: [{{dice: [d6, d6 t]}}]}}}}",
            3,
            "never due",
        ),
        ("missions: {m: {name: M, count: {of: gems}, need: 11}}", 2, "the most is 10"),
        ("missions: {m: {name: M, count: {of: heroes, level: 7}, need: 1}}", 2, "the most is 0"),
        ("missions: {m: {name: M, count: {of: corners}, need: 5}}", 2, "the most is 4"),
        (f"heroes: {{warrior: {HERO}}}", 2, "the most is 6"),
        ("tracks: {potions: {replaces: true, most: 12, bonuses: {13: {gem: 1}}}}", 2, "the most is 12"),
        (
            SEASON.replace("4: {", "3: {replaces: true, ").replace("1, glory: 1", "99, glory: 9"),
            2,
            "reach 99",
        ),
        ("tracks: {gems: {replaces: true, most: 1}}", 2, "'gems' does not go with"),
        ("fields: {saucer: {name: Saucer, across: 20}}", 2, "no army fits"),
        (
            f"armies: {{x: {{name: X, usual_for: [4], dice: [{'d4, ' * 31}], options: {{table: 900}}}}}}",
            2,
            "4 sides",
        ),
    ],
)
def test_a_warning_is_at_the_line_of_the_player_and_no_error(inkdice, tmp_path, text, line, cause):
    ran = inkdice("check", path := put(tmp_path, "a", text))
    assert (ran.status, ran.out) == (0, f"{path}: loads, with one warning\n")
    assert ran.err.startswith(f"{path}:{line}: warning: ")
    assert cause in ran.err


def test_lairs_that_are_each_near_but_far_from_each_other(inkdice, tmp_path):
    walls = ", ".join(f"f{row}-g{row}" for row in range(1, 13))
    path = put(tmp_path, "a", dungeon(lich="l2", more=f", walls: [{walls}]", entrances="a1, l1"))
    assert "no one walk" in inkdice("check", path).err


@pytest.mark.parametrize(
    "text",
    [
        dungeon(golem="g12"),
        f"{SLOW}\narmies: {{x: {{name: X, dice: [d6 t, d6], options: {{beat_limit: 0}}}}}}",
    ],
)
def test_what_can_just_be_done_gets_no_warning(inkdice, tmp_path, text):
    assert inkdice("check", put(tmp_path, "a", text))[::2] == (0, "")


@pytest.mark.parametrize(
    "text",
    [
        SEASON,
        "sheets: {old-keep: {replaces: true, size: [1, 1], entrances: [a1]}}",
        "bosses: {golem: {replaces: true, name: G, season: 2, weak_to: rogue, reward: {}}}",
        "traits: {doubled: {replaces: true, name: doubled, kinds: [d4]}}",
    ],
)
def test_a_pack_that_breaks_others_gets_one_message_at_its_own_line(inkdice, tmp_path, text):
    for n in range(6):
        put(tmp_path, f"{n}", f"{dungeon(key=f'd{n}')}\npowers: {{p{n}: {{name: P, effect: {{}}}}}}")
    bad = put(tmp_path, "3-bad", text)
    ran = inkdice("check", tmp_path)
    assert (ran.status, [line.partition(": ")[0] for line in ran.err.splitlines()]) == (1, [f"{bad}:2"])


@pytest.mark.parametrize("text", [SEASON, "[", dungeon(golem="z9"), dungeon(key="d1")])
def test_one_bad_pack_has_no_other_read_more_than_twice(monkeypatch, text):
    sound = [put(folders.packs(), f"{n}", dungeon(key=f"d{n}")) for n in range(10)]
    bad, read, parse = put(folders.packs(), "5-bad", text), [], files.parse
    monkeypatch.setattr(files, "parse", lambda text, file: read.append(file) or parse(text, file))
    folder = load_pack_folder()
    assert (folder.loaded, list(folder.skipped)) == (sound, [bad])
    assert max(map(read.count, read)) == 2


def test_the_later_name_wins_a_house_rule_and_that_is_said(inkdice, driver):
    two, ten = (
        put(folders.packs(), f"{n}-crown", f"items: {{crown: {{replaces: true, name: C, glory: {n}}}}}")
        for n in (2, 10)
    )
    ran = inkdice("check", folders.packs())
    assert (ran.status, ran.err.startswith(f"{ten}:2: "), f"{two}:2" in ran.err) == (0, True, True)
    listed = driver.app.pack_manager.show()
    driver.settle()
    driver.click("read-again")
    assert driver.app.library.section("items")["crown"].glory == 2
    assert (listed.rows[0].pack, "2-crown.yaml:2, which is read later" in listed.rows[0].words) == (ten, True)


def test_a_very_long_name_prints(inkdice, tmp_path):
    long = HERO.replace("name: W", f"name: {'The Grand Champion ' * 100}")
    pack = put(tmp_path, "a", f"heroes: {{warrior: {long}}}")
    assert inkdice("print", "open-gate", "--pack", pack, "-o", tmp_path / "a.pdf").status == 0
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
