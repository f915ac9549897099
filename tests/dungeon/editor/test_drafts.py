"""The editor without its screens."""

import errno
import os
import random
import shutil
from contextlib import suppress

import pytest

from game import folders
from game.dungeon.editor.drafts import edits
from game.dungeon.editor.drafts.checked_draft import CheckedDraft
from game.dungeon.editor.drafts.counts import Tally, tallies
from game.dungeon.editor.drafts.draft import blank, bosses_by_season, card_for, copy_of, fitted
from game.dungeon.editor.drafts.draft_file import KeptDraft
from game.dungeon.editor.drafts.open_draft import OpenDraft
from game.dungeon.rules.rulebook import book_of
from game.dungeon.rules.schema import BOSSES, Contents, Minion
from game.packs.yaml.tree import parse
from game.packs.yaml.writer import to_yaml
from game.playthrough.library import load_library, shipped_library
from game.rules.medals import Medals
from game.rules.setups import Refused
from game.storage.packs.export import export
from game.storage.packs.pack_folder import load_pack_folder
from game.storage.player_files import PlayerFiles
from tests.helpers import SAMPLES, new_dungeon, play_randomly


def desk_with(draft=None, files=None):
    library = load_pack_folder().library
    return OpenDraft(library, files or PlayerFiles(), draft or blank(library, 6, 7))


def save(opened, as_new=False):
    opened.save((paths := []).append, as_new)
    opened.packs_changed(load_pack_folder().library)
    return paths[0]


def trap(opened, cell):
    opened.change(edits.stamp_trap(opened.draft, [cell]))


def traps(draft):
    return [name for name, holds in draft.sheet.rooms.items() if holds.trap]


@pytest.mark.parametrize("format", [1, 2])
def test_each_format_of_a_draft_opens(format):
    shutil.copy(SAMPLES / f"draft-format-{format}.json", folders.draft())
    draft = desk_with().draft
    assert (draft.card.name, draft.sheet.size, draft.card.walls) == ("The Mill", (4, 3), ("a2-b2",))
    assert draft.sheet.rooms["b1"] == Contents(Minion("rogue", 4), gem="a")


def test_a_kept_draft_with_a_tunnel_off_its_sheet_is_set_aside():
    text = (SAMPLES / "draft-format-1.json").read_text("utf-8")
    folders.draft().write_text(text.replace('["a1","d3"]', '["a1","d9"]'), "utf-8")
    assert not desk_with().resumed
    assert any("d9" in path.read_text("utf-8") for path in folders.home().rglob("*draft*"))


def test_a_damaged_draft_gives_way_to_its_spare():
    opened = desk_with()
    opened.change(edits.stamp_trap(opened.draft, [(0, 0)]))
    folders.draft().write_bytes(folders.draft().read_bytes()[:90])
    assert desk_with().draft == opened.draft


def test_saving_again_writes_over_its_own_pack_even_after_an_undo():
    opened = desk_with()
    opened.change(edits.stamp_trap(opened.draft, [(0, 0)]))
    first = save(opened)
    assert "      a1: {trap: true}\n" in first.read_text("utf-8")
    opened.undo()
    assert not opened.saved
    assert (save(opened), opened.saved, "trap" in first.read_text("utf-8")) == (first, True, False)
    assert desk_with().saved_dungeons()[0].pack.id == first.stem


def test_it_writes_over_no_pack_that_it_did_not_write():
    folders.packs().mkdir()
    (theirs := folders.packs() / "my-dungeon.yaml").write_text("format: 1\n")
    opened = desk_with()
    ours = save(opened)
    ours.write_text(changed := ours.read_text("utf-8") + "# by hand\n", "utf-8")
    assert opened.saved_dungeons() == []
    assert save(opened) not in (theirs, ours)
    assert (theirs.read_text(), ours.read_text("utf-8")) == ("format: 1\n", changed)
    assert not load_pack_folder().skipped


@pytest.mark.parametrize("name", ["a: b # c", "null", "12", "灯台", "'{x}\"", "../con"])
def test_any_name_stays_text(name):
    opened = desk_with()
    opened.change(edits.with_card(opened.draft, name=name, story=name))
    path = save(opened)
    card = opened.library.section("dungeons")[path.stem]
    assert (card.name, card.story, path.parent) == (name, name, folders.packs())


