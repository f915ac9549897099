"""Kills windows, and runs two at once: `python -m tools.trials.keeping --kills 20 --pairs 3`."""

import argparse
import itertools
import random
import shutil
import sys
from collections import Counter
from collections.abc import Iterator

from game import folders
from game.playthrough.library import shipped_library
from tools.driver import Driver
from tools.trials.keeping.activities import ACTIVITIES, Facts, stored
from tools.trials.keeping.migration import migrated, put_old_home
from tools.trials.keeping.windows import Kill, Report, Window, Work, in_step
from tools.trials.kill_games import run_trial

_MIGRATION = "migration"
_LATEST_KILL = 24  # in changes to the disk; one save makes about four
_CHANGES = 12  # by each of two windows


class Trial:
    def __init__(self, seed: int) -> None:
        self.chance, self.tally = random.Random(seed), Counter[str]()
        self.faults: list[str] = []
        self._name, self._found = "", set[str]()

    def run(self, name: str, kills: int, pairs: int) -> None:
        self._name = name
        if name == _MIGRATION:
            self._migrate(kills, pairs)
            return
        _empty_home()
        self._found = self._look(_stored)
        for _kill in range(kills):
            report = Window(self._work(0), Kill(self.chance.randint(1, _LATEST_KILL))).report()
            self.tally[f"{name}: kills"] += report.killed
            self._check([report], under_way=1)
        for _pair in range(pairs):
            works = in_step(map(self._work, (0, 1)), _CHANGES, self.chance.randrange(10**9))
            self._check([it.report() for it in list(map(Window, works))], under_way=0)
            self.tally[f"{name}: pairs of windows"] += 1

    def _work(self, side: int) -> Work:
        activity, chance = ACTIVITIES[self._name], random.Random(self.chance.random())
        return lambda driver: itertools.islice(activity(driver, chance, side), 10 * _LATEST_KILL)

    def _check(self, reports: list[Report], under_way: int) -> None:
        """All that was stored or made must be found, unless a change that was under way has replaced it."""
        touched = {fact for report in reports for facts in report.facts for fact in facts}
        last = {fact for report in reports for facts in report.facts[-1:] for fact in facts}
        expected, self._found = self._found - touched | last, self._look(_stored)
        lost, new = expected - self._found, self._found - expected
        if len(lost) > min(under_way, len(new)):
            self._fault(f"{sorted(lost)} is lost, and {sorted(new)} is new")
        for report in reports:
            self._fault(*report.trouble)
            self.tally[f"{self._name}: changes"] += sum(a != b for a, b in itertools.pairwise(report.facts))

    def _migrate(self, kills: int, pairs: int) -> None:
        """Kill at each change to the disk in turn. The result must be that of an undisturbed start."""
        _old_home()
        whole = self._look(_migrated)
        for at in range(1, kills + pairs + 1):
            _old_home()
            windows = [Window(_migrated, it) for it in ([Kill(at, True)] if at <= kills else [None, None])]
            for report in [it.report() for it in windows]:
                self._fault(*report.trouble)
                self.tally[f"{_MIGRATION}: kills"] += report.killed
            self.tally[f"{_MIGRATION}: pairs of windows"] += at > kills
            if differs := whole ^ self._look(_migrated):
                self._fault(f"after run {at}, these differ: {sorted(differs)}")

    def _look(self, work: Work) -> Facts:
        """Start once more, which must tell of no damage and leave nothing half written."""
        report = Window(work).report()
        self._fault(*report.trouble)
        for stray in (*folders.home().rglob("*.part"), *folders.home().rglob("*.damaged-*")):
            if folders.exports() not in stray.parents:  # That is the player's own folder of documents.
                self._fault(f"{stray.relative_to(folders.home())} is left behind")
        return report.facts[0] if report.facts else set()

    def _fault(self, *texts: str) -> None:
        self.faults += [it for text in texts if (it := f"{self._name}: {text}") not in self.faults]


def _stored(driver: Driver) -> Iterator[Facts]:
    yield stored(driver)


def _migrated(driver: Driver) -> Iterator[Facts]:
    yield migrated(driver)


def _empty_home() -> None:
    shutil.rmtree(folders.home())
    folders.home().mkdir()


def _old_home() -> None:
    _empty_home()
    put_old_home()


def main(arguments: list[str] | None = None) -> int:
    names = [*ACTIVITIES, _MIGRATION]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=40, help="in each activity")
    parser.add_argument("--pairs", type=int, default=5, help="of windows, in each activity")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", action="append", choices=names)
    call = parser.parse_args(arguments)

    def run() -> tuple[Counter[str], list[str]]:
        shipped_library()  # Every window then inherits it.
        trial = Trial(call.seed)
        for name in call.only or names:
            trial.run(name, call.kills, call.pairs)
        return trial.tally, trial.faults

    return run_trial(run)


if __name__ == "__main__":
    sys.exit(main())
