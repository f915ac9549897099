"""A zip is a pack, and whatever else lies among packs is told of."""

import io
import zipfile

import pygame
import pytest

from game import folders
from game.packs.notices import collect_notices
from game.playthrough.library import load_library
from game.storage.packs.pack_folder import load_pack_folder

pytestmark = pytest.mark.usefixtures("unpainted")

SHEET = "format: 1\nsheets: {hut: {size: [2, 2], entrances: [a1]}}\n"
CARD = "format: 1\ndungeons: {hut: {sheet: hut, bosses: {golem: a1, giant: a2, lich: b2}}}\n"
MAC = {
    "hut/": "",
    "hut/deep/card.YML": CARD,
    "hut/sheet.yaml": SHEET.encode("utf-16"),
    "hut/README.txt": "[",
    "hut/.DS_Store": b"\0\1",
    "__MACOSX/hut/._sheet.yaml": b"\0\5\x16\7",
}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(raw := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return raw.getvalue()


def put(folder, name, content):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


def locked():
    raw = bytearray(zipped({"a.yaml": SHEET}))
    raw[raw.index(b"PK\1\2") + 8] |= 1
    return bytes(raw)


@pytest.mark.parametrize("name", ["hut.zip", "HUT.ZIP", "download"])
@pytest.mark.parametrize("files", [MAC, {"a\\card.yaml": CARD, "../../sheet.yaml": SHEET, "/.b.yaml": "["}])
def test_a_zip_is_checked_and_played_and_never_unpacked(inkdice, tmp_path, name, files):
    path = put(tmp_path / "a" / "b", name, zipped(files))
    assert inkdice("check", path) == (0, f"{path}: no problems\n", "")
    call = "simulate dungeon --dungeon hut --players random --games 1 --jobs 1 --pack"
    assert inkdice(*call.split(), path).status == 0
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == [path]


def army(key):
    return f"format: 1\narmies: {{{key}: {{name: A, dice: [d6, d6, d8]}}}}\n"


@pytest.mark.parametrize(
    "names",
    [
        ("é1".encode("cp437"), "è1".encode("cp437")),
        ("図表".encode("cp932"), "ソ".encode("cp932")),  # Each ends in the byte of a backslash.
        ("城".encode(), "塔".encode()),
        (b"a:b", b"a_b"),
        (b"../a", b"a"),
    ],
)
def test_no_file_is_lost_for_its_name(tmp_path, names):
    raw = zipped(
        {f"{'Q' * len(names[0])}.yaml": army("first"), f"{'W' * len(names[1])}.yaml": army("second")}
    )
    for letter, name in zip((b"Q", b"W"), names, strict=True):
        raw = raw.replace(letter * len(name) + b".yaml", name + b".yaml")
    assert {"first", "second"} <= load_library([put(tmp_path, "two.zip", raw)]).section("armies").keys()


def test_the_later_of_two_files_of_one_name_is_read_and_that_is_said(tmp_path):
    raw = zipped({"a.yaml": army("first"), "b.yaml": army("second")}).replace(b"b.yaml", b"a.yaml")
    with collect_notices() as notices:
        armies = load_library([put(tmp_path, "two.zip", raw)]).section("armies")
    assert ("first" in armies, "second" in armies) == (False, True)
    assert [notice.cause for notice in notices] == [
        "not read, as the zip holds a later file of the same name"
    ]


def pack_of(tmp_path, files, kind):
    if kind == "zip":
        return put(tmp_path, "hut.zip", zipped(files))
    for name, content in files.items():
        put(tmp_path / "hut", name, content)
    return tmp_path / "hut"


@pytest.mark.parametrize("kind", ["zip", "folder"])
@pytest.mark.parametrize(
    "other",
    [
        "theme: minima\n",
        "title: Hut\nformat: html\n",
        "- a\n- b\n",
        "a: 1\n---\nb: {{ c }\n",
        "title: Café\n".encode("cp1252"),
        "format: 1\ngame: dungeon\n",
    ],
)
def test_yaml_that_is_no_pack_is_passed_over_beside_one_and_refused_alone(inkdice, tmp_path, other, kind):
    path = pack_of(tmp_path, {"_config.yml": other, "hut.yaml": SHEET}, kind)
    with collect_notices() as notices:
        assert "hut" in load_library([path]).ids("sheets")
    assert [(it.file, it.cause[:8]) for it in notices] == [(str(path / "_config.yml"), "not read")]
    assert inkdice("check", pack_of(tmp_path / "alone", {"_config.yml": other}, kind)).status == 1


@pytest.mark.parametrize("kind", ["zip", "folder"])
@pytest.mark.parametrize(
    "broken",
    [
        CARD.replace("format: 1\n", ""),
        CARD.replace("format: 1", "format:1"),
        CARD.replace("format: 1", "format: 2"),
        f"{CARD}[".encode("utf-16"),
        f"{CARD}# 小屋".encode("cp932"),
    ],
)
def test_a_broken_pack_beside_a_sound_one_is_still_an_error(inkdice, tmp_path, broken, kind):
    ran = inkdice("check", path := pack_of(tmp_path, {"card.yaml": broken, "hut.yaml": SHEET}, kind))
    assert (ran.status, ran.err.startswith(str(path / "card.yaml"))) == (1, True)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"<html>", "damaged"),
        (lambda: zipped(MAC)[:-30], "damaged"),
        (lambda: zipped({"a.yaml": SHEET}, zipfile.ZIP_STORED).replace(b"hut", b"hat"), "damaged"),
        (lambda: zipped({}), "holds no .yaml"),
        (lambda: zipped({"inner.zip": zipped(MAC)}), "unpack it"),
        (lambda: zipped({"hut.yaml.txt": SHEET}), "rename it 'hut.yaml'"),
        (locked, "password"),
        (lambda: zipped(MAC, zipfile.ZIP_BZIP2), "unusual"),
        (lambda: zipped({f"{n}.yaml": "#" * 2**21 for n in range(3)}), "4 MB"),
        (lambda: zipped({f"{n}.yaml": "" for n in range(1001)}), "1,000"),
    ],
)
def test_a_zip_that_cannot_be_used(inkdice, tmp_path, make, cause):
    ran = inkdice("check", put(tmp_path, "hut.zip", make()))
    assert (ran.status, cause in ran.err) == (1, True)


