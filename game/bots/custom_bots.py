"""Bots of a programmer's own, which see a position as text. Only the command line loads one."""

import contextlib
import random
import reprlib
import runpy
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from game.packs.files import unreadable
from game.packs.problems import BadFile, Problem, unknown
from game.playthrough.records import AnyPlaythrough
from game.rules.protocol import Engine, report
from game.words import _


class View:
    """A position as one seat may know it. It holds neither the seed nor the dice to come."""

    def __init__(
        self, game: str, engine: Engine[Any, Any, Any], position: object, seat: int, chance: random.Random
    ) -> None:
        self._game, self._engine, self._position = game, engine, position
        self.seat, self.random = seat, chance
        self.turn, self.over = engine.turn(position), engine.result(position) is not None
        self.legal = sorted(map(str, engine.legal(position)))

    def report(self) -> dict[str, Any]:
        """The position, with the keys of `inkdice replay --json`."""
        return report(self._game, self._engine, self._position)

    def after(self, move: str) -> "View":
        """The view that a move could lead to. Any chance that follows is drawn from `random`."""
        engine = self._engine
        position = engine.apply(self._position, engine.parse(move))[0]
        while engine.chance(position):
            position = engine.apply(position, engine.draw(position, self.random))[0]
        return View(self._game, engine, position, self.seat, self.random)


class CustomBotClass:
    """The class that an address such as mine.py:First names. Making one runs the file. Raises BadFile."""

    def __init__(self, address: str) -> None:
        self.address, (self.file, _colon, name) = address, address.rpartition(":")
        self._folder, self._modules = Path(self.file).resolve().parent, dict[str, ModuleType]()
        try:
            Path(self.file).read_bytes()
        except OSError as error:
            raise BadFile(unreadable(Path(self.file), error)) from None
        with self.running(address):
            found = {key: it for key, it in runpy.run_path(self.file).items() if hasattr(it, "choose")}
        if name not in found:
            raise BadFile(Problem(self.file, 1, unknown(_("class with a choose method"), name, found)))
        self.kind = found[name]

    @contextlib.contextmanager
    def running(self, when: str) -> Iterator[None]:
        """Run a programmer's bot: its prints stay out of the results, and its errors become BadFile."""
        try:
            with contextlib.redirect_stdout(sys.stderr), self._with_its_own_modules():
                yield
        except (Exception, SystemExit) as error:
            places = [(it.filename, it.lineno) for it in traceback.extract_tb(error.__traceback__)]
            places.append((getattr(error, "filename", None) or "", getattr(error, "lineno", None)))
            own = (it for it in reversed(places) if it[1] and Path(it[0]).resolve().parent == self._folder)
            file, line = next(own, (self.file, 1))
            raise BadFile(Problem(file, line or 1, f"{when}: {type(error).__name__}: {error}")) from None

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


class CustomBot:
    """A programmer's bot in one seat of one game. Its faults raise BadFile."""

    def __init__(self, own: CustomBotClass, game: AnyPlaythrough, seat: int) -> None:
        self._own, self._game, self._seat = own, game, seat
        with own.running(self._when()):
            self._bot = own.kind()

    def choose(self, view: object, generator: random.Random) -> object:
        game = self._game
        seen = View(game.kind.id, game.engine, view, self._seat, generator)
        legal = list(seen.legal)  # The bot may change its own list.
        with self._own.running(self._when()):
            move = self._bot.choose(seen)
        if not isinstance(move, str) or move not in legal:
            cause = _(
                "{move} is not one of view.legal: {legal}", move=reprlib.repr(move), legal=", ".join(legal)
            )
            raise BadFile(Problem(self._own.file, 1, f"{self._when()}: {cause}"))
        return game.engine.parse(move)

    def _when(self) -> str:
        game = self._game
        return _("{bot}, seed {seed}, move {n}", bot=self._own.address, seed=game.seed, n=len(game.steps) + 1)
