"""Counts the screens that the monkey reached and the events that it sent."""

import importlib
import pkgutil
from collections import Counter
from dataclasses import dataclass, field

import game
from game.ui.scene import Scene
from tools.measuring.doc_tables import table

_NEVER_ON_TOP = {"BareWood"}


@dataclass
class Tally:
    events: int = 0
    scenes: Counter[str] = field(default_factory=Counter)
    gestures: Counter[str] = field(default_factory=Counter)
    circumstances: Counter[str] = field(default_factory=Counter)
    ways_home: Counter[tuple[str, str]] = field(default_factory=Counter)  # by scene and means
    finished: Counter[str] = field(default_factory=Counter)


def screens() -> set[str]:
    """Return the class names of all the game's scenes, except those that are only base classes."""
    for module in pkgutil.walk_packages(game.__path__, "game."):
        if module.name != "game.__main__":
            importlib.import_module(module.name)

    def kinds(base: type[Scene]) -> set[type[Scene]]:
        heirs = [heir for heir in base.__subclasses__() if heir.__module__.startswith("game.")]
        return {kind for heir in heirs for kind in kinds(heir)} or {base}

    return {kind.__name__ for kind in kinds(Scene)} - _NEVER_ON_TOP


def report(tally: Tally) -> str:
    def counts(title: str, counter: Counter[str]) -> str:
        return f"{title}: {', '.join(f'{name} {count}' for name, count in sorted(counter.items())) or 'none'}"

    rows = (
        (scene, count, tally.ways_home[scene, "mouse"], tally.ways_home[scene, "keys"])
        for scene, count in tally.scenes.most_common()
    )
    return "\n".join(
        [
            table(("Screen", "Events", "Left by mouse", "Left by keys"), rows),
            counts(f"\n{tally.events} events", tally.gestures),
            counts("Sent with", tally.circumstances),
            counts("Games finished", tally.finished),
            f"Never reached: {', '.join(sorted(screens() - set(tally.scenes))) or 'none'}",
        ]
    )
