"""The folder of an earlier release, with files in every old format and in Shift_JIS."""

import shutil
from pathlib import Path

from game import folders
from game.dungeon.editor.drafts.draft_file import open_drafts
from game.storage import save_listing
from tools.driver import Driver
from tools.trials.keeping.activities import Facts, stored

_SAMPLES = Path(__file__).parents[3] / "tests" / "samples"
_IN_SHIFT_JIS = {
    "settings.yaml": "format: 1\nname: あきこ\n",
    "settings.last-good.yaml": "format: 1\nname: あきこ\n",
    "packs/old.yaml": "format: 1\narmies: {old: {name: ふるい軍, about: むかしの軍, dice: [d6, d6, d6]}}\n",
}


def put_old_home() -> None:
    shutil.copytree(_SAMPLES / "home-with-drafts", folders.home(), dirs_exist_ok=True)
    for name, text in _IN_SHIFT_JIS.items():
        (folders.home() / name).write_bytes(text.encode("cp932"))


def migrated(driver: Driver) -> Facts:
    """Have every file read and written again, and return all that they hold."""
    app, facts = driver.app, stored(driver)
    open_drafts(app.files).change(lambda same: same)
    originals = (it.read_bytes() for it in folders.originals().rglob("[!.]*.yaml"))
    return {
        *facts,
        *map(repr, (app.preferences.settings, *app.files.finished.games, *originals)),
        *(it.name for it in (*app.pack_manager.folder.loaded, *save_listing.unfinished())),
    }
