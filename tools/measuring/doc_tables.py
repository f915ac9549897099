"""Writes tables of measured figures into the docs."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(str, row))} |" for row in (head, *rows)]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])


def put(page: Path, name: str, text: str) -> None:
    """Replace the text between the page's `<!-- NAME -->` and the next `<!-- end -->`."""
    place = re.compile(rf"<!-- {name} -->\n.*?<!-- end -->", re.DOTALL)
    marked = f"<!-- {name} -->\n{text}\n\n<!-- end -->"
    written, found = place.subn(lambda _old: marked, page.read_text("utf-8"))
    if found != 1:
        raise LookupError(f"{page} needs one place marked <!-- {name} -->")
    page.write_text(written, "utf-8", newline="\n")
