"""Saves a field, a battle or a puzzle as a pack."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from game.packs.fields import PACK_FORMAT
from game.packs.renaming import distinct_name
from game.packs.yaml.writer import to_yaml
from game.scenes.app import App
from game.scenes.packs.pack_list import report
from game.storage.ids import new_id
from game.storage.packs.moving import keep
from game.words import _, local

Sections = Mapping[str, Mapping[str, object]]


def save(
    app: App,
    section: str,
    name: str,
    define: Callable[[str, str], Sections],
    then: Callable[[str], object] | None = None,
    play: Callable[[str], object] | None = None,
    earlier: tuple[str, Path] | None = None,
) -> None:
    """Write the pack that `define` returns for an id and a name, and say whether that worked.

    A name that is taken gets a number. `earlier` is the id and the pack of which this is a new version.
    `then` and `play` are given the id once the pack is in play.
    """
    app.pack_manager.read_again()  # Another window may have saved something under this name.
    key = earlier[0] if earlier else new_id(name, "pack")
    taken = (it.name for id, it in app.library.section(section).items() if id != key)
    name = local(distinct_name(name, taken))
    text = to_yaml({"format": PACK_FORMAT, **define(key, name)})
    try:
        path = keep(f"{key}.yaml", text.encode(), earlier[1:] if earlier else ()).path
    except OSError as error:
        app.tell(_("It could not be saved"), error.strerror or str(error))
        return
    app.pack_manager.read_again()
    if bad := app.pack_manager.folder.skipped.get(path):
        report(app.window, bad, path)
        return
    if then:
        then(key)
    app.pack_manager.tell_saved(name, path, partial(play, key) if play else None)
