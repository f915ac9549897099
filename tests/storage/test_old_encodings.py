"""Files that the first release read in an old encoding are converted once, and nothing else is touched."""

import contextlib
import io
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from game import api, folders
from game.playthrough.library import load_library
from game.playthrough.records import read_record
from game.storage.old_encodings import convert_once
from game.storage.settings import load_settings

LAMP = "format: 1\r\nitems:\r\n  lamp:\r\n    name: {}\r\n"
JAPANESE = LAMP.format("魔法のランプ")
OLD = JAPANESE.encode("cp932")
SAMPLE = Path(__file__).parents[1] / "samples" / "home-format-1"


def put(name, content):
    path = folders.home() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def held(folder):
    files = (it for it in folder.rglob("[!.]*") if it.is_file())
    return {it.relative_to(folder).as_posix(): it.read_bytes() for it in files}


def zipped(files):
    """A zip whose names are these bytes, with no mark of their encoding."""
    with zipfile.ZipFile(raw := io.BytesIO(), "w") as archive:
        for number, (name, content) in enumerate(files.items()):
            archive.writestr(str(number) * len(name), content)
    raw = raw.getvalue()
    for number, name in enumerate(files):
        raw = raw.replace(b"%d" % number * len(name), name)
    return raw


@pytest.mark.parametrize(
    "name, encoding",
    [
        *(
            (it, "cp932")
            for it in ("光", "弓", "王冠", "髙橋", "A太郎", "アキ", "ハナ", "表ソ能", "①番の剣～")
        ),
        ("Lamp  # ランプ", "cp932"),
        ("ﾄﾞﾗｺﾞﾝのしっぽ", "cp932"),
        *((name, encoding) for name in ("Lamp", "灯") for encoding in ("utf-16-le", "utf-16-be")),
    ],
)
def test_what_is_sure_is_converted_and_the_original_kept(name, encoding):
    text = LAMP.format(name)
    path = put("packs/lamp.yaml", text.encode(encoding))
    convert_once()
    assert path.read_bytes() == text.encode()
    assert held(folders.originals()) == {"packs/lamp.yaml": text.encode(encoding)}


@pytest.mark.parametrize(
    "encoding, names",
    [
        ("cp1252", "Épée|Hélène|Müller|Aki’s|l’étage|l’œuvre|Œuvre|Wait —a lamp|Wait—I’m lost|Straße"),
        ("mac_roman", "Épée|Hélène|élève|ça va|Müller"),
        ("cp850", "épée|Müller"),
        ("cp1250", "Šárka|Łódź|Žena"),
        ("cp949", "마법의 등불|검|왕관|똠방각하"),
        ("gbk", "魔法灯|王冠|龍之劍|寶劍"),
        ("big5", "魔法燈|王冠"),
        ("euc_jp", "あき|魔法のランプ"),
        ("cp1251", "Лампа|МЕЧ|меча"),
        ("koi8_r", "Лампа|лампа"),
        ("cp866", "Лампа|Меч"),
        ("cp874", "ตะเกียง"),
        ("cp932", "ｱｷ|A組"),  # These are also Chinese and English.
    ],
)
def test_what_is_in_doubt_is_left_alone_and_refused(inkdice, encoding, names):
    files = {f"{n}.yaml": LAMP.format(it).encode(encoding) for n, it in enumerate(names.split("|"))}
    for name, content in files.items():
        put(f"packs/{name}", content)
    ran = inkdice("check", folders.packs())
    assert (held(folders.packs()), folders.originals().exists()) == (files, False)
    assert (ran.status, ran.err.count(":4: this file is not in UTF-8")) == (1, len(files))


def test_sound_and_damaged_unicode_is_left_alone():
    story = LAMP.format("あきとあきとあきとあき")
    files = {
        "plain.yaml": story.encode(),
        "wide.yaml": story.encode("utf-16"),
        "damaged.yaml": story.encode().replace(b"lamp", b"la\xb1p"),
        "sound.zip": zipped({b"lamp.yaml": story}),
        "cut.zip": zipped({b"lamp.yaml": OLD})[:-30],
        "notes.txt": OLD,
    }
    for name, content in files.items():
        put(f"packs/{name}", content)
    convert_once()
    assert held(folders.packs()) == files


