"""The sizes of paper, and where PDFs go."""

import os
import re
from pathlib import Path

import platformdirs

from game import folders

# In points, lying on the long side.
PAPERS = {"a4": (841.89, 595.28), "letter": (792.0, 612.0)}
_LONGEST_NAME = 48  # at four bytes each, still within what any file system allows


def folder() -> Path:
    return folders.home() / "prints" if os.environ.get("INKDICE_HOME") else platformdirs.user_documents_path()


def file_name(title: str) -> str:
    """A file name with no suffix. It starts with our own word, so it is never one that Windows reserves."""
    words = re.findall(r"[^\W_]+", title)
    return "-".join(["inkdice", *words])[:_LONGEST_NAME].rstrip("-")


def holds_something_else(path: Path) -> bool:
    """Whether writing there would destroy what is not an earlier PDF. Raises OSError."""
    if not path.is_file():
        return path.exists()
    with path.open("rb") as file:
        return file.read(5) not in (b"%PDF-", b"")
