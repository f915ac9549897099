"""A zip is a pack, and whatever else lies among packs is told of."""

import io
import zipfile

import pygame
import pytest

from game import folders
from game.storage.pack_folder import load_pack_folder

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


def test_a_problem_names_the_file_within_as_japanese_windows_wrote_it(inkdice, tmp_path):
    raw = zipped({"maps/xxxx.yaml": SHEET.replace("size", "sise")}).replace(b"xxxx", "図表".encode("cp932"))
    path = put(tmp_path, "hut.zip", raw)
    assert inkdice("check", path).err.startswith(f"{path / 'maps' / '図表.yaml'}:2: unknown key")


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


def test_the_window_tells_of_shift_jis_in_a_pack_and_in_a_record(driver, tmp_path):
    pack = zipped({"a.yaml": f"{SHEET}# 小屋".encode("cp932")})
    driver.post(pygame.DROPFILE, file=str(put(tmp_path, "hut.zip", pack)))
    assert "Shift_JIS" in driver.window.scene.rows[0].words
    record = "format: 1\ngame: dungeon\ndungeon: open-gate\nplayers: [{name: A組}]".encode("cp932")
    driver.post(pygame.DROPFILE, file=str(put(tmp_path, "game.yaml", record)))
    assert "Shift_JIS" in driver.window.scene.text
