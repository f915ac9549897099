"""Where PDFs go."""

import os
from pathlib import Path

import platformdirs

from game import folders


def folder() -> Path:
    return folders.home() / "prints" if os.environ.get("INKDICE_HOME") else platformdirs.user_documents_path()


def holds_something_else(path: Path) -> bool:
    """Return whether writing there would destroy something that is not a PDF. May raise OSError."""
    if not path.is_file():
        return path.exists()
    with path.open("rb") as file:
        return file.read(5) not in (b"%PDF-", b"")
