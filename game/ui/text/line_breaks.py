"""Where a line may end: at spaces and, in Japanese, between phrases."""

import functools
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from budoux import Parser

NEVER_FIRST = (
    "。、，．・：；？！）」』】〕〉》”’ー〜…々ゝゞヽヾ％%×ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
)
NEVER_LAST = "（「『【〔〈《“‘"
_JAPANESE = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
_WORD = re.compile(r"[^ ]+ *| +")
_AT_PUNCTUATION = re.compile("(?<=[。、：・！？])|(?=[（「])")
# A figure or a Latin word stays whole, and a figure keeps its counter.
_LETTER = re.compile("[!-~−]*[0-9][個体歩回点人枚]? *|[!-~−]+ *|. *")
# BudouX takes these for phrases, but they only end the one before.
_SUFFIXES = ("たび", "つき", "ごと")
# And it takes the が of this verb for a particle.
_STEMS = ("転が",)
_ENDS_IN_FIGURE = re.compile("[0-9+−]$")


def phrases(paragraph: str) -> list[str]:
    """Return the pieces that are best kept on one line."""
    words = _WORD.findall(paragraph)
    if not _JAPANESE.search(paragraph):
        return words
    return _joined(
        piece
        for word in words
        for phrase in _parsed(word)
        for piece in _AT_PUNCTUATION.split(phrase)
        if piece
    )


def letters(phrase: str) -> list[str]:
    """Return the smallest pieces between which a line may end."""
    return _joined(_LETTER.findall(phrase), figures=False)


def _joined(pieces: Iterable[str], figures: bool = True) -> list[str]:
    whole: list[str] = []
    for piece in pieces:
        if whole and (
            piece[0] in NEVER_FIRST + " "
            or piece.startswith(_SUFFIXES)
            or whole[-1].endswith(_STEMS)
            or whole[-1].rstrip()[-1:] in tuple(NEVER_LAST)
            or (figures and _ENDS_IN_FIGURE.search(whole[-1]) and piece[0] not in NEVER_LAST)
        ):
            whole[-1] += piece
        else:
            whole.append(piece)
    return whole


@functools.lru_cache(maxsize=512)
def _parsed(word: str) -> list[str]:
    return _parser().parse(word)


@functools.cache
def _parser() -> "Parser":
    import budoux  # Slow to import, and of no use in English.

    return budoux.load_default_japanese_parser()
