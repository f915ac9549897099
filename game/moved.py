"""Keeps programs working that use an earlier release's names: each old one yields the same object."""

import sys
from collections.abc import Callable, Sequence
from functools import partial, reduce
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from operator import attrgetter
from pkgutil import resolve_name
from types import ModuleType
from typing import Any


def _each(old: str, new: str, names: str) -> dict[str, str]:
    return {old + name: new + name for name in names.split()}


_RULES = "checks engine events moves position refusals report rulebook schema setup wording "
_DUNGEON_RULES = _RULES + "bosses chance deadlines legal map map_checks pencil rounds routes score"
_TENSAI_RULES = _RULES + "beats fighting kinds outlook pool scatter tipping"

# From old to new, below `game`. A package takes its modules along. A name stands with the module that it was
# in, under that module's new path, and a member's new name is a way from the same object.
MOVED = {
    **_each("dungeon.", "dungeon.rules.", _DUNGEON_RULES),
    **_each("tensai.", "tensai.rules.", _TENSAI_RULES),
    **_each("", "dungeon.", "generator paper sheet commands.generate commands.printing scenes.campaign"),
    **_each("scenes.campaign.", "scenes.road.", "chart scenery"),
    **_each("", "rules.", "notation players protocol"),
    **_each("", "storage.", "crashes locking notices settings whole_files"),
    **_each("playthrough.", "storage.", "keeper mending saves"),
    **_each("history.", "dungeon.progress.", "campaign solo"),
    "bots.coaches": "bots.coach",
    "bots.dungeon": "dungeon.bots",
    "bots.dungeon.foretaste": "dungeon.bots.lookahead",
    "bots.tensai": "tensai.bots",
    "generator.mason": "dungeon.generator.walls",
    "history": "storage",
    "history.medals": "rules.medals",
    "language": "words.catalogue",
    "playthrough.dungeon": "dungeon.setups",
    "playthrough.games": "playthrough.library",
    "playthrough.setups": "rules.setups",
    "playthrough.shelf": "storage.pack_folder",
    "playthrough.tensai": "tensai.setups",
    "scenes.dungeon": "dungeon.scenes",
    "scenes.dungeon.course": "dungeon.scenes.flow",
    "scenes.dungeon.laurels": "dungeon.scenes.awards",
    "scenes.games": "scenes.screens",
    "scenes.hinting": "bots.hints",
    "scenes.history.figures": "scenes.history.statistics",
    "scenes.sitting": "scenes.play",
    "scenes.tabletop": "scenes.app",
    "scenes.tensai": "tensai.scenes",
    "table": "dice",
    "ui.meanwhile": "ui.background",
    **_each("storage:", "storage.stored:", "Format NewerFormat Stored"),
    "bots.hints:Hinting": "bots.hints:Hints",
    "commands.loading:whole_shelf": "commands.loading:whole_pack_folder",
    "dungeon.bots.lookahead:Foretaste": "dungeon.bots.lookahead:Lookahead",
    "dungeon.generator.recipe:Stage": "dungeon.generator.recipe:SeasonRecipe",
    "dungeon.generator.walls:Mason": "dungeon.generator.walls:WallBuilder",
    "dungeon.scenes.awards:Laurels": "dungeon.scenes.awards:Awards",
    "dungeon.scenes.flow:Course": "dungeon.scenes.flow:DungeonFlow",
    "dungeon.scenes.medals:medal_name": "rules.medals:medal_name",
    "dungeon.scenes.real_dice:Entered": "dungeon.scenes.real_dice:EnteredFaces",
    "dungeon.scenes.side:draw_table": "dungeon.scenes.side:draw_sheet_and_cards",
    "dungeon.scenes.play:DungeonSitting": "dungeon.scenes.play:DungeonPlayScreen",
    "playthrough.library:DUNGEON": "dungeon.descriptor:DUNGEON",
    "playthrough.library:Game": "games:Game",
    "playthrough.library:Setup": "rules.setups:Setup",
    "playthrough.library:TENSAI": "tensai.descriptor:TENSAI",
    "scenes.app:Tabletop": "scenes.app:App",
    "scenes.history.statistics:Figures": "scenes.history.statistics:Statistics",
    "scenes.launch:open_tabletop": "scenes.launch:open_app",
    "scenes.play:Sitting": "scenes.play:PlayScreen",
    "storage.pack_folder:Shelf": "storage.pack_folder:PackFolder",
    "storage.pack_folder:load_shelf": "storage.pack_folder:load_pack_folder",
    "tensai.scenes.play:TensaiSitting": "tensai.scenes.play:TensaiPlayScreen",
    "tensai.scenes.result:Outcome": "tensai.scenes.result:ResultCard",
    "tensai.scenes.arrows:LeapFaces": "tensai.scenes.leap_faces:LeapFaces",
    "ui.background:meanwhile": "ui.background:in_background",
    "ui.canvas:Lure": "ui.canvas:Priority",
    **_each("scenes.app:App.", "files.", "keep_saving keeper ledger save_waiting"),
    "scenes.app:App.change_settings": "preferences.change",
    "scenes.app:App.packs": "pack_manager.named",
    "scenes.app:App.settings": "preferences.settings",
    "scenes.app:App.shelf": "pack_manager.folder",
    "scenes.app:App.show_packs": "pack_manager.show",
    "scenes.app:App.sit": "play",
    "scenes.app:App.stock": "pack_manager.use",
    **_each("scenes.play:PlayScreen.", "progress.", "autosave beaten lesson save"),
    "scenes.play:PlayScreen.hinting": "progress.hints",
    "scenes.play:PlayScreen.record": "progress.autosave.name",
    "scenes.play:PlayScreen.tabletop": "app",
    "scenes.screens:Screens.sitting": "play",
    "ui.canvas:Canvas.prepare_table": "prepare_wood",
    "ui.canvas:Canvas.table": "wood",
    "ui.canvas:Spot.lure": "priority",
}