def test_a_folder_reads_its_zips_but_not_beside_their_copies(inkdice, tmp_path):
    put(tmp_path, "card.yaml", CARD)
    put(tmp_path, "card.zip", zipped({"card.yaml": CARD}))
    put(tmp_path, "sheet.zip", zipped({"sheet.yaml": SHEET}))
    put(tmp_path, "pictures.zip", zipped({"map.png": b"\x89"}))
    ran = inkdice("check", tmp_path)
    assert (ran.status, len(ran.err.splitlines())) == (0, 2)


def test_a_dropped_zip_is_kept_as_it_is(driver, tmp_path):
    path = put(tmp_path, "hut.zip", zipped(MAC))
    for _twice in range(2):
        driver.post(pygame.DROPFILE, file=str(path))
        assert driver.window.scene.rows[0].words.startswith("1 dungeon and 1 sheet")
    assert [(it.name, it.read_bytes()) for it in folders.packs().iterdir()] == [
        ("hut.zip", path.read_bytes())
    ]
    assert "hut" in load_pack_folder().library.ids("dungeons")


@pytest.mark.parametrize(
    ("name", "content", "advice", "left_out"),
    [
        ("crown.yaml.txt", SHEET, "rename it 'crown.yaml'", True),
        ("crown.txt", SHEET, "rename it 'crown.yaml'", True),
        ("crown", SHEET, "rename it 'crown.yaml'", True),
        ("crown.yaml.rtf", "{", "plain text", True),
        ("crown.7z", "7z", "unpack it", True),
        ("crown.zip.crdownload", "PK", "download it again", True),
        ("crown.yaml.lnk", "L", "shortcut", True),
        ("crown.yaml~", SHEET, "backup", False),
        ("notes.txt", "Ideas", "move it out", False),
    ],
)
def test_anything_else_in_the_folder_is_listed_with_what_to_do(driver, name, content, advice, left_out):
    for litter in (".DS_Store", "Thumbs.db", "desktop.ini"):
        put(folders.packs(), litter, "")
    put(folders.packs(), name, content)
    listed = driver.app.pack_manager.show()
    driver.settle()
    driver.click("read-again")
    [row] = (row for row in listed.rows if row.pack.parent == folders.packs())
    assert (row.pack.name, advice in row.words, "left out" in listed.title) == (name, True, left_out)


def test_a_misnamed_pack_dropped_from_the_folder_itself_is_renamed(driver):
    driver.post(pygame.DROPFILE, file=str(put(folders.packs(), "hut.yaml.txt", SHEET)))
    assert [path.name for path in folders.packs().iterdir()] == ["hut.yaml"]
    assert "hut" in driver.app.library.ids("sheets")


def test_the_window_tells_of_a_file_that_was_passed_over(driver, tmp_path):
    pack = zipped({"hut.yaml": SHEET, "_config.yml": "theme: minima"})
    driver.post(pygame.DROPFILE, file=str(put(tmp_path, "hut.zip", pack)))
    assert "is no pack" in driver.window.scene.rows[0].words
