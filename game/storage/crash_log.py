"""The log of an unexpected error."""

import os
import platform
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from game import __version__, folders


def write_log(error: BaseException, save: Path | None) -> Path | None:
    lines = [
        f"inkdice {__version__}, Python {platform.python_version()}, {platform.platform()}",
        f"arguments: {sys.argv[1:]}",
        f"save: {save and folders.shown(save)}",
        "",
        *"".join(traceback.format_exception(error)).splitlines(),
    ]
    return write_anywhere("error", ".log", "\n".join(lines) + "\n")


def write_anywhere(kind: str, suffix: str, text: str) -> Path | None:
    """Write a new file among the logs, or else the system's temporary files. None if neither takes it."""
    prefix = f"inkdice-{kind}-{time.strftime('%Y%m%d-%H%M%S')}-"
    with suppress(OSError):
        folders.logs().mkdir(parents=True, exist_ok=True)
    for folder in (folders.logs(), None):
        with suppress(OSError):
            handle, name = tempfile.mkstemp(suffix, prefix, folder)
            try:
                with os.fdopen(handle, "wb") as file:
                    file.write(text.encode("utf-8", "backslashreplace"))
            except OSError:
                Path(name).unlink()
            else:
                return Path(name)
    return None