def test_a_zip_keeps_all_its_files_and_their_order():
    house_rule = JAPANESE.replace("name", "replaces: true\r\n    name").replace("魔法", "王様")
    files = {"一の巻.yaml": JAPANESE, "図表.yaml": house_rule, "説明.txt": "読んでね"}
    old = zipped({name.encode("cp932"): text.encode("cp932") for name, text in files.items()})
    path = put("packs/mine/lamps.zip", old)
    convert_once()
    assert load_library([path]).section("items")["lamp"].name == "王様のランプ"
    with zipfile.ZipFile(path) as archive:
        assert (archive.namelist(), archive.read("説明.txt")) == (list(files), "読んでね".encode("cp932"))
    assert held(folders.originals()) == {"packs/mine/lamps.zip": old}


def test_a_zip_with_a_french_file_keeps_that_as_it_is():
    french = LAMP.format("Épée").encode("cp1252")
    path = put("packs/two.zip", zipped({b"\x821.yaml": french, b"\x8a1.yaml": OLD}))
    convert_once()
    with zipfile.ZipFile(path) as archive:
        assert (archive.read("é1.yaml"), archive.read("è1.yaml")) == (french, JAPANESE.encode())


def test_settings_and_a_save_are_converted_and_keep_their_times(library):
    put("settings.yaml", "format: 1\nname: あき\n".encode("cp932"))
    record = "format: 1\ngame: dungeon\ndungeon: open-gate\nplayers: [{name: あき}]\n"
    save = put("saves/finished/dungeon-1.yaml", record.encode("cp932"))
    os.utime(save, (10**9, 10**9))
    convert_once()
    assert (load_settings().value.name, read_record(save, library).names) == ("あき", ["あき"])
    assert save.stat().st_mtime == 10**9


@pytest.mark.skipif(sys.platform == "win32", reason="links need rights")
def test_a_linked_pack_stays_linked(write):
    folders.packs().mkdir()
    (folders.packs() / "lamp.yaml").symlink_to(real := write(OLD))
    convert_once()
    assert ((folders.packs() / "lamp.yaml").is_symlink(), real.read_bytes()) == (True, JAPANESE.encode())


def test_a_command_converts_first_and_only_once(inkdice):
    assert inkdice("check", put("packs/lamp.yaml", OLD)).status == 0
    assert inkdice("check", put("packs/later.yaml", OLD)).status == 1


def test_so_does_a_program_that_uses_the_folder():
    path = put("packs/lamp.yaml", OLD)
    api.new_game("tensai")
    assert path.read_bytes() == JAPANESE.encode()


def test_a_folder_in_utf_8_is_unchanged_and_an_empty_one_stays_empty():
    convert_once()
    assert not list(folders.home().iterdir())
    shutil.copytree(SAMPLE, folders.home(), dirs_exist_ok=True, copy_function=shutil.copyfile)
    convert_once()
    assert held(folders.home()) == held(SAMPLE)


@pytest.mark.parametrize("stop", [KeyboardInterrupt, OSError])
@pytest.mark.parametrize("renames", range(5))
def test_the_next_start_finishes_what_was_stopped(monkeypatch, stop, renames):
    files = dict.fromkeys(("a.yaml", "b.yaml"), OLD)
    for name in files:
        put(f"packs/{name}", OLD)
    allowed, replace = iter(range(renames)), os.replace

    def replace_or_stop(*paths):
        if next(allowed, None) is None:
            raise stop
        replace(*paths)

    with monkeypatch.context() as patch, contextlib.suppress(KeyboardInterrupt):
        patch.setattr(os, "replace", replace_or_stop)
        convert_once()
    assert set(held(folders.packs()).values()) <= {OLD, JAPANESE.encode()}
    convert_once()
    assert held(folders.packs()) == dict.fromkeys(files, JAPANESE.encode())
    assert held(folders.originals() / "packs") == files


def test_two_copies_that_start_at_once_keep_each_original_once():
    files = {f"{number}.yaml": OLD for number in range(30)}
    for name in files:
        put(f"packs/{name}", OLD)
    code = "from game.storage.old_encodings import convert_once; print(flush=True); input(); convert_once()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    copies = [subprocess.Popen([sys.executable, "-c", code], **pipes) for _copy in range(2)]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        os.write(copy.stdin.fileno(), b"\n")
    assert [(copy.communicate(), copy.returncode)[1] for copy in copies] == [0, 0]
    assert held(folders.packs()) == dict.fromkeys(files, JAPANESE.encode())
    assert held(folders.originals() / "packs") == files
