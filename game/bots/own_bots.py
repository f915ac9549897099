"""Bots of a programmer's own, which see a position as text. Only the command line loads one."""

import contextlib
import random
import reprlib
import runpy
import sys
import traceback
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

from game.games import Game
from game.packs.files import unreadable
from game.packs.problems import BadFile, Problem, unknown
from game.playthrough.records import AnyPlaythrough
from game.rules.protocol import Engine
from game.words import _


class View:
    """A position as one seat may know it. It holds neither the seed nor the dice to come."""

    def __init__(
        self, game: Game, engine: Engine[Any, Any, Any], position: object, seat: int, chance: random.Random
    ) -> None:
        self._game, self._engine, self._position = game, engine, position
        self.seat, self.random = seat, chance
        self.turn, self.over = engine.turn(position), engine.result(position) is not None
        self._details = True

    @cached_property
    def legal(self) -> list[str]:
        return sorted(map(str, self._engine.legal(self._position)))

    def report(self, details: bool | None = None) -> dict[str, Any]:
        """The position, with the keys of `inkdice replay --json`.

        A search reads many positions, so a view from `after` has the slow details only if they are asked for.
        """
        return self._game.report(self._engine, self._position, self._details if details is None else details)

    def after(self, move: str) -> "View":
        """The view that a move could lead to. Any chance that follows is drawn from `random`."""
        engine = self._engine
        position = engine.apply(self._position, engine.parse(move))[0]
        while engine.chance(position):
            position = engine.apply(position, engine.draw(position, self.random))[0]
        later = View(self._game, engine, position, self.seat, self.random)
        later._details = False
        return later


def check_readable(address: str) -> None:
    """Raise BadFile if the file of a bot's address cannot be read. None of it is run."""
    path = Path(address.rpartition(":")[0])
    try:
        path.read_bytes()
    except OSError as error:
        raise BadFile(unreadable(path, error)) from None


def innermost_place(bot_file: str, stack: Sequence[tuple[str, int | None]]) -> tuple[str, int]:
    """Return the last file and line of a stack that lies in a bot's folder, or else the top of its file."""
    folder = Path(bot_file).resolve().parent
    # Python's own code may be in a file such as "<frozen runpy>", which would seem to lie in this folder.
    files = ((Path(file), line) for file, line in reversed(stack) if line and not file.startswith("<"))
    return next(((str(it), line) for it, line in files if it.resolve().parent == folder), (bot_file, 1))


class OwnBotClass:
    """The class that an address such as mine.py:First names. Making one runs the file. Raises BadFile."""

    def __init__(self, address: str) -> None:
        self.address, (self.file, _colon, name) = address, address.rpartition(":")
        self._folder, self._modules = Path(self.file).resolve().parent, dict[str, ModuleType]()
        check_readable(address)
        with self.running(address):
            found = {key: it for key, it in runpy.run_path(self.file).items() if hasattr(it, "choose")}
        if name not in found:
            raise BadFile(Problem(self.file, 1, unknown(_("class with a choose method"), name, found)))
        self.kind = found[name]
        code = getattr(self.kind.choose, "__code__", None)
        # A fault that has no line of its own, such as an illegal move, is put where `choose` begins.
        self.choose_at: tuple[str, int] = (code.co_filename, code.co_firstlineno) if code else (self.file, 1)

    @contextlib.contextmanager
    def running(self, when: str) -> Iterator[None]:
        """Run a programmer's bot: its prints stay out of the results, and its errors become BadFile."""
        try:
            with contextlib.redirect_stdout(sys.stderr), self._with_its_own_modules():
                yield
        except (Exception, SystemExit) as error:
            places = [(it.filename, it.lineno) for it in traceback.extract_tb(error.__traceback__)]
            places.append((getattr(error, "filename", None) or "", getattr(error, "lineno", None)))
            cause = f"{when}: {type(error).__name__}: {error}"
            raise BadFile(Problem(*innermost_place(self.file, places), cause)) from None

    @contextlib.contextmanager
    def _with_its_own_modules(self) -> Iterator[None]:
        """Let a bot import the files beside its own, and not another bot's of the same names."""
        known, beside = len(sys.modules), self._folder.joinpath
        sys.modules.update(self._modules)
        sys.path.append(str(self._folder))
        try:
            yield
        finally:
            sys.path.remove(str(self._folder))
            for name in list(sys.modules)[known:] if len(sys.modules) > known else ():
                top = name.partition(".")[0]
                if name in self._modules or (
                    top != "game" and (beside(f"{top}.py").exists() or beside(top).is_dir())
                ):
                    self._modules[name] = sys.modules.pop(name)


class OwnBot:
    """A programmer's bot in one seat of one game. Its faults raise BadFile."""

    def __init__(self, own: OwnBotClass, game: AnyPlaythrough, seat: int) -> None:
        self._own, self._game, self._seat = own, game, seat
        with own.running(self._when()):
            self._bot = own.kind()

    def choose(self, view: object, generator: random.Random) -> object:
        game = self._game
        seen = View(game.kind, game.engine, view, self._seat, generator)
        legal = list(seen.legal)  # The bot may change its own list.
        with self._own.running(self._when()):
            move = self._bot.choose(seen)
        if not isinstance(move, str) or move not in legal:
            cause = _(
                "{move} is not one of view.legal: {legal}", move=reprlib.repr(move), legal=", ".join(legal)
            )
            raise BadFile(Problem(*self._own.choose_at, f"{self._when()}: {cause}"))
        return game.engine.parse(move)

    def _when(self) -> str:
        game = self._game
        if game.seed is None:  # as in the window, which keeps the seed from a bot's process
            return _("{bot}, move {n}", bot=self._own.address, n=len(game.steps) + 1)
        return _("{bot}, seed {seed}, move {n}", bot=self._own.address, seed=game.seed, n=len(game.steps) + 1)
