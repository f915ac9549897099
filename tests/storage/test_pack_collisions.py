"""A pack that arrives never takes one of the player's out of play unasked."""

import errno
import shutil
import zipfile
from pathlib import Path

import pygame
import pytest

from game import folders
from game.folders import CONTENT
from game.packs.files import pack_trees
from game.packs.library import Library
from game.packs.renaming import renamed
from game.packs.versions import definitions
from game.playthrough.library import pack_schema, problems_of
from game.storage import atomic_files
from game.storage.packs.moving import keep
from game.storage.packs.pack_folder import load_pack_folder
from game.ui.window import Window
from game.words import local
from tests.helpers import ROOT

pytestmark = pytest.mark.usefixtures("unpainted")

MINE, FRIENDS = (ROOT / "tests" / "packs" / f"same-id-{whose}.yaml" for whose in ("mine", "friends"))
BOTH = {"竜の洞窟": ("The Old Keep", "A Parting Gift"), "氷の塔": ("The Silver Mine", "Silver Fever")}


def put(path, text):
    """Write a pack as a file, a zip or a folder, as its name says."""
    text = text.read_text("utf-8") if isinstance(text, Path) else f"format: 1\n{text}\n"
    file = path if path.suffix else path / "inner.yaml"
    file.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("inner.yaml", text)
    else:
        file.write_text(text, "utf-8")
    return path


def own(name, text):
    return put(folders.packs() / name, text)


def army(die, key="set-up-1"):
    return f"armies: {{{key}: {{name: My battle, dice: [{die}, {die}]}}}}"


def crown(glory):
    return f"items: {{crown: {{replaces: true, name: Crown, glory: {glory}}}}}"


def files():
    found = (path for folder in (folders.packs(), folders.replaced_packs()) for path in folder.rglob("*"))
    return {
        path.relative_to(folders.home()).as_posix(): path.read_bytes() for path in found if path.is_file()
    }


def dungeons():
    """The sheet and the twist of each of the two dungeons, as the next start will have them."""
    folder = load_pack_folder()
    assert not folder.skipped
    sheets, twists = folder.library.section("sheets"), folder.library.section("twists")
    return {
        card.name: (local(sheets[card.sheet].name), local(twists[key].name))
        for key, card in folder.library.section("dungeons").items()
        if key.startswith("my-dungeon")
    }


def armies(driver):
    found = driver.app.library.section("armies")
    return {it.name: it.dice[0] for key, it in found.items() if key.startswith("set-up")}


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [("a.yaml", "a.yaml"), ("z.yaml", "a.yaml"), ("a.zip", "b"), ("a", "a.zip"), ("a", "a")],
)
def test_enter_keeps_both_dungeons_each_with_its_own_sheet_and_twist(driver, tmp_path, mine, theirs):
    own(mine, MINE)
    before = files()
    driver.drop(put(tmp_path / theirs, FRIENDS))
    assert all(name in driver.window.scene.text for name in BOTH)
    assert files() == before
    driver.key(pygame.K_RETURN)
    assert driver.window.scene.title == "Pack added"
    assert dungeons() == BOTH
    assert before.items() < files().items()
    assert driver.app.library.section("dungeons")["my-dungeon"].name == "氷の塔"


def test_a_pack_that_is_there_already_is_not_added_again(driver, tmp_path):
    own("mine.yaml", MINE)
    driver.drop(FRIENDS)
    driver.click("keep-both")
    before = files()
    for again in (FRIENDS, put(tmp_path / "mine.zip", MINE), folders.packs() / "mine.yaml"):
        driver.drop(again)
        assert (driver.window.scene.title, files()) == ("Pack added", before)


