"""Recognises files in a packs folder that are not packs, and advises what to do with each."""

import re
from pathlib import PurePath

from game.packs.problems import quoted
from game.words import _

_LITTER = ("__macosx", "thumbs.db", "desktop.ini", "icon\r")
_ARCHIVES = (".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".lzh", ".zip")
_UNFINISHED = (".crdownload", ".part", ".download")
_DOCUMENTS = (".doc", ".docx", ".odt", ".rtf", ".pages", ".html", ".htm")
_SHORTCUTS = (".lnk", ".url", ".webloc")
_BACKUP = re.compile(r"(~|#|\.(bak|old|orig|swp|tmp))$")
_PACK_ENDING = re.compile(r"\.(ya?ml|zip)\b", re.IGNORECASE)


def is_system_file(name: str) -> bool:
    """Return whether a file or folder is hidden, or was left by the operating system."""
    return name.startswith((".", "~$")) or name.lower() in _LITTER


def looks_like_pack(name: str) -> bool:
    """Return whether the name of a file that is not a pack suggests that it was meant as one."""
    small = name.lower()
    return not _BACKUP.search(small) and bool(_PACK_ENDING.search(small) or small.endswith(_ARCHIVES))


def advice(name: str) -> str:
    small = name.lower()
    if _BACKUP.search(small):
        return _("not read, as it seems to be a backup; delete it, or move it out of this folder")
    if small.endswith(_UNFINISHED):
        return _("not read, as its download did not finish; download it again")
    if small.endswith(_ARCHIVES):
        return _("not read; unpack it, and use the .yaml files that it holds")
    if small.endswith(_SHORTCUTS):
        return _("not read, as it is only a shortcut; put the pack itself here")
    if small.endswith(_DOCUMENTS):
        return _("not read; if it is a pack, save it as plain text, with a name that ends in .yaml")
    if ending := _PACK_ENDING.search(name):
        return _(
            "not read, because of how its name ends; rename it {name}", name=quoted(name[: ending.end()])
        )
    return _(
        "not read; if it is a pack, rename it {name}, and else move it out of this folder",
        name=quoted(f"{PurePath(name).stem}.yaml"),
    )
