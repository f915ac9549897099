"""Where a line may end: at spaces and, in Japanese, between phrases."""

import functools
import re
from collections.abc import Iterable
from itertools import accumulate, pairwise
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
# It also breaks these words of the game's texts. No line ends inside one, if the word fits on a line.
_WHOLE = re.compile(
    "転が.|(ぬいぐるみ|分数|真鍮)(賽子)?|さいころ|ずつ|[0-9]か所|いとい|ぶんぶん|へこん|やめる|三つ巴|下書き|切り替|はみ出"
    "|土煙|捨て駒|日替わり|におう|真新し|見比べ|追い詰|間違|間隔|間に合|高得点|どこまでで?も|子どもたち|(動かし|戦い)方"
    "|にだけ|[いる]ほど|全軍前進|自由編成"
)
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
    return _joined(_with_whole_words(_LETTER.findall(phrase)), figures=False)


def _joined(pieces: Iterable[str], figures: bool = True) -> list[str]:
    whole: list[str] = []
    for piece in pieces:
        if whole and (
            piece[0] in NEVER_FIRST + " "
            or piece.startswith(_SUFFIXES)
            or whole[-1].rstrip()[-1:] in tuple(NEVER_LAST)
            or (figures and _ENDS_IN_FIGURE.search(whole[-1]) and piece[0] not in NEVER_LAST)
        ):
            whole[-1] += piece
        else:
            whole.append(piece)
    return whole


def _with_whole_words(pieces: list[str]) -> list[str]:
    text = "".join(pieces)
    inside = {at for word in _WHOLE.finditer(text) for at in range(word.start() + 1, word.end())}
    ends = (at for at in accumulate(map(len, pieces), initial=0) if at not in inside)
    return [text[start:end] for start, end in pairwise(ends)]


@functools.lru_cache(maxsize=512)
def _parsed(word: str) -> list[str]:
    return _with_whole_words(_parser().parse(word))


@functools.cache
def _parser() -> "Parser":
    import budoux  # Slow to import, and of no use in English.

    return budoux.load_default_japanese_parser()