def test_escape_changes_nothing_and_replacing_keeps_the_earlier_file(driver):
    own("mine.yaml", MINE)
    before = files()
    driver.drop(FRIENDS)
    driver.key(pygame.K_ESCAPE)
    assert (files(), len(driver.window.scenes)) == (before, 1)
    driver.drop(FRIENDS)
    driver.click("replace")
    assert list(dungeons()) == ["竜の洞窟"]
    assert files()["packs-replaced/mine.yaml"] == before["packs/mine.yaml"]


def test_armies_with_one_id_and_one_name_are_numbered(driver, tmp_path):
    own("many.yaml", f"{army('d4')}\n{crown(1)}\nstyles: {{shy: {{name: Shy}}}}")
    for die in ("d6", "d8"):
        driver.drop(put(tmp_path / die / "set-up-1.yaml", army(die)))
        driver.click("keep-both")
    assert armies(driver) == {"My battle": "d4", "My battle (2)": "d6", "My battle (3)": "d8"}


@pytest.mark.parametrize("newer", ["a.yaml", "z"])
def test_of_two_in_the_folder_the_earlier_keeps_its_ids_and_nothing_is_lost(driver, newer):
    own("mine.yaml", MINE)
    friends = own(newer, FRIENDS)
    while friends.stat().st_ctime_ns <= (folders.packs() / "mine.yaml").stat().st_ctime_ns:
        shutil.rmtree(friends) if friends.is_dir() else friends.unlink()
        own(newer, FRIENDS)
    before = files()
    driver.app.pack_manager.show()
    driver.settle()
    driver.click("read-again")
    driver.key(pygame.K_RETURN)
    assert dungeons() == BOTH
    assert driver.app.library.section("dungeons")["my-dungeon"].name == "氷の塔"
    assert set(before.values()) < set(files().values())


def test_three_in_the_folder_are_asked_about_in_turn(driver):
    for die in ("d4", "d6", "d8"):
        own(f"{die}.yaml", army(die))
    driver.app.pack_manager.read_again()
    driver.app.pack_manager.ask_about_collisions()
    driver.settle()
    for _question in range(2):
        driver.click("keep-both")
    assert sorted(armies(driver).values()) == ["d4", "d6", "d8"]


def test_a_pack_with_a_typo_is_not_evicted_either(driver, tmp_path):
    broken = own("mine.yaml", army("d7"))
    driver.drop(put(tmp_path / "mine.yaml", army("d6")))
    driver.click("keep-both")
    put(broken, army("d8"))
    driver.click("read-again")
    assert armies(driver) == {"My battle": "d8", "My battle (2)": "d6"}


def test_replace_is_asked_again_if_another_pack_has_come_meanwhile(driver, tmp_path):
    own("a.yaml", army("d4"))
    driver.drop(put(tmp_path / "new.yaml", f"{army('d6')}\nstyles: {{shy: {{name: Shy}}}}"))
    own("b.yaml", "styles: {shy: {name: Timid}}")
    before = files()
    driver.click("replace")
    assert (files(), "b.yaml" in driver.window.scene.text) == (before, True)


def test_a_house_rule_does_not_override_the_players_own_unasked(driver, tmp_path):
    def glory():
        return load_pack_folder().library.section("items")["crown"].glory

    own("a.yaml", crown(1))
    driver.drop(put(tmp_path / "y.yaml", f"{crown(2)}\n{army('d6')}"))
    driver.key(pygame.K_RETURN)
    assert (glory(), armies(driver)) == (1, {"My battle": "d6"})
    driver.drop(put(tmp_path / "z.yaml", crown(3)))
    assert not driver.has("keep-both")
    driver.key(pygame.K_RETURN)
    assert glory() == 1
    driver.drop(tmp_path / "z.yaml")
    driver.click("replace")
    assert glory() == 3


def test_a_pack_that_says_it_replaces_something_asks_first(driver, tmp_path):
    own("a.yaml", army("d4"))
    driver.drop(put(tmp_path / "b.yaml", army("d6").replace("name:", "replaces: true, name:")))
    assert ("set-up-1" in driver.window.scene.text, list(files())) == (True, ["packs/a.yaml"])
    driver.click("add-pack")
    assert armies(driver) == {"My battle": "d6"}


