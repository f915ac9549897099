"""Gives each field of each stored file extreme values, and opens the screens that show that file.

`python -m tools.trials.stored_values` fails on any exception, and if a file is set aside without a notice.
"""

import argparse
import json
import os
import random
import re
import shutil
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

import yaml

from game import __version__, folders
from game.packs.problems import Trail
from game.scenes.daily.game_interface import dailies
from game.scenes.daily.played_days import today
from game.storage.notices import Notices
from game.storage.packs.pack_folder import load_pack_folder
from tools.trials.monkey.isolation import isolated_monkey
from tools.trials.monkey.pixels import unpainted
from tools.trials.odd_values import changed, fields

_SAMPLES = Path(__file__).parents[2] / "tests" / "samples"
_NUMBERS = (-(10**12), -1, 0, 99, 999, 10**9, 10**12, 10**39, 10**400, float("nan"), float("inf"))
_TEXTS = ("", "W" * 2000, "W" * 100_000, "../\0", "unknown")
_DATES = ("0000-00-00 00:00:00", "0001-01-01 00:00:00", "9999-12-31 23:59:59")
_EVENING = "saves/dungeon-20270101-000000-aaaaaa-paper.yaml"
_HISTORY = ("history", "tab:past", "tab:statistics", "tab:habits", "habits:dungeon")
# Each file, with its sample and the ways from the title screen that show it
_FILES: dict[str, tuple[str | None, list[tuple[str, ...]]]] = {
    "statistics/games-1.json": (
        None,
        [_HISTORY, ("campaign",), ("daily",), ("cabinet",), ("dungeon:set-up",)],
    ),
    "statistics/mistakes.json": (None, [("history", "tab:habits", "habits:dungeon", "retry:0")]),
    "statistics/targets.json": (None, [("daily",)]),
    "draft.json": ("draft-format-2.json", [("editor", "drafts")]),
    "puzzles.yaml": ("puzzles-format-2.yaml", [("puzzles",)]),
    "settings.yaml": (None, [("settings",), ("dungeon:learn",), ("tensai:set-up",), ("cabinet",)]),
    _EVENING: ("evening-format-1.yaml", [("history", "tab:paper"), ("continue", "next", "next")]),
}


def _put_home() -> None:
    """Fill the player's folder from the samples, and tie the files to each other and to today."""
    home = folders.home()
    shutil.copytree(_SAMPLES / "home-with-drafts", home, ignore=shutil.ignore_patterns("*.last-good.*"))
    for name, (sample, _ways) in _FILES.items():
        if sample:
            shutil.copyfile(_SAMPLES / sample, home / name)
    folders.last_played().write_text(Path(_EVENING).name, "utf-8")
    games, settings = (
        yaml.safe_load((home / it).read_bytes()) for it in ("statistics/games-1.json", "settings.yaml")
    )
    first = next(it for it in games["games"] if it["game"] == "dungeon")
    alone = [first["seats"][0] | {"lines": {"gems": 3}}]
    solo = first | {
        "record": "a.yaml",
        "seats": alone,
        "map": "a",
        "standard": True,
        "accuracy": 90,
        "marks": [],
    }
    daily = solo | {"record": "b.yaml", "id": str(dailies()["dungeon"].code(today())).lower()}
    mistakes = [{"start": start, "cost": 3.0, "ideas": {"gem": 2.0}} for start in (3, 9)]
    review = {"record": first["record"], "played": first["played"], "seat": 0, "release": __version__}
    codes = {it.code(today()): {"scores": [9, 5], "winners": [0]} for it in dailies().values()}
    for name, content in {
        "statistics/games-1.json": {"format": 2, "games": [solo, daily, *games["games"]]},
        "statistics/mistakes.json": {"format": 1, "reviews": [review | {"mistakes": mistakes}]},
        "statistics/targets.json": {"format": 1, "codes": codes},
        "settings.yaml": settings | {"lessons_left_at": {"dungeon": 2}, "face": "fox", "finish": "wood"},
    }.items():
        (home / name).write_text(json.dumps(content), "utf-8")


def _changes(content: Any) -> Iterator[tuple[Trail, Any]]:
    """Yield the changes to try. Of fields that differ only by a list's index or a room, one is changed."""
    done = set()
    for trail, value in fields(content, ()):
        shape = tuple("" if re.fullmatch(r"[a-l]?\d+", str(step)) else step for step in trail)
        if shape in done or trail[0] == "content":  # `odd_values` tries the content.
            continue
        done.add(shape)
        if isinstance(value, str):
            yield from ((trail, odd) for odd in (_DATES if trail[-1] == "played" else _TEXTS))
        elif isinstance(value, list):
            yield from ((trail, odd) for odd in ([], value[:1] * 100))
        elif type(value) in (int, float):
            yield from ((trail, odd) for odd in _NUMBERS)


def _is_taken(name: str, text: str, pristine: Path) -> bool:
    """Start with this text in one file and show it. Returns False if the player was told of damage."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(pristine, home := Path(folder, "home"))
        (home / name).write_text(text, "utf-8")
        with (
            patch.object(Notices, "damaged", autospec=True, side_effect=Notices.damaged) as notice,
            isolated_monkey(Path(folder), 1) as monkey,
            unpainted(monkey.window),
        ):
            app, told = monkey.driver.app, notice.call_args_list
            app.pack_manager.use(load_pack_folder())
            for way in _FILES[name][1]:
                app.show_title()
                monkey.driver.wait()
                for spot in way:
                    monkey.click(spot)
                    monkey.driver.wait(0.2, 0.1)
                if told:
                    break
        kept = [it.read_text("utf-8") for it in home.rglob("*.damaged-*")]
        assert kept == [text] * len(told), f"{len(kept)} files were set aside, and the player was told {told}"
        return not told


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1, help="the share of the changes that are tried")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="a part of the file's name")
    call = parser.parse_args()
    chance, tally, faults = random.Random(call.seed), Counter[str](), 0
    with tempfile.TemporaryDirectory() as folder:
        with patch.dict(os.environ, INKDICE_HOME=str(pristine := Path(folder, "home"))):
            _put_home()
        for name in (it for it in _FILES if call.only in it):
            content = json.loads(json.dumps(yaml.safe_load((pristine / name).read_bytes())))
            assert _is_taken(name, json.dumps(content), pristine), f"{name} is refused as it is"
            for trail, odd in (it for it in _changes(content) if chance.random() < call.share):
                try:
                    taken = _is_taken(name, json.dumps(changed(content, trail, odd)), pristine)
                    tally[f"{name}: {'opened' if taken else 'set aside with a notice'}"] += 1
                except Exception:
                    faults += 1
                    print(name, trail, repr(odd)[:40], traceback.format_exc(-2), flush=True)
    print(*(f"{count:6} {what}" for what, count in tally.items()), f"{faults:6} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