def test_a_wall_that_is_drawn_over_passes_between_sheet_and_card():
    edge = [((0, 0), (0, 1))]
    draft = edits.toggle_edges(blank(shipped_library(), 3, 3), "wall", edge)
    carded = edits.toggle_edges(draft, "card-wall", edge)
    assert (carded.sheet.walls, carded.card.walls) == ((), ("a1-a2",))
    assert edits.toggle_edges(carded, "wall", edge) == draft


def test_a_card_cannot_change_its_sheet():
    draft = card_for(shipped_library(), "old-keep")
    with pytest.raises(Refused, match="start from a copy"):
        edits.stamp_trap(draft, [(2, 1)])
    assert edits.erase_edges(draft, [((0, 0), (0, 1))]) == draft


def test_a_card_for_a_sheet_of_ones_own_guards_it_and_is_exported_with_it():
    opened = desk_with()
    sheet = save(opened).stem
    two = edits.with_card(card_for(opened.library, sheet), name="Two")
    opened.begin(KeptDraft(edits.move_boss(two, "minotaur", (0, 6))))
    key = (pack := save(opened)).stem
    alone = load_library([export(pack, load_pack_folder().loaded).path])
    assert play_randomly(new_dungeon(alone, dungeon=key)).result

    opened.begin(opened.saved_dungeons()[-1])
    opened.change(edits.toggle_edges(opened.draft, "water", [((0, 5), (0, 6)), ((0, 6), (1, 6))]))
    with pytest.raises(Refused, match=r"On the card Two.*a7 cannot be reached"):
        save(opened)


def test_a_draft_outlives_the_pack_that_lent_its_sheet():
    opened = desk_with()
    lender = save(opened)
    opened.begin(KeptDraft(card_for(opened.library, lender.stem)))
    lent = lender.read_bytes()
    lender.unlink()
    again = desk_with()
    assert (again.draft.borrowed, again.checked.remarks) == (False, [])
    again.change(edits.with_card(again.draft, name="Two"))
    lender.write_bytes(lent)
    assert desk_with().draft.borrowed


def test_two_windows_on_one_draft_keep_both_drafts_and_both_dungeons():
    first = desk_with()
    trap(first, (0, 0))
    original = save(first)
    one, other = desk_with(), desk_with()
    trap(one, (1, 0))
    trap(other, (2, 0))
    assert [traps(kept.draft) for kept in one.drafts()] == [["a1", "c1"], ["a1", "b1"]]
    assert save(one) == original != save(other)
    saved = [traps(kept.draft) for kept in desk_with().saved_dungeons()]
    assert (saved, desk_with().drafts()) == ([["a1", "c1"], ["a1", "b1"]], [])


def test_starting_another_draft_keeps_one_that_was_drawn_on_and_no_other():
    opened = desk_with()
    for size in (3, 4, 5):
        opened.begin(KeptDraft(blank(opened.library, size, size)))
        if size == 3:
            trap(opened, (0, 0))
    assert [kept.draft.sheet.size for kept in desk_with().drafts()] == [(3, 3)]


def test_saving_over_a_dungeon_keeps_a_copy_and_saving_as_new_keeps_it_in_play():
    opened = desk_with()
    former = (path := save(opened)).read_bytes()
    trap(opened, (0, 0))
    assert save(opened) == path
    assert [copy.read_bytes() for copy in folders.replaced_packs().iterdir()] == [former]
    trap(opened, (1, 0))
    assert save(opened, as_new=True) != path
    assert [traps(kept.draft) for kept in opened.saved_dungeons()] == [["a1", "b1"], ["a1"]]


def test_a_draft_and_a_save_that_a_full_disk_refused_outlast_the_editor(monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "full")

    files, paths = PlayerFiles(), []
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        trap(opened := desk_with(files=files), (0, 0))
        opened.save(paths.append)
        assert (opened.kept, paths, traps(desk_with(files=files).draft)) == (False, [], ["a1"])
    files.queue.update(3)
    assert (desk_with().saved, traps(desk_with().draft), len(paths)) == (True, ["a1"], 1)


