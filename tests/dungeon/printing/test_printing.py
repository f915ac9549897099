import io

import pytest
from pypdf import PdfReader

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Paper, Path, Shadow, Text
from game.drawing.palette import PENCIL, lightness
from game.dungeon.generator.codes import seed_code
from game.dungeon.new_game import paper_setup
from game.dungeon.printing import files, printer
from game.dungeon.printing.choices import Choices
from game.dungeon.printing.pages import Page, Printable, pages
from game.playthrough.library import load_library
from game.storage.ids import file_name
from game.ui.painting import pdf
from game.ui.painting.measuring import fits, measuring
from game.ui.text import typesetting
from game.words import LANGUAGES, local
from game.words.catalogue import choose_language
from tests.helpers import TESTS
from tests.scenes.staging import sit

ODD = '<b>&"(\\) {nb} 洞窟 용 Пещера 龙'
PACK = """\
format: 1
sheets:
  pit: {size: [5, 5], entrances: [a1]}
dungeons:
  pit: {name: 'NAME', sheet: pit, bosses: {golem: b1, giant: c1, lich: d1}}
"""
SQUARE = Box(0, 0, 100, 100)


@pytest.fixture
def one_page(monkeypatch):
    """Where only the file matters: a red square that names the dungeon's id."""

    def few(dungeons, choices):
        words = Text(dungeons[0].book.setup.dungeon[:4], SQUARE)
        return [Page([Path(paths.rounded(SQUARE), "#c00000"), words], SQUARE, choices.sheets)]

    monkeypatch.setattr(printer, "pages", few)


def fills(page):
    operations = page.get_contents().operations
    return {tuple(operands) for operands, operator in operations if operator == b"rg"}


def test_the_command_prints_a_pack_in_vectors_and_real_text(inkdice, write, tmp_path):
    path, pack = tmp_path / "new" / "pit.pdf", write(PACK.replace("NAME", ODD))
    options = ("--pack", pack, "--paper", "Letter", "--lang", "ja", "--black-and-white")
    assert inkdice("print", "PIT", "-o", path, *options) == (0, f"{path}\n", "")
    document = PdfReader(path)
    assert [tuple(page.mediabox) for page in document.pages] == [(0, 0, 792, 612)] * 6
    assert document.metadata.title == ODD
    bosses = document.pages[1]
    written = "".join(bosses.extract_text().split()).replace("\0", "")  # pypdf pads the CID font's letters.
    assert ODD.replace(" ", "") in written and "ゴーレム" in written
    assert all(len(set(fill)) == 1 for fill in fills(bosses))
    assert b"/Subtype /Image" not in path.read_bytes()
    assert path.read_bytes().count(b"/FontFile") == path.read_bytes().count(b"/Type /FontDescriptor") > 0


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_there_unmarked_and_every_text_fits(language):
    choose_language(language)
    dungeon = Printable(load_library([TESTS / "packs" / "odd-sizes.yaml"]), paper_setup("odd-9x9"))
    book, printed = dungeon.book, pages([dungeon], Choices())
    with measuring():
        parts = [part for page in printed for part in page.figure]
        words = [part for part in parts if isinstance(part, Text)]
        assert [part.text for part in words if not fits(part)] == []
    assert len(printed) == 6
    cards = (*book.missions.values(), *book.objectives.values(), *book.powers.values())
    names = {local(card.name) for card in (*cards, *(lair.boss for lair in book.lairs))}
    assert names <= {part.text for part in words}
    assert not any(isinstance(part, Shadow | Paper) or PENCIL in part for part in parts)
    lettering = [part for page in printed[2:] for part in page.figure if isinstance(part, Text)]
    assert max(lightness(part.colour) for part in lettering) < 0.5


