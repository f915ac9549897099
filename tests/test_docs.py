"""The manual's examples work."""

import doctest
import json
import re
import shlex

import pytest
import yaml

from game import folders
from game.playthrough.library import load_library
from game.storage.packs.pack_folder import load_pack_folder
from tests.helpers import ROOT, from_text, new_dungeon, new_tensai, play, play_randomly


def examples(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert found
    return found


@pytest.mark.parametrize("pack", examples("packs.md", "yaml"), ids=lambda pack: pack.split()[2])
def test_a_pack_loads_and_plays(write, pack):
    library = load_library([write(pack)])
    assert play_randomly(new_dungeon(library, dungeon=list(library.ids("dungeons"))[-1])).result
    army = list(library.section("armies").values())[-1]
    assert play_randomly(new_tensai(library, [army.dice] * 2, beat_limit=3)).result


@pytest.fixture
def guide(home):
    """The guide's packs in the player's folder, each under the name in its first line."""
    folders.packs().mkdir()
    for pack in examples("making-packs.md", "yaml"):
        (folders.packs() / pack.split()[1]).write_text(pack, "utf-8")
    return load_pack_folder()


def test_the_packs_of_the_guide_load_together_and_play(guide, library):
    assert (len(guide.loaded), guide.skipped) == (len(examples("making-packs.md", "yaml")), {})
    dungeons, armies = (set(guide.library.ids(s)) - set(library.ids(s)) for s in ("dungeons", "armies"))
    assert (len(dungeons), len(armies)) == (2, 1)
    for dungeon in dungeons:
        game = play(
            new_dungeon(guide.library, dungeon=dungeon),
            "missions shore-walk gems-4 items-4, deal elite gems wrecker seer, keep gems wrecker",
        )
        assert play_randomly(game).result
    army = guide.library.section("armies")[armies.pop()]
    assert play_randomly(new_tensai(guide.library, [army.dice] * 2, beat_limit=3)).result


def test_the_commands_of_the_guide_run(guide, inkdice, monkeypatch):
    monkeypatch.chdir(folders.packs())
    for line in "".join(examples("making-packs.md", "sh")).splitlines():
        # Random players, to be quick.
        call = shlex.split(line.replace("normal", "random").replace("--games 20", "--games 1"))
        ran = inkdice(*call[1:])
        problems = [it for it in ran.err.splitlines() if "this house rule is in play" not in it]
        assert (ran.status, problems) == (0, []), line


def test_the_packs_of_the_manual_fit_the_schema():
    jsonschema = pytest.importorskip("jsonschema", exc_type=ImportError)  # It does not load under Wine.
    schema = json.loads((ROOT / "docs" / "pack.schema.json").read_text("utf-8"))
    for pack in (*examples("packs.md", "yaml"), *examples("making-packs.md", "yaml")):
        jsonschema.Draft202012Validator(schema).validate(yaml.safe_load(pack))


def test_the_records_replay(library):
    for record in examples("records.md", "yaml"):
        assert from_text(record, library).steps


def test_the_commands_run(inkdice, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in "".join(examples("command-line.md", "sh")).splitlines():
        program, *arguments = shlex.split(line)
        assert (program, inkdice(*arguments).status) == ("inkdice", 0), line


@pytest.mark.parametrize(
    "page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]), ids=lambda page: page.name
)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings], file


def test_the_examples_of_the_api_run(inkdice, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert doctest.testfile(str(ROOT / "docs" / "api.md"), False, encoding="utf-8")[0] == 0
    (bot,) = examples("api.md", "python")
    (tmp_path / "mine.py").write_text(bot, "utf-8")
    assert len(bot.splitlines()) < 40
    # These few games catch a bot that has stopped working. The manual's figures need its own commands.
    for line, games in zip("".join(examples("api.md", "sh")).splitlines(), (2, 16), strict=True):
        ran = inkdice(*shlex.split(line)[1:], "--games", games, "--jobs", 1, "--json")
        assert (ran.status, ran.err) == (0, ""), line
        assert json.loads(ran.out)["players"][0]["wins"] > 0.5, line


@pytest.mark.parametrize("page", ["architecture.md", "extending.md", "testing.md", "performance.md"])
def test_a_page_for_developers_names_only_files_that_exist(page):
    folders = ROOT, ROOT / "game", ROOT / "tests", ROOT / "tests" / "pig"
    for path in re.findall(r"`([a-z_/]+\.py|[a-z_/]+/)`", (ROOT / "docs" / page).read_text("utf-8")):
        assert any((folder / path).exists() for folder in folders), path
