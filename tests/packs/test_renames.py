"""A pack can give new names and pictures, which are no house rules."""

import pytest
from msgspec.structs import replace

from game.dungeon.rules.rulebook import book_of
from game.dungeon.sheet.layout import Layout
from game.dungeon.sheet.printed_map import printed_map
from game.packs.problems import BadFile
from game.packs.yaml.writer import to_yaml
from game.playthrough.house_rules import house_rules
from game.playthrough.library import load_library
from game.playthrough.records import RecordWriter
from tests.helpers import PROVING, from_text, new_dungeon


def rules_in(game):
    return house_rules(game.kind, game.setup, game.library)


@pytest.mark.parametrize("written", ["Mad", "{ja: 狂}", "{en: Mad, ja: 狂}"])
def test_a_new_name_changes_nothing_else_and_stays_in_the_record(write, library, written):
    old = library.section("powers")["berserker"]
    name = {"Mad": "Mad", "{ja: 狂}": {**old.name, "ja": "狂"}}.get(written, {"en": "Mad", "ja": "狂"})
    pack = write(f"format: 1\npowers: {{berserker: {{renames: true, name: {written}}}}}")
    game = from_text(RecordWriter(new_dungeon(load_library([PROVING, pack]))).text(), library)
    assert (game.library.section("powers")["berserker"], rules_in(game)) == (replace(old, name=name), [])


def test_replacing_with_only_a_name_still_blanks_the_card(write):
    game = new_dungeon(
        load_library([PROVING, write("format: 1\nitems: {crown: {replaces: true, name: Tin}}")])
    )
    assert (game.library.section("items")["crown"].glory, rules_in(game)) == (0, [("items", "crown")])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crwon: {renames: true, name: A}", "nothing to rename.*did you mean 'crown'"),
        ("crown: {renames: true, glory: 9}", "only names and pictures"),
        ("crown: {renames: true, replaces: true, name: A}", "do not go together"),
        ("crown: {name: A}", "or 'renames: true'"),
    ],
)
def test_a_slip_is_named(write, text, cause):
    with pytest.raises(BadFile, match=cause):
        load_library([write(f"format: 1\nitems: {{{text}}}")])


def test_minions_take_pictures(write, library):
    key = library.section("dungeons")["open-gate"].sheet
    sheet = library.section("sheets")[key]
    cell, room = next(it for it in sheet.rooms.items() if it[1].minion)
    rooms = sheet.rooms | {cell: replace(room, minion=replace(room.minion, picture="person-cat"))}
    text = to_yaml({"format": 1, "sheets": {key: replace(sheet, rooms=rooms)}})
    text = text.replace("    size:", "    replaces: true\n    size:")
    text += "heroes: {wizard: {renames: true, minion: Hare, minion_picture: person-rabbit}}"
    game = new_dungeon(load_library([write(text)]), dungeon="open-gate")
    game = from_text(RecordWriter(game).text(), library)
    drawn = str(printed_map(Layout(book_of(game.library, "open-gate"))))
    assert (drawn.count("person-cat"), "person-rabbit" in drawn, "minion-wizard" in drawn) == (1, True, False)
    assert rules_in(game) == []