def test_shapes_and_texts_agree_on_their_place_whatever_the_text_size():
    document = pdf.Document("", (344, 244), True)
    document.add_page(SQUARE)
    typesetting.enlarge(1.3)
    try:
        document.paint(
            [Path("M10 20L30 20", None, "#000000"), Text("Here", Box(10, 20, 80, 40), 12, top=True)]
        )
        assert typesetting.enlargement() == 1.3
    finally:
        typesetting.enlarge(1)
    seen = {}

    def note(operator, operands, matrix, _text_matrix):
        if operator in (b"m", b"Td"):
            seen[operator] = operands[0] * matrix[0] + matrix[4], operands[1] * matrix[3] + matrix[5]

    PdfReader(io.BytesIO(document.finish())).pages[0].extract_text(visitor_operand_before=note)
    # The square is 200 points high, from (72, 22); a first baseline is 0.95 of the size down.
    assert seen[b"m"] == pytest.approx((92, 244 - 62), abs=0.1)
    assert seen[b"Td"] == pytest.approx((92, 244 - 62 - 0.95 * 24), abs=0.1)


def test_a_code_is_printed_over_an_earlier_pdf(inkdice, write, one_page):
    path = write("%PDF-1.3 old", "old.pdf")
    assert inkdice("print", seed_code(5), "-o", path).status == 0
    assert PdfReader(path).pages[0].extract_text() == "code"
    assert list(path.parent.iterdir()) == [path]


def test_bad_calls_are_explained_and_cost_nothing(inkdice, write, one_page):
    pack = write("format: 1\n")
    for dungeon, path, status, cause in (
        ("open-gat", pack, 2, "did you mean 'open-gate'"),
        ("1234-567", pack, 2, "a code has 8"),
        ("open-gate", pack, 1, "is not a PDF"),
        ("open-gate", pack.parent, 1, "is not a PDF"),
        ("open-gate", pack / "under.pdf", 1, "cannot be written"),
    ):
        ran = inkdice("print", dungeon, "-o", path)
        assert (ran.status, ran.out, cause in ran.err) == (status, "", True), ran.err
    for flags, cause in (
        (("--sheets", 0), "from 1 to 100"),
        (("--sheets", "9" * 5000), "from 1 to 100"),
        (("--sheets", 2, "--only", "rules"), "--only has left out"),
        ([f"cave-{n}" for n in range(20)], "at most 20"),
    ):
        ran = inkdice("print", "open-gate", *flags, "-o", pack.with_suffix(".pdf"))
        assert (ran.status, cause in ran.err) == (2, True), ran.err
    assert pack.read_text() == "format: 1\n"


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../a\\b:c?", "inkdice-a-b-c"),
        ("CON", "inkdice-CON"),
        ("<>", "inkdice"),
        ("開かれた門", "inkdice-開かれた門"),
    ],
)
def test_file_names_are_safe(title, name):
    assert file_name(title) == name
    assert len(file_name(title * 200).encode()) < 200


def test_the_documents_folder_is_used_unless_there_is_a_home(monkeypatch, home, tmp_path):
    assert files.folder() == home / "prints"
    monkeypatch.delenv("INKDICE_HOME")
    monkeypatch.setattr(files.platformdirs, "user_documents_path", lambda: tmp_path)
    assert files.folder() == tmp_path


def make(driver, *choices):
    for spot in ("menu", "print", *choices, "make"):
        driver.click(spot)
    driver.settle()
    return driver.window.scene


def test_the_dialog_tells_failures_keeps_earlier_files_and_says_where_it_wrote(
    driver, home, one_page, monkeypatch
):
    sit(driver, "")
    (home / "prints").write_text("in the way")
    assert f"{home / 'prints'} cannot be saved" in make(driver).text
    (home / "prints").unlink()
    driver.click("again")
    driver.click("ok")
    (first,) = (home / "prints").iterdir()
    said = make(driver, "paper:letter", "ink:grey").text
    second = first.with_stem(f"{first.stem}-2")
    assert str(second) in said
    a4, letter = (PdfReader(path).pages[0] for path in (first, second))
    assert (round(a4.mediabox.width), round(letter.mediabox.width)) == (842, 792)
    assert [any(len(set(fill)) > 1 for fill in fills(page)) for page in (a4, letter)] == [True, False]
    opened = []
    monkeypatch.setattr("game.ui.system.open_file.show", opened.append)
    driver.click("open")
    assert opened == [second]
    assert "No program" in driver.window.scene.text