def test_a_broken_pack_is_refused_at_its_own_line_with_no_question(driver, tmp_path):
    own("a.yaml", army("d4"))
    driver.drop(put(tmp_path / "b.yaml", f"\n\n{army('d7')}"))
    assert driver.window.scene.text.startswith("b.yaml, line 4: unknown kind of die")


def test_every_kind_of_reference_follows_a_changed_id():
    """The shipped content uses every section. If any use of an id were left behind, it would be unknown."""
    schema, trees = pack_schema(), list(pack_trees(CONTENT, set()))
    ids = {key: f"{key[1]}-new" for key in definitions(trees) if isinstance(schema.get(key[0]), type)}
    library = Library(schema)
    assert [problem for tree in trees for problem in library.add(renamed(tree, schema, ids))] == []
    assert problems_of(library, thorough=True) == []
    assert all(library.has((section, new)) for (section, _old), new in ids.items())


@pytest.fixture
def hold(monkeypatch):
    """Makes moves fail so many times, as they do on Windows while a virus scanner has the file open."""
    replace = Path.replace
    monkeypatch.setattr(atomic_files.time, "sleep", lambda _seconds: None)

    def start(is_held, times):
        refusals = iter(range(times))

        def move(path, to):
            if is_held(path) and next(refusals, None) is not None:
                raise PermissionError(errno.EACCES, "Access is denied")
            return replace(path, to)

        monkeypatch.setattr(Path, "replace", move)

    return start


HELD = {"new": lambda path: path.suffix == ".part", "second old": lambda path: path.name == "b.yaml"}
CONTENTS = {"a.yaml": b"new", "a": {Path("inner.yaml"): b"new"}}


@pytest.mark.parametrize("name", CONTENTS)
@pytest.mark.parametrize("held", HELD)
def test_a_held_file_is_waited_for_and_if_it_stays_held_nothing_changes(hold, held, name):
    old = [own(name, army("d4")), own("b.yaml", crown(1))]
    before = files()
    hold(HELD[held], 1000)
    with pytest.raises(PermissionError):
        keep(name, CONTENTS[name], old)
    assert files() == before
    hold(HELD[held], 20)
    assert keep(name, CONTENTS[name], old).path == old[0]
    assert sorted(files().values()) == sorted([b"new", *before.values()])


def test_the_new_pack_stays_if_the_old_one_cannot_be_put_back(hold):
    old = [own("a.yaml", army("d4")), own("b.yaml", crown(1))]
    hold(lambda path: path.name == "b.yaml" or path.parent == folders.replaced_packs(), 1000)
    with pytest.raises(PermissionError):
        keep("a.yaml", b"new", old)
    assert sorted(files()) == ["packs-replaced/a.yaml", "packs/a-2.yaml", "packs/b.yaml"]


def test_the_window_says_so_if_a_pack_cannot_be_replaced(driver, hold):
    own("mine.yaml", MINE)
    before = files()
    driver.drop(FRIENDS)
    hold(HELD["new"], 1000)
    driver.click("replace")
    assert (driver.window.scene.title, files()) == ("It could not be saved", before)


def test_the_question_comes_at_the_start_and_a_command_changes_no_file(inkdice, monkeypatch):
    own("mine.yaml", MINE)
    own("theirs.yaml", FRIENDS)
    before, titles = files(), []

    def look_and_close(window):
        titles.append(window.scene.title)
        window.open = False

    monkeypatch.setattr(Window, "run", look_and_close)
    monkeypatch.setattr(pygame, "quit", lambda: None)  # Other tests keep its fonts.
    assert inkdice().status == 0
    assert "already defined" in inkdice("simulate", "dungeon", "--players", "random", "--games", 1).err
    assert (titles, files()) == (["Two packs use the same ids"], before)
