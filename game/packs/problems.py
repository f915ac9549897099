"""What is wrong with a file, and where."""

import difflib
from collections.abc import Iterable
from typing import NamedTuple

from game.words import _

# The keys and list positions that lead from the top of a file to one value.
Trail = tuple[str | int, ...]


class Problem(NamedTuple):
    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class Fault(NamedTuple):
    """A problem found in typed values, which no longer know their lines."""

    trail: Trail
    cause: str


class BadFile(Exception):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem[:2]))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def quoted(text: str) -> str:
    """Somebody's text, kept short and on one line."""
    return repr(text if len(text) <= 60 else text[:57] + "...")


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """Say that `word` is not known, and suggest the nearest that is."""
    choices = list(known)
    if near := difflib.get_close_matches(word[:60], choices, n=1, cutoff=0.55):
        return _(
            "unknown {what} {word}; did you mean {near}?", what=what, word=quoted(word), near=quoted(near[0])
        )
    if 0 < len(choices) <= 16:
        return _(
            "unknown {what} {word}; choose from {all}", what=what, word=quoted(word), all=", ".join(choices)
        )
    return _("unknown {what} {word}", what=what, word=quoted(word))
