"""The sizes of paper, and where PDFs go."""

import itertools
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


def save_new(pdf: bytes, where: Path, name: str, suffix: str = ".pdf") -> Path:
    """Save a file under a name that nothing has yet. Raises OSError, and then leaves no file."""
    where.mkdir(parents=True, exist_ok=True)
    for copy in itertools.count(1):
        path = where / (f"{name}{suffix}" if copy == 1 else f"{name}-{copy}{suffix}")
        if not os.path.lexists(path):
            break
    file = path.open("xb")
    try:
        with file:
            file.write(pdf)
    except BaseException:
        path.unlink()
        raise
    return path


def holds_something_else(path: Path) -> bool:
    """Whether writing there would destroy what is not an earlier PDF. Raises OSError."""
    if not path.is_file():
        return path.exists()
    with path.open("rb") as file:
        return file.read(5) not in (b"%PDF-", b"")


def save_as(pdf: bytes, path: Path) -> None:
    """Save a PDF at just this path. Raises OSError, and then leaves any old file as it was."""
    path = Path(os.path.realpath(path))
    beside = save_new(pdf, path.parent, f".inkdice-{os.getpid()}")
    try:
        beside.replace(path)
    finally:
        beside.unlink(missing_ok=True)
