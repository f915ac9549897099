"""Kills a playing window at random moments, and checks each time what the next start finds."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from game import folders
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.packs.library import Library
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough, read_record
from game.rules.players import Player
from game.storage import save_listing
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import tensai_setup
from game.tensai.rules.schema import Options

_ROOT = Path(__file__).parents[2]
# Saving takes a few milliseconds, which a random kill would seldom hit, so two kills in three are aimed.
_AIMS = {"any moment": 0.6, "a move": 0.004, "an end": 0.008}  # the longest wait after it, in seconds
_TIMEOUT = 60

Report = dict[str, Any]


def kill_test(kills: int, seed: int) -> tuple[Counter[str], list[str]]:
    """Run the trial in INKDICE_HOME, and return a tally of what happened and the faults found."""
    chance, tally, faults = random.Random(seed), Counter[str](), []
    last_two: list[Report | None] = [None]
    for number in range(kills + 1):
        aim = list(_AIMS)[number % len(_AIMS)] if number < kills else None
        try:
            found, *moves = _play_and_kill(aim, chance)
        except RuntimeError as error:
            faults.append(f"at kill {number + 1}: {error}")
            break
        faults += [f"after kill {number}: {fault}" for fault in _faults(found, last_two)]
        tally["one move behind"] += found["game"] != last_two[-1]
        last_two = [found["game"], *(move["game"] for move in moves)][-2:]
        if aim:
            tally[f"kills after {aim}" if aim != "any moment" else "kills at any moment"] += 1
            tally[f"kills in {moves[-1]['game']['id']}" if moves else "kills before a move"] += 1
            tally["kills with a worker"] += any(move["worker"] for move in moves)
            tally["kills that left a .part file"] += bool(_strays())
            tally["kills that left a game in both folders"] += any(
                path.name in save_listing.finished() for path in save_listing.unfinished()
            )
            tally["moves"] += len(moves)
    tally["games finished"] = len(save_listing.finished())
    return tally, faults


def _faults(found: Report, last_two: list[Report | None]) -> Iterator[str]:
    if found["game"] not in last_two:
        yield f"found {found['game']}, but the last two moves reached {last_two}"
    if found["strays"] or found["told"]:
        yield f"left behind or told: {found['strays']} {found['told']}"
    if found["resumed"] and found["game"]["over"]:
        yield "Continue opens a game that is over"
    if len(found["seeds"]) != len(set(found["seeds"])):
        yield "a game is saved twice"
    if set(found["finished"]) - set(found["counted"]) or set(found["counted"]) - set(found["saved"]):
        yield f"finished {found['finished']}, but counted {found['counted']}"


def _play_and_kill(aim: str | None, chance: random.Random) -> list[Report]:
    call = [
        sys.executable,
        "-m",
        "tools.trials.kill_games",
        "--player",
        "--seed",
        str(chance.randrange(10**9)),
    ]
    quiet = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with tempfile.TemporaryFile() as errors:
        player = subprocess.Popen(call, stdout=subprocess.PIPE, stderr=errors, cwd=_ROOT, env=quiet)
        assert player.stdout
        said: Iterator[Report] = map(json.loads, player.stdout)
        watchdog = threading.Timer(_TIMEOUT, player.kill)
        watchdog.start()
        try:
            reports = _wait_for(aim, said, chance)
            alive = player.poll() is None
        finally:
            player.kill()
            watchdog.cancel()
            player.wait()
        if not (reports and alive):
            errors.seek(0)
            raise RuntimeError(f"the player stopped or got stuck:\n{errors.read().decode(errors='replace')}")
    # The worker holds the same pipe, so the pipe closes only when the worker has exited too.
    reader = threading.Thread(target=reports.extend, args=[said], daemon=True)
    reader.start()
    reader.join(_TIMEOUT)
    if reader.is_alive():
        raise RuntimeError("a worker process outlived the window")
    player.stdout.close()
    return reports


def _wait_for(aim: str | None, said: Iterator[Report], chance: random.Random) -> list[Report]:
    """Return the child's reports up to the moment to kill it, or none if that moment never came."""
    reports, moves = [], chance.randint(1, 4)
    for report in said:
        reports.append(report)
        over = len(reports) > 1 and report["game"]["over"]
        if {"a move": len(reports) > moves, "an end": over}.get(aim or "", True):
            time.sleep(chance.uniform(0, _AIMS[aim]) if aim else 0)
            return reports
    return []


def _strays() -> list[str]:
    return [path.name for path in folders.home().rglob("*.part")]


