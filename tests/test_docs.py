"""The manual's examples work."""

import re
import shlex

import pytest

from game.playthrough.games import load_library
from tests.helpers import ROOT, from_text, new_dungeon, new_tensai, play_randomly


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


def test_the_records_replay(library):
    for record in examples("records.md", "yaml"):
        assert from_text(record, library).steps


def test_the_commands_run(inkdice, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in "".join(examples("command-line.md", "sh")).splitlines():
        program, *arguments = shlex.split(line)
        assert (program, inkdice(*arguments).status) == ("inkdice", 0), line
