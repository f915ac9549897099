"""Where PDFs go, and what they are called."""

import os
import re
from pathlib import Path

import platformdirs

from game import folders

_LONGEST_NAME = 48  # Even at four bytes a character, every file system allows this.


def folder() -> Path:
    return folders.home() / "prints" if os.environ.get("INKDICE_HOME") else platformdirs.user_documents_path()


def file_name(title: str) -> str:
    """Return a file name with no suffix. It starts with "inkdice", so Windows never reserves it."""
    words = re.findall(r"[^\W_]+", title)
    return "-".join(["inkdice", *words])[:_LONGEST_NAME].rstrip("-")


def holds_something_else(path: Path) -> bool:
    """Return whether writing there would destroy something that is not a PDF. May raise OSError."""
    if not path.is_file():
        return path.exists()
    with path.open("rb") as file:
        return file.read(5) not in (b"%PDF-", b"")
