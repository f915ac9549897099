"""Tests each limit on files just within it and just past it, and measures how cost grows with size.

Every trial runs in its own process, with a cap on memory and time. The caps need a Unix.
"""

import argparse
import contextlib
import io
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game import cli
from game.playthrough.library import load_library
from game.playthrough.records import MOST_MOVES
from game.rules.players import Player
from game.tensai.new_game import tensai_setup
from game.tensai.rules.checks import MOST_IN_SECTION
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.schema import Options
from tools.measuring.doc_tables import DOCS, table
from tools.trials import dense_packs, odd_values

MEMORY_MB, SECONDS = 512, 90
MOST_GROWTH = 15

_DUNGEON = "format: 1\ngame: dungeon\ndungeon: open-gate\nplayers: [{name: A}]\n"


class Ran(NamedTuple):
    status: int
    said: str
    seconds: float


class Limit(NamedTuple):
    name: str
    command: str
    file: Callable[[int], str]
    most: int
    refusal: str
    wrong_anyway: bool = False  # no valid file comes near this limit, so the one within it fails too


def padded(size: int) -> str:
    return _DUNGEON.ljust(size, "#")


def nested(levels: int) -> str:
    return f"{_DUNGEON}seed: {'[' * (levels - 1)}{']' * (levels - 1)}\n"


def aliased(nodes: int) -> str:
    """Return a valid pack of this many nodes: cards of 101 nodes that alias the first, plus one list."""
    cards, rest = divmod(nodes - 13, 101)
    first = f"  t0: &t {{name: T, kinds: [{'d6, ' * 95}]}}\n"
    others = "".join(f"  t{n}: *t\n" for n in range(1, cards))
    return f"format: 1\nitems:\ntraits:\n{first}{others}  t: {{name: T, kinds: [{'d6, ' * rest}]}}\n"


def bomb(levels: int) -> str:
    return "n0: &n0 x\n" + "".join(f"n{n + 1}: &n{n + 1} [{f'*n{n}, ' * 10}]\n" for n in range(levels))


def dungeon_moves(count: int) -> str:
    return f"{_DUNGEON}moves:\n" + "- end\n" * count


def battle(moves: int) -> str:
    """Return a record of two sides that never meet, as each die stays as near its start as it can."""
    options, library = Options(table=2000, beat_limit=0), load_library()
    engine = TensaiEngine(tensai_setup(library, [Player(name="A")] * 2, [["d6"] * 2] * 2, options), library)
    position, generator, lines = engine.start(), random.Random(1), []
    while engine.chance(position):
        lines.append(move := engine.draw(position, generator))
        position = engine.apply(position, move)[0]
    fell = {die.id: complex(die.x, die.y) for die in position.dice}
    while len(lines) < moves:
        landing = min(
            engine.landings(position),
            key=lambda way: abs(complex(way.after.x, way.after.y) - fell[way.after.id]),
        )
        lines.append(landing.move)
        position = engine.land(position, landing)[0]
    head = _table(4).replace("table: 2000", "table: 2000, beat_limit: 0")
    return f"{head}moves:\n" + "".join(f"- {move}\n" for move in lines)


def _table(dice: int) -> str:
    sides = "".join(f"- {{name: A, army: [{'d6, ' * n}]}}\n" for n in (dice // 2, dice - dice // 2))
    return f"format: 1\ngame: tensai\noptions: {{table: 2000}}\nplayers:\n{sides}"


def slips(count: int) -> str:
    """Return a pack in which every dungeon misspells its sheet, so that each needs a suggestion."""
    return dense_packs.pack(
        count,
        sheets="{size: [1, 3], entrances: [a1]}",
        dungeons=f"{{sheet: crad-#, bosses: {dense_packs.BOSSES}}}",
    )


def capped(*arguments: str) -> Ran:
    ran = subprocess.run(
        [sys.executable, "-m", "tools.trials.file_limits", "--trial", *arguments],
        cwd=DOCS.parent,
        capture_output=True,
        timeout=10 * SECONDS,  # The cap counts only processor time, and a fault might block instead.
        check=False,
    )
    if ran.returncode:
        sys.exit(f"{' '.join(arguments)} crashed, or met a cap:\n{ran.stderr.decode(errors='replace')}")
    return Ran(*json.loads(ran.stdout))


def trial(arguments: list[str]) -> Ran:
    """Run one trial, inside the capped process. The time does not include starting up."""
    import resource  # Imported late, so that the tests can use this module on Windows too.

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_MB * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS,) * 2)
    library, said, status = load_library(), io.StringIO(), 0
    began = time.process_time()
    with contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
        if arguments == ["odd-values"]:
            played = [
                odd_values.is_played(record, change, library)
                for record in odd_values.records(library)
                for change in odd_values.changes(record)
            ]
            print(f"{played.count(False):,} are refused and {sum(played):,} play", end="")
        else:
            status = cli.main([*arguments, "--lang", "en"])
    return Ran(status, said.getvalue()[:2000], time.process_time() - began)


