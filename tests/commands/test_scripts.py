"""What a script meets: pipes, odd paths and names, and locales."""

import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.bots import bot_turns
from game.cli import main
from game.playthrough.library import load_library
from tests.helpers import PROVING, ROOT, SAMPLES

SAMPLE = SAMPLES / "dungeon-format-1.yaml"
COMMANDS = {
    "replay": [SAMPLE],
    "review": [SAMPLE],
    "check": [],
    "generate": [],
    "schema": [],
    "simulate": ["dungeon", "--players", "random"],
    "print": ["open-gate", "-o", "never.pdf"],
}
UNPLAYED = {
    "dungeon": "format: 1\ngame: dungeon\ndungeon: open-gate\nplayers: [{name: NAME}]\n",
    "tensai": "format: 1\ngame: tensai\nplayers: [{name: NAME, army: [d6, d6]}, {name: B, army: [d6, d6]}]\n",
}


@pytest.fixture
def pipe_in(monkeypatch):
    return lambda text: monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_minds_its_packs_and_language(inkdice, write, command):
    bad = write("")
    ran = inkdice(command, *COMMANDS[command], "--pack", bad, "--lang", "JA")
    assert ran == (1, "", f"{bad}:1: ファイルが空です\n")
    assert inkdice(command, "--version") == inkdice("--version")


@pytest.mark.parametrize(
    "call",
    [
        ("check", ""),
        ("check", "--pack", ""),
        ("print", "open-gate", "-o", ""),
        ("replay", SAMPLE, "--js"),
        ("check", "--la", "ja"),
        ("simulate", "dungeon", "--players", "random", "--games", "9" * 30),
    ],
)
def test_empty_paths_and_shortened_options_are_wrong_calls(inkdice, call):
    assert inkdice(*call)[:2] == (2, "")


def test_a_dash_is_standard_input(inkdice, pipe_in):
    pipe_in(inkdice("generate", "--seed", 1).out)
    assert inkdice("check", "-") == (0, "-: no problems\n", "")
    pipe_in(SAMPLE.read_text("utf-8"))
    assert inkdice("replay", "--json", "-") == inkdice("replay", "--json", SAMPLE)
    # A broken pack is read again, beside the player's own.
    pipe_in("format: 1\nitms: {}\n")
    assert inkdice("replay", SAMPLE, "--pack", "-").err.startswith("-:2: unknown section 'itms'")


def test_a_record_and_a_pack_are_told_apart(inkdice):
    for call, cause in ((("check", SAMPLE), "not a pack"), (("replay", PROVING), "not a record")):
        [line] = inkdice(*call).err.splitlines()
        assert cause in line


def test_check_finds_an_army_too_large_for_its_table(inkdice, write):
    pack = write("format: 1\narmies:\n  a: {name: A, dice: [d20, d20], options: {table: 40}}\n")
    assert "a" in load_library([pack]).ids("armies")
    assert inkdice("check", pack).err.startswith(f"{pack}:3: Player 1's army does not fit")


@pytest.mark.parametrize("game", UNPLAYED)
def test_an_unplayed_record_is_reviewed_and_a_name_stays_on_its_line(inkdice, write, game):
    plain = write(UNPLAYED[game].replace("NAME", "'<b>&  [2J../x'"))
    review = json.loads(inkdice("review", plain, "--json").out)
    assert (review["over"], review["graph"], review["result"]) == (False, [], review["start"])
    before = [inkdice(command, plain) for command in ("replay", "review")]
    odd = write(UNPLAYED[game].replace("NAME", r'"<b>&\n\e[2J../x"'))
    assert [inkdice(command, odd) for command in ("replay", "review")] == before


def test_simulate_gives_up_a_game_too_long_for_a_record(inkdice, monkeypatch):
    monkeypatch.setattr(bot_turns, "MOST_MOVES", 30)
    ran = inkdice("simulate", "tensai", "--players", "random、random", "--games", 1, "--seed", 4)
    assert (ran.status, ran.out, "seed 4 had no end" in ran.err) == (2, "", True)


def run(*arguments, out=subprocess.PIPE, **environment):
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    environment = os.environ | environment
    return subprocess.run(command, cwd=ROOT, env=environment, stdout=out, stderr=subprocess.PIPE, check=False)


@pytest.mark.skipif(sys.platform != "linux", reason="needs the C locale and /dev/full")
def test_an_ascii_locale_and_a_full_disk(write):
    card = "{sheet: old-keep, bosses: {golem: a1, giant: a2, lich: a3}}"
    pack = write(f"format: 1\ndungeons: {{沼の底: {card}}}\n", "私の パック/沼.yaml")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}
    ran = run("print", "沼の底", "--pack", pack, "-o", pack, "--lang", "ja", **ascii_only)
    assert (ran.returncode, ran.stderr.decode().startswith(f"{pack}:1: PDF")) == (1, True)
    with Path("/dev/full").open("wb") as full:
        ran = run("check", out=full)
    assert (ran.returncode, len(ran.stderr.splitlines())) == (1, 1)


def test_a_code_page_escapes_what_it_lacks(write):
    record = write(UNPLAYED["dungeon"].replace("NAME", "あきé"))
    assert "あき\\xe9: 0 glory" in run("replay", record, PYTHONIOENCODING="cp932").stdout.decode("cp932")


@pytest.mark.parametrize("code_page", ["cp1252", "cp932"])
def test_a_pipe_gets_utf_8_whatever_the_code_page(write, monkeypatch, code_page):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(out := io.BytesIO(), code_page))
    assert main(["replay", str(write(UNPLAYED["dungeon"].replace("NAME", "あきé")))]) == 0
    assert "あきé: 0 glory" in out.getvalue().decode()


@pytest.mark.parametrize(("number", "status"), [(errno.EPIPE, 0), (errno.EINVAL, 0), (errno.ENOSPC, 1)])
def test_a_closed_pipe_is_no_error_on_any_system(monkeypatch, write, number, status):
    monkeypatch.setattr(sys, "stdout", Mock(**{"write.side_effect": OSError(number, "No")}))
    assert main(["check", str(write("format: 1\nstyles: {calm: {name: Calm}}"))]) == status
