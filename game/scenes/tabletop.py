"""The window and the packs, and the ways from one screen to another."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.bots.thinker import Thinker
from game.packs.files import read_tree
from game.packs.library import Library
from game.packs.problems import BadFile
from game.playthrough import records
from game.playthrough.games import Game, Setup, load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.playthrough.seed import fresh_seed
from game.settings import Settings
from game.storage import Stored
from game.ui.dialog import Answer, Message
from game.ui.scene import Scene
from game.ui.window import Window
from game.words import _, ngettext

_PROBLEMS_SHOWN = 6


class Tabletop:
    """It is handed the screens, which therefore need not import each other."""

    def __init__(
        self,
        window: Window,
        stored: Stored[Settings],
        library: Library,
        packs: Sequence[Path],
        title: Callable[["Tabletop"], Scene],
        sittings: Mapping[str, Callable[["Tabletop", AnyPlaythrough, Path | None], Scene]],
    ) -> None:
        self.window, self.library, self.packs = window, library, list(packs)
        self._title, self._sittings = title, sittings
        self._stored, self.settings = stored, stored.value
        self.thinker = Thinker()
        window.on_file = self.open

    def close(self) -> None:
        self.thinker.close()
        self.window.close()

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self._stored.change(lambda saved: replace(saved, **changes))

    def show_title(self) -> None:
        self.window.show(self._title(self))

    def begin(self, game: Game, setup: Setup, seed: int | None = None) -> None:
        self.sit(Playthrough(game, setup, self.library, seed))

    def retry(self, game: AnyPlaythrough, moves: int = 0, seat: int | None = None) -> None:
        """A new game with the same dice, from after so many moves, in which a person plays `seat`."""
        setup: Any = game.setup
        players = tuple(
            replace(player, bot=None) if at == seat else player for at, player in enumerate(setup.players)
        )
        again: AnyPlaythrough = Playthrough(
            game.game, replace(setup, players=players), game.library, game.seed
        )
        again.helped = {"retry", *(game.helped if moves else ())}
        for step in game.steps[:moves]:
            again.play(step.move)
        self.sit(again)

    def sit(self, playthrough: AnyPlaythrough, source: Path | None = None) -> None:
        if playthrough.seed is None:
            playthrough.seed = fresh_seed()
        self.window.show(self._sittings[playthrough.game.id](self, playthrough, source))

    def open(self, path: Path) -> None:
        """Resume a record or add a pack. Either is checked whole first, so a bad one costs nothing."""
        try:
            root = None if path.is_dir() else read_tree(path)
            if root and (root.get("game") or root.get("moves")):
                self.sit(records.replay(root, self.library), path)
            else:
                self.library = load_library([*self.packs, path])
                self.packs.append(path)
                self.tell(_("Pack added"), _("{name} is ready for new games.", name=path.name), "ui-tick")
        except BadFile as bad:
            self.report(bad)

    def report(self, bad: BadFile) -> None:
        shown, more = bad.problems[:_PROBLEMS_SHOWN], len(bad.problems) - _PROBLEMS_SHOWN
        lines = [
            _("{file}, line {line}: {cause}", file=Path(p.file).name, line=p.line, cause=p.cause)
            for p in shown
        ]
        if more > 0:
            lines.append(ngettext("…and one more problem.", "…and {n} more problems.", more))
        lines.append(_("The file has been left as it was, in {folder}", folder=Path(shown[0].file).parent))
        self.tell(_("This file cannot be used"), "\n".join(lines))

    def tell(self, title: str, text: str, icon: str = "ui-warning") -> None:
        self.window.push(Message(self.window, title, text, [Answer("ok", _("OK"))], icon))
