"""Begins an evening, resumes a saved one or opens a file from elsewhere, and sums one up for History."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from game.dungeon.descriptor import DUNGEON
from game.dungeon.on_paper.evening import Evening
from game.dungeon.on_paper.files import keep_saved, read_evening
from game.dungeon.on_paper.in_progress import EveningInProgress
from game.dungeon.on_paper.table.screen import PaperTable
from game.dungeon.rules.score import standing
from game.dungeon.rules.setup import Setup
from game.packs.files import read_tree
from game.packs.library import Library
from game.packs.yaml.tree import Node
from game.rules.protocol import Result
from game.scenes.app import App
from game.storage.guarded_file import GuardedFile
from game.storage.statistics.summary import Seat, Summary
from game.words import _


def begin(app: App, setup: Setup, library: Library, seed: int, names: Iterable[str] = ()) -> None:
    """Begin an evening in a set-up's dungeon, with its options and with these players."""
    hosted = EveningInProgress(Evening(dungeon=setup.dungeon, seed=seed, options=setup.options), library)
    for name in names:
        hosted.add(name)
    _host(hosted, app)


def _host(hosted: EveningInProgress, app: App, read_from: GuardedFile | None = None) -> None:
    keep_saved(hosted, app.files.queue, read_from)
    app.window.show(PaperTable(app, hosted))


def read(root: Node, library: Library) -> Callable[[App], None]:
    return partial(_host, read_evening(root, library))


def _read_save(app: App, path: Path) -> tuple[EveningInProgress, GuardedFile]:
    return app.files.games.read_with(path, lambda it: read_evening(read_tree(it), app.library))


def resume(app: App, path: Path) -> None:
    hosted, file = _read_save(app, path)
    _host(hosted, app, file)


def summarise(app: App, path: Path) -> tuple[Summary, str]:
    hosted = _read_save(app, path)[0]
    step, about = hosted.step, DUNGEON.describe(hosted.book.setup, hosted.library)
    over = step.kind == "podium"
    result = (
        standing(hosted.book, hosted.final_position()) if over else Result((), (0,) * len(hosted.present))
    )
    seats = tuple(
        Seat(hosted.name(seat), score=result.scores[at], won=at in result.winners, named=True)
        for at, seat in enumerate(hosted.present)
    )
    seats = seats or (Seat("—", named=True),)
    played = app.files.games.last_played(path).isoformat(" ", "seconds")
    summary = Summary(path.name, played, DUNGEON.id, seats, about.id, about.name, about.picture)
    round = hosted.book.rounds if step.kind == "scores" else max(1, step.round)
    return summary, "" if over else _("Round {n}", n=round)
