"""Describes what is wrong with a file, and where."""

import bisect
import difflib
import re
from collections.abc import Iterable
from typing import NamedTuple

from game.words import _

# The keys and list positions that lead from the top of a file to one value.
Trail = tuple[str | int, ...]

_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029]")
_NEAR = 20


class Problem(NamedTuple):
    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return one_line(f"{self.file}:{self.line}: {self.cause}")


class Fault(NamedTuple):
    """A problem found in typed values, which have no line numbers. `trail` leads to the value."""

    trail: Trail
    cause: str


class BadFile(Exception):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem[:2]))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def one_line(text: str) -> str:
    """Replace control characters, so that a user's text cannot break a line or control the terminal."""
    return _CONTROLS.sub(" ", text)


def quoted(text: str) -> str:
    """Quote a user's text, shortened and on one line."""
    return repr(text if len(text) <= 60 else text[:57] + "...")


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """Say that `word` is not known, and suggest the nearest that is."""
    choices, fields = list(known), {"what": what, "word": quoted(word)}
    if near := difflib.get_close_matches(word[:60], _likely(word, choices), n=1, cutoff=0.55):
        return _("unknown {what} {word}; did you mean {near}?", near=quoted(near[0]), **fields)
    if 0 < len(choices) <= 16:
        return _("unknown {what} {word}; choose from {all}", all=", ".join(choices), **fields)
    return _("unknown {what} {word}", **fields)


def _likely(word: str, choices: list[str]) -> list[str]:
    """Shortlist the choices that start or end like the word, since comparing with all of them is slow."""
    if len(choices) <= 4 * _NEAR:
        return choices
    likely = []
    for way in (1, -1):
        row = sorted(choice[::way] for choice in choices)
        at = bisect.bisect(row, word[::way])
        likely += [choice[::way] for choice in row[max(0, at - _NEAR) : at + _NEAR]]
    return likely
