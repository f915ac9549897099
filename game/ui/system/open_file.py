"""Hands a file or a folder to the program that the system has for it."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_FAILS_WITHIN = 0.3  # seconds; an opener may stay for as long as the program that it starts


def show(path: Path) -> bool:
    """Open a path, and return whether that worked. It is no URI, whose Japanese Windows cannot decode."""
    try:
        if sys.platform == "win32":
            with _without_own_dlls():
                os.startfile(path.resolve())
            return True
        # The double-click app points this at its own libraries, which other programs must not load.
        own = (
            {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")} if hasattr(sys, "frozen") else {}
        )
        opener = subprocess.Popen(
            ["open" if sys.platform == "darwin" else "xdg-open", path.resolve()], env=os.environ | own
        )
        return opener.wait(_FAILS_WITHIN) == 0
    except subprocess.TimeoutExpired:
        return True
    except OSError:
        return False


@contextmanager
def _without_own_dlls() -> Iterator[None]:
    """Keep a program that the Windows app starts from inheriting the app's folder of DLLs."""
    folder = getattr(sys, "_MEIPASS", None)
    if sys.platform == "win32" and folder:
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    try:
        yield
    finally:
        if sys.platform == "win32" and folder:
            ctypes.windll.kernel32.SetDllDirectoryW(folder)
