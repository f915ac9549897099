"""Files as people's editors and keyboards make them."""

import codecs
from pathlib import Path

import pytest

from game.dungeon.rules.map import Map
from game.packs.fields import fold
from game.packs.files import read_tree
from game.packs.problems import BadFile
from game.playthrough.library import load_library
from game.playthrough.records import read_record
from tests.helpers import texts

CELLAR = Path(__file__).with_name("cellar.yaml").read_text("utf-8")
RECORD = """\
format: 1
game: dungeon
dungeon: proving-1
options: {missions: false}
players:
  - name: 髙橋あき
moves:
  - deal rooms elite seer smith
  - keep elite seer
  - end
  - roll 1 2 x 5 0 8
  - 0 move
  - go d1
"""
MOVES = [line[4:] for line in RECORD.splitlines()[7:]]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "mark, encoding",
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_encodings(library, write, mark, encoding, newline):
    game = read_record(write(mark + RECORD.replace("\n", newline).encode(encoding)), library)
    assert (game.names, texts(game)) == (["髙橋あき"], MOVES)


@pytest.mark.parametrize(
    "name, encoding",
    [
        *((name, "cp1252") for name in ("Hélène", "Müller", "Élodie", "José", "Aki’s")),
        ("あき", "euc_jp"),
        ("마법의 등불", "cp949"),
        ("魔法灯", "gbk"),
        ("Лампа", "cp1251"),
        ("Épée", "cp1252"),
        ("A組", "cp932"),
        ("髙橋あき", "cp932"),
    ],
)
def test_an_old_encoding_is_refused_with_advice(inkdice, write, name, encoding):
    record = RECORD.replace("proving-1", "open-gate").partition("moves:")[0]
    path = write(record.replace("髙橋あき", name).encode(encoding))
    told = f"{path}:6: this file is not in UTF-8; open it in a text editor, and save it as UTF-8\n"
    assert inkdice("replay", path) == (1, "", told)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32", "iso2022_jp"])
@pytest.mark.parametrize("name", ["Aki", "あき"])
def test_so_is_one_that_passes_for_control_characters(write, encoding, name):
    with pytest.raises(BadFile, match="save it as UTF-8"):
        read_tree(write(f"format: 1\nname: {name}\n# 名前\n".encode(encoding)))


@pytest.mark.parametrize(
    "raw",
    [
        "# 上\n\nname: ".encode() + "A組".encode("cp932"),
        "# 上\r\n\r\nname: あ".encode("utf-8-sig")[:-1],
        "# 上\n\nname: あ".encode("utf-16")[:-1],
        "# 上\n\nname: \x01".encode("utf-16"),
    ],
)
def test_the_line_that_cannot_be_read_is_named(write, raw):
    with pytest.raises(BadFile, match=":3: "):
        read_tree(write(raw))


def test_accents_are_joined_and_kanji_left_alone(library, write):
    typed = RECORD.replace("髙橋あき", "Zoe\u0308 か\u3099 \ufa19")
    assert read_record(write(typed), library).names == ["Zoë が \ufa19"]


def test_a_japanese_minus_and_a_capital_null(write):
    library = load_library([write(CELLAR.replace("glory: -1", "glory: ー１").replace("gem: A", "gem: Null"))])
    assert library.section("powers")["cartographer"].glory == -1
    assert library.section("sheets")["cellar"].rooms["b2"].gem is None


@pytest.mark.parametrize(
    "old, new",
    [
        ("roll 1 2 x 5 0 8", "ROLL　１　２　Ｘ  ５ ０ ８"),
        ("keep elite seer", "Keep Elite SEER　"),
        ("proving-1", "Ｐｒｏｖｉｎｇ－１"),
        ("proving-1", "provingー１"),
        ("format: 1", "Format: １"),
        ("missions: false", "missions: No"),
        ("  - end", "  -　end"),
        ("\n  - ", "\n  -　"),
        ("game: dungeon", "game:　dungeon"),
        ("game: dungeon", "game:\xa0dungeon"),
        ("moves:\n", "　\nmoves:\n"),
        ("format: 1", "--- # mine\nformat: 1"),
    ],
)
def test_keyboards(library, write, old, new):
    game = read_record(write(RECORD.replace(old, new)), library)
    assert (game.setup.dungeon, game.names, texts(game)) == ("proving-1", ["髙橋あき"], MOVES)


@pytest.mark.parametrize("typed", ["aーー1", "a‐ー1", "ダンジョンー１", "Ａ　　ｂ", "J\u030c", "　ー１"])
def test_an_id_that_is_written_out_reads_back_the_same(typed):
    assert fold(fold(typed)) == fold(typed)


@pytest.mark.parametrize("edge", ["b1-a1", "A1-B1", "ａ１－ｂ１", "a1 - b1", "b1–a1"])
def test_edges(write, edge):
    sheet = load_library([write(CELLAR.replace("a1-b1", edge))]).section("sheets")["cellar"]
    assert Map(sheet).walls == {((0, 0), (1, 0))}


@pytest.mark.parametrize(
    "content, problem",
    [
        ("", ":1: the file is empty"),
        ("- a\n- b\n", ":1: expected keys and values"),
        ("game: dungeon\n", "'format: 1' is missing"),
        ("format: 1\nmoves:\n\t- end\n", ":3: indent with plain spaces"),
        ("format: 1\nplayers: [a,\nseed: 2\n", ":2: a bracket opens"),
        ("format: 1\ngame：dungeon\nseed: 2\n", ":2: type '：' as a plain ':'"),
        ("format: 1\nmoves:\n- end\n－ end\n- end\n", ":4: type '－' as a plain '-'"),
        ("```yaml\nformat: 1\n```\n", ":1: remove the ``` lines"),
        ("format: 1\n".encode("utf-32-le"), "save it as UTF-8"),
        ("format: 1\n\x01\n", ":2: a control character"),
        ("format: 1\n---\nformat: 1\n", ":3: a second YAML document"),
        ("format: 1\nseed: *lost\n", ":2: the alias"),
        ("format: 1\nseed: &loop [*loop]\n", ":2: the alias"),
        (b"\x89PNG\r\n\x1a\n\xff\xff", ":1: this file is not in UTF-8"),
    ],
)
def test_what_is_no_file_of_ours(library, write, content, problem):
    with pytest.raises(BadFile) as bad:
        read_record(write(content), library)
    assert problem in str(bad.value)


def test_the_limit_on_size(library, write):
    full = RECORD.encode().ljust(4 * 2**20, b"#")
    assert texts(read_record(write(full), library)) == MOVES
    with pytest.raises(BadFile, match="larger than 4 MB"):
        read_record(write(full + b"#"), library)


@pytest.mark.parametrize("lists, refused", [(31, False), (32, True), (100_000, True)])
def test_the_limit_on_nesting(library, write, lists, refused):
    with pytest.raises(BadFile) as bad:
        read_record(write(f"format: 1\nseed: {'[' * lists}{']' * lists}\n"), library)
    assert (":2: " in str(bad.value) and "nest" in bad.value.problems[0].cause) == refused


def test_the_limit_on_aliases(library, write):
    lines = [f"n{n}: &n{n} [{', '.join([f'*n{n - 1}'] * 10)}]" for n in range(1, 12)]
    with pytest.raises(BadFile, match="more than 200,000"):
        read_record(write("\n".join(["n0: &n0 x", *lines])), library)