def _state(game: AnyPlaythrough) -> Report:
    moves = [str(move) for move in game.moves()]
    check = zlib.crc32("\n".join(moves).encode())
    return {
        "id": game.kind.id,
        "seed": game.seed,
        "moves": len(moves),
        "check": check,
        "over": bool(game.result),
    }


def _report(**report: object) -> None:
    os.write(sys.stdout.fileno(), json.dumps(report).encode() + b"\n")


def _new_game(library: Library, chance: random.Random) -> AnyPlaythrough:
    """Return a random game, stopped near its end so that the trial reaches many ends."""
    seed, bots = chance.randrange(10**9), [Player(name="Bot", bot=chance.choice(("random", "easy")))]
    game: AnyPlaythrough
    if chance.random() < 0.5:
        players = (Player(name="Aki"), *bots * chance.choice((0, 1, 2)))
        game = Playthrough(DUNGEON, dungeon_setup(library, players, seed), library, seed)
    else:
        setup = tensai_setup(library, [Player(name="Aki"), *bots], [("d6", "d8")] * 2, Options(beat_limit=8))
        game = Playthrough(TENSAI, setup, library, seed)
    while not game.result:
        legal = game.engine.legal(game.position)
        game.play(chance.choice(legal) if legal else game.draw())
    moves = list(game.moves())
    game.restart()
    for move in moves[: -chance.randint(1, 30)]:
        game.play(move)
    return game


def play_for_ever(chance: random.Random) -> None:
    """Report what Continue finds, then play until killed, reporting each move before it is saved."""
    import multiprocessing

    import pygame

    from game.scenes.play.screen import PlayScreen
    from tools.clicker import dungeon_click, tensai_click
    from tools.driver import Driver

    driver = Driver(library := load_library())
    app, scenes = driver.app, driver.window.scenes
    app.show_title()
    while app.files.finished.pick_up(library):
        pass
    driver.wait()
    every = sorted([*save_listing.unfinished(), *folders.finished().glob("*.yaml")], key=os.path.getmtime)
    found = {
        "strays": _strays(),
        "seeds": [path.read_text("utf-8").partition("seed:")[2].split()[0] for path in every],
        "saved": [path.name for path in every],
        "finished": save_listing.finished(),
        "counted": [game.record for game in app.files.finished.games],
    }
    if len(scenes) == 1 and driver.has("continue"):
        driver.click("continue")
    game = scenes[0].playthrough if isinstance(scenes[0], PlayScreen) else None
    latest = game or (read_record(every[-1], library) if every else None)
    told = [getattr(scene, "text", "") for scene in scenes[1:]]
    _report(game=latest and _state(latest), resumed=game is not None, told=told, **found)

    def watched(method: Callable[..., object]) -> Callable[..., object]:
        def call(playthrough: AnyPlaythrough, *moves: object, **details: object) -> object:
            steps, made = len(playthrough.steps), method(playthrough, *moves, **details)
            if playthrough is game and len(game.steps) != steps:
                _report(game=_state(game), worker=bool(multiprocessing.active_children()))
            return made

        return call

    for name in ("play", "undo"):
        setattr(Playthrough, name, watched(getattr(Playthrough, name)))
    while True:
        if game is None:
            game = _new_game(library, chance)
            _report(game=_state(game), worker=False)
            app.play(game)
            assert isinstance(scenes[0], PlayScreen)
            scenes[0].progress.save()
        driver.wait_for_bots()
        if chance.random() < 0.03:
            driver.key(pygame.K_z, pygame.KMOD_CTRL)
        try:
            going = (dungeon_click if game.kind is DUNGEON else tensai_click)(driver, chance)
        except LookupError as missed:  # A bot's move opened a dialog between two clicks.
            if type(missed) is not LookupError:
                raise
            continue
        if not going and game.can_undo and chance.random() < 0.3:
            driver.click("look")
            driver.key(pygame.K_z, pygame.KMOD_CTRL)
        elif not going:
            game = None


def run_trial(trial: Callable[[], tuple[Counter[str], list[str]]]) -> int:
    """Run a trial in a temporary home folder, print its tally and faults, and return the exit status."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["INKDICE_HOME"] = home
        tally, faults = trial()
    for what, count in sorted(tally.items()):
        print(f"{count:6} {what}")
    print(*faults, f"{len(faults):6} faults", sep="\n")
    return 1 if faults else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--player", action="store_true", help=argparse.SUPPRESS)
    call = parser.parse_args()
    if call.player:
        play_for_ever(random.Random(call.seed))
    return run_trial(lambda: kill_test(call.kills, call.seed))


if __name__ == "__main__":
    sys.exit(main())