def expect(holds: bool, name: str, ran: Ran) -> str:
    if not holds:
        sys.exit(f"{name}: status {ran.status} after {ran.seconds:.2f} s\n{ran.said}")
    return f"{ran.seconds:.2f} s"


def figures(folder: Path) -> str:
    def run(command: str, text: str) -> Ran:
        (folder / "file.yaml").write_text(text, "utf-8")
        return capped(command, str(folder / "file.yaml"))

    longest = battle(MOST_MOVES + 1).splitlines(keepends=True)

    def tensai_moves(count: int) -> str:
        return "".join(longest[: len(longest) - MOST_MOVES - 1 + count])

    def section(name: str, file: Callable[[int], str]) -> Limit:
        most, shipped = MOST_IN_SECTION[name], len(load_library().ids(name))
        return Limit(f"{most:,} {name}", "check", lambda n: file(n - shipped), most, "the most is")

    limits = []
    for name, command, file, most, refusal, wrong_anyway in (
        Limit("4 MB, nearly all comment", "replay", padded, 4 * 2**20, "larger than 4 MB"),
        Limit("32 levels", "replay", nested, 32, "nested more", wrong_anyway=True),
        Limit("200,000 values by aliases", "check", aliased, 200_000, "aliases"),
        Limit("50,000 moves, dungeon", "replay", dungeon_moves, MOST_MOVES, "50,000", wrong_anyway=True),
        Limit("50,000 moves, Tensai", "replay", tensai_moves, MOST_MOVES, "50,000"),
        Limit("12 × 12 cells", "check", lambda side: dense_packs.sheets(1, side), 12, "the most is 12"),
        Limit("120 dice", "replay", _table, 120, "the most on a table is 120"),
        section("fields", dense_packs.fields),
        section("scenarios", dense_packs.scenarios),
        section("puzzles", dense_packs.puzzles),
    ):
        at, past = run(command, file(most)), run(command, file(most + 1))
        within = expect(at.status == wrong_anyway and refusal not in at.said, name, at)
        limits.append((name, within, expect(past.status == 1 and refusal in past.said, name, past)))

    for name, file in (
        ("sheets", dense_packs.sheets),
        ("armies", dense_packs.armies),
        ("solids", dense_packs.solids),
        ("dungeons", dense_packs.dungeons),
    ):
        ran = run("check", file(count := dense_packs.most(file)))
        limits.append((f"4 MB of {count:,} {name}", expect(ran.status == 0, name, ran), ""))

    (pack := folder / "pack").mkdir()
    os.mkfifo(pack / "pipe.yaml")
    for link, target in (("zero.yaml", "/dev/zero"), ("self.yaml", "self.yaml"), ("loop", ".")):
        (pack / link).symlink_to(target)
    for name, ran, lines in (
        ("aliases that expand to 10³⁰ values", run("check", bomb(30)), 1),
        ("a pipe, a device and looped links in a folder", capped("check", str(pack)), 3),
    ):
        limits.append((name, "", expect((ran.status, ran.said.count("\n")) == (1, lines), name, ran)))

    growth = []
    for name, command, file, size, status in (
        ("powers", "check", dense_packs.cards, 1000, 0),
        ("sheets, each with a boss and a dungeon", "check", dense_packs.sheets, 200, 0),
        ("armies, each with a trait", "check", dense_packs.armies, 300, 0),
        ("misspelt ids", "check", slips, 500, 1),
        ("Tensai moves", "replay", tensai_moves, 2000, 0),
    ):
        small, large = run(command, file(size)), run(command, file(10 * size))
        ratio = large.seconds / small.seconds
        times = [expect(ran.status == status and ratio < MOST_GROWTH, name, ran) for ran in (large, small)]
        growth.append((f"{size:,} {name}", *reversed(times), f"{ratio:.1f}"))

    return "\n\n".join(
        [
            table(("File", "At the limit", "Refused past it"), limits),
            table(("File", "Read in", "Ten times as many", "Ratio"), growth),
            f"Of records with one extreme number, list or mapping each, {capped('odd-values').said}.",
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trial", nargs="+", help=argparse.SUPPRESS)
    call = parser.parse_args()
    if call.trial:
        print(json.dumps(trial(call.trial)))
        return
    with tempfile.TemporaryDirectory() as folder:
        os.environ["INKDICE_HOME"] = folder
        print(figures(Path(folder)))


if __name__ == "__main__":
    main()
