"""Damaged files and moves give our own errors and no others; what is accepted can be played."""

import contextlib
import io
import random
import re
import zipfile

import pytest

from game import folders
from game.dungeon.editor.drafts.draft import blank
from game.dungeon.editor.drafts.open_draft import OpenDraft
from game.packs.problems import BadFile
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import RecordWriter, read_record
from game.rules.players import Player
from game.rules.protocol import MoveError
from game.rules.setups import Refused
from game.storage.player_files import PlayerFiles
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import scenario_setup
from game.tensai.puzzles.progress import PuzzleProgress
from game.tensai.puzzles.solving.attempt import Attempt
from game.tensai.puzzles.solving.position_and_goal import load_puzzle
from tests.helpers import SAMPLES, TESTS, from_text, new_dungeon, play_randomly, texts

TRIES = 60
RECORD = (SAMPLES / "dungeon-format-1.yaml").read_text("utf-8")
BATTLE = (SAMPLES / "tensai-format-1.yaml").read_text("utf-8")
CELLAR = (TESTS / "packs" / "cellar.yaml").read_text("utf-8")
NOVELTIES = (TESTS / "packs" / "novelties.yaml").read_text("utf-8")
ODD = [
    "",
    "~",
    "[]",
    "{}",
    "-1",
    "0",
    "1",
    "12",
    "999",
    "9" * 50,
    "a1",
    "z99",
    "true",
    "１",
    "²",
    "{n}",
    "*a",
    "'",
]
WORD = re.compile(r"[\w-]+")


def damaged(text, generator):
    """With one word, number or line changed."""
    kind = generator.randrange(4)
    if kind == 0:
        lines = text.splitlines(keepends=True)
        lines[generator.randrange(len(lines))] = generator.choice(["", *lines[:: len(lines) // 3 or 1]])
        return "".join(lines)
    words = list(WORD.finditer(text))
    if kind == 1:
        word, new = generator.choice([word for word in words if word[0].isdigit()]), generator.randrange(13)
    else:
        word = generator.choice(words)
        new = generator.choice(ODD) if kind == 2 else generator.choice(words)[0]
    return f"{text[: word.start()]}{new}{text[word.end() :]}"


def assert_plays(game, library):
    assert play_randomly(game).result
    assert game.engine.summary(game.position, game.names)
    assert from_text(RecordWriter(game).text(), library).position == game.position


def test_packs(library, write):
    generator, accepted = random.Random(1), []
    for _ in range(TRIES):
        with contextlib.suppress(BadFile):
            accepted.append(load_library([write(damaged(CELLAR, generator))]))
    assert 0 < len(accepted) < TRIES
    for loaded in accepted:
        assert_plays(new_dungeon(loaded, dungeon=list(loaded.ids("dungeons"))[-1]), library)


@pytest.mark.parametrize(
    "record",
    # With few moves left to contradict it, more of the damage reaches play.
    [RECORD, BATTLE, re.sub(r"(?m)^moves:\n(- .*\n)+", "", BATTLE)],
    ids=["dungeon", "tensai", "tensai-unplayed"],
)
def test_records_and_their_content(library, record):
    generator, accepted = random.Random(2), []
    for _ in range(TRIES):
        with contextlib.suppress(BadFile):
            accepted.append(from_text(damaged(record, generator), library))
    assert 0 < len(accepted) < TRIES
    for game in accepted:
        game.seed = 1
        assert_plays(game, library)


def test_twists_fields_scenarios_and_puzzles(library, write, inkdice):
    generator, accepted = random.Random(5), []
    for _ in range(TRIES):
        if inkdice("check", pack := write(damaged(NOVELTIES, generator))).status == 0:
            accepted.append(load_library([pack]))
    assert 0 < len(accepted) < TRIES
    for loaded in accepted:
        setup = scenario_setup(loaded, Player(name="A"), list(loaded.ids("scenarios"))[-1])
        assert_plays(Playthrough(TENSAI, setup, loaded, 1), library)
        attempt = Attempt(load_puzzle(list(loaded.ids("puzzles"))[-1], loaded), generator)
        while not attempt.solved:
            assert attempt.play(attempt.decision.choices[0].way.move)


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_zips(tmp_path, method):
    generator, path, refused = random.Random(6), tmp_path / "pack.zip", 0
    with zipfile.ZipFile(whole := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("小屋/a.yaml"), "format: 1\ntraits: {odd: {name: Odd}}\n", method)
    for _ in range(TRIES):
        raw = bytearray(whole.getvalue())
        raw[generator.randrange(len(raw))] = generator.randrange(256)
        path.write_bytes(raw)
        try:
            assert "odd" in load_library([path]).ids("traits")
        except BadFile as bad:
            refused += 1
            assert all(problem.file.startswith(str(path)) for problem in bad.problems)
    assert 0 < refused < TRIES


def test_drafts_and_progress_with_puzzles(library):
    generator, first, resumed = random.Random(7), blank(library, 6, 7), 0
    draft, progress = (
        (SAMPLES / name).read_text("utf-8") for name in ("draft-format-1.json", "puzzles-format-1.yaml")
    )
    for _ in range(TRIES):
        folders.draft().write_text(damaged(draft, generator), "utf-8")
        opened = OpenDraft(library, PlayerFiles(), first)
        resumed += opened.resumed
        with contextlib.suppress(Refused):
            assert opened.playable().book.map.rooms
        (folders.home() / "puzzles.yaml").write_text(damaged(progress, generator), "utf-8")
        (puzzles := PuzzleProgress(PlayerFiles(), library)).solve("margin-2")
        assert puzzles.is_solved("margin-2")
    assert resumed


def test_bytes(library, write):
    generator = random.Random(3)
    head = RECORD.partition("content:")[0]
    for _ in range(TRIES):
        raw = bytearray(head.encode(generator.choice(["utf-8", "utf-16"])))
        raw[generator.randrange(len(raw))] = generator.randrange(256)
        path = write(bytes(raw[: generator.choice([len(raw), generator.randrange(len(raw))])]))
        try:
            read_record(path, library)
        except BadFile as bad:
            assert all(problem.file == str(path) and problem.line >= 1 for problem in bad.problems)


@pytest.mark.parametrize("kind", ["dungeon", "tensai"])
def test_moves(library, kind):
    generator = random.Random(4)
    game = play_randomly(new_dungeon(library)) if kind == "dungeon" else from_text(BATTLE, library)
    words = [*" ".join(texts(game)).split(), *ODD]
    for step, following in zip(game.steps, texts(game)[1:], strict=False):
        for _ in range(10):
            move = following.split()
            move[generator.randrange(len(move))] = generator.choice(words)
            with contextlib.suppress(MoveError):
                parsed = game.engine.parse(" ".join(move))
                game.engine.apply(step.position, parsed)
                assert game.engine.chance(step.position) or parsed in game.engine.legal(step.position)