class OldPaths:
    """Finds and loads the moved modules, and adds the old names to a module as it is imported."""

    def __init__(self) -> None:
        self._modules: dict[str, str] = {}
        self._names: dict[str, dict[str, str]] = {}
        for old, new in sorted(MOVED.items()):  # A package comes before its modules.
            module, _colon, name = f"game.{old}".partition(":")
            if name:
                self._names.setdefault(module, {})[name] = new
            else:
                # `from old import part` asks for the part under its package's new path.
                package, _dot, part = module.rpartition(".")
                self._modules[module] = self._modules[f"{self._now(package)}.{part}"] = f"game.{new}"

    def find_spec(self, name: str, path: Sequence[str] | None, _target: object = None) -> ModuleSpec | None:
        if name.startswith("game.") and (now := self._now(name)) != name:
            return find_spec(now) and ModuleSpec(name, self, loader_state=now)  # type: ignore[arg-type]
        spec: Any = PathFinder.find_spec(name, path) if name in self._names else None
        if spec:
            spec.loader.exec_module = partial(_with_old_names, spec.loader.exec_module, self._names[name])
        return spec  # type: ignore[no-any-return]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, stand_in: Any) -> None:
        sys.modules[stand_in.__name__] = import_module(stand_in.__spec__.loader_state)

    def _now(self, module: str) -> str:
        package, dot, part = module.rpartition(".")
        return self._modules.get(module) or (dot and self._now(package) + dot) + part


def _with_old_names(run: Callable[[ModuleType], None], names: dict[str, str], module: ModuleType) -> None:
    def look_up(name: str) -> object:
        if name not in names:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        return resolve_name(f"game.{names[name]}")

    run(module)
    vars(module)["__getattr__"] = look_up
    for old, new in names.items():
        owner, _dot, member = old.partition(".")
        if member:
            _keep_member(getattr(module, owner), member, new)


def _keep_member(kind: Any, old: str, new: str) -> None:
    """Let the old name read and set the member, and stand for it as a keyword if it is a field."""
    *way, last = new.split(".")
    setattr(kind, old, property(attrgetter(new), lambda it, to: setattr(reduce(getattr, way, it), last, to)))
    if new in getattr(kind, "__match_args__", ()):
        maker = "__new__" if issubclass(kind, tuple) else "__init__"
        make = getattr(kind, maker)

        def renaming(*values: Any, **fields: Any) -> Any:
            if old in fields:
                fields[new] = fields.pop(old)
            return make(*values, **fields)

        setattr(kind, maker, renaming)