def test_a_boss_whose_pack_has_a_typo_comes_back_when_that_is_mended():
    giant = shipped_library()[BOSSES]["giant"]
    folders.packs().mkdir()
    text = to_yaml({"format": 1, "bosses": {"serpent": giant}})
    (pack := folders.packs() / "serpent.yaml").write_text(text, "utf-8")
    opened = desk_with()
    rivals = bosses_by_season(opened.library)[giant.season]
    opened.change(edits.choose_boss(opened.draft, "serpent", rivals))
    lairs = opened.draft.card.bosses

    pack.write_text(text.replace("season", "saeson"), "utf-8")
    trap(opened := desk_with(), (0, 0))
    with pytest.raises(Refused, match="No pack in play has serpent"):
        save(opened)
    chosen = edits.choose_boss(opened.draft, rivals[0], rivals)
    assert CheckedDraft(fitted(chosen, opened.library), opened.library).mistakes == []

    pack.write_text(text, "utf-8")
    assert (desk_with().draft.card.bosses, traps(desk_with().draft)) == (lairs, ["a1"])


def test_medals_go_into_a_pack_only_for_the_map_that_they_were_set_for():
    opened = desk_with(copy_of(shipped_library(), "open-gate"))

    def has_medals():
        return "medals" in save(opened).read_text("utf-8")

    opened.change(edits.with_card(opened.draft, name="Renamed"))
    assert has_medals()
    opened.change(edits.move_boss(opened.draft, next(iter(opened.draft.card.bosses)), (0, 0)))
    assert not has_medals()
    opened.undo()
    assert has_medals()
    opened.redo()
    opened.change(edits.set_medals(opened.draft, Medals(1, 2, 3)))
    assert has_medals()


def test_mistakes_and_warnings_have_their_places():
    library = shipped_library()
    draft = edits.join_hall(blank(library, 6, 7), [(0, 0), (0, 1), (1, 1)])
    (bent,) = CheckedDraft(draft, library).remarks
    assert (bent.mistake, set(bent.cells)) == (True, {(0, 0), (0, 1), (1, 1)})

    far = edits.with_sheet(edits.move_boss(blank(library, 12, 12), "minotaur", (11, 11)), entrances=("a1",))
    late, rich = CheckedDraft(edits.set_medals(far, Medals(1, 2, 900)), library).remarks
    assert (late.mistake, late.cells, "Minotaur" in late.text) == (False, ((11, 11),), True)
    assert "900" in rich.text


def test_the_usual_counts_follow_the_size():
    library = shipped_library()
    copy, double = copy_of(library, "open-gate"), blank(library, 12, 7)
    assert tallies(copy.sheet, copy.card)["minion"] == Tally(12, 12, 12)
    assert tallies(double.sheet, double.card)["minion"] == Tally(0, 24, 24)


def test_whatever_is_drawn_is_a_mistake_only_if_check_would_say_so():
    library, chance = shipped_library(), random.Random(4)
    draft, kinds = blank(library, 4, 4), set()
    for step in range(240):
        columns, rows = draft.sheet.size
        a, b = ((chance.randrange(columns), chance.randrange(rows)) for _ in range(2))
        beside = (min(a[0] + 1, columns - 1), a[1])
        change, *arguments = chance.choice(
            [
                (edits.toggle_edges, chance.choice(["wall", "water", "card-wall"]), [(a, beside)]),
                (edits.stamp_minion, [a], Minion("rogue", 4)),
                (edits.stamp_trap, [a, b]),
                (edits.stamp_loot, [a], "half"),
                (edits.stamp_gem, a, chance.choice(["a", None])),
                (edits.erase_rooms, [a]),
                (edits.toggle_entrances, [a]),
                (edits.join_hall, [a, chance.choice([b, beside])]),
                (edits.toggle_tunnel, a, b),
                (edits.move_boss, chance.choice(list(draft.card.bosses)), a),
                (edits.resize, chance.randint(1, 5), chance.randint(2, 5)),
            ]
        )
        with suppress(Refused):
            draft = change(draft, *arguments)
        checked = CheckedDraft(draft, library)
        kinds.add(bool(checked.mistakes))
        if step % 8 == 0:
            write_to = folders.packs() / "drawn.yaml"
            write_to.parent.mkdir(exist_ok=True)
            write_to.write_text(checked.text, "utf-8")
            assert bool(load_pack_folder().skipped) == bool(checked.mistakes)
            read = book_of(library.under(parse(checked.text, "drawn"), decks=()), checked.key)
            assert (read.sheet, read.dungeon) == (checked.book.sheet, checked.book.dungeon)
    assert kinds == {True, False}
