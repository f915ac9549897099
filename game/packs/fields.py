"""Field types that schemas are built from."""

import re
import unicodedata
from typing import Annotated

from msgspec import Meta, Struct

from game.words import Language

PACK_FORMAT = 1  # Records, settings and statistics each have a number of their own.
ID_PATTERN = r"^\w[\w.-]{0,63}$"
COLOUR_PATTERN = r"^#[0-9a-f]{6}$"

# Case, width and spacing do not matter in these.
Phrase = Annotated[str, Meta(extra={"folded": True})]
Id = Annotated[str, Meta(pattern=ID_PATTERN, extra={"folded": True, "like": "deep-cave-2"})]
Colour = Annotated[str, Meta(pattern=COLOUR_PATTERN, extra={"folded": True, "like": '"#c4503c"'})]

Name = str | dict[Language, str]

# A Japanese keyboard types the long-vowel mark for a hyphen. After kana, it is a real long-vowel mark.
_DASHES = re.compile("[‐‑‒–—−]ー*|(?<=[ -~])ー+|^ー(?=[0-9])")
_ACCENTED = re.compile(".[\u0300-\u036f\u3099\u309a]+")


class Definition(Struct, frozen=True, omit_defaults=True):
    """The base of every mapping in a schema."""


def reference(*sections: str) -> Meta:
    """Mark a text as an id in a section, so that it follows when that id is changed.

    In a text of several words, each is an id in the next section, and the last section serves for the rest.
    """
    return Meta(extra={"refers": sections})


def compose(text: str) -> str:
    """Join accents to their letters, which macOS keeps apart.

    NFC on the whole text would change some kanji.
    """
    if text.isascii():
        return text
    return _ACCENTED.sub(lambda found: unicodedata.normalize("NFC", found[0]), text)


def fold(text: str) -> str:
    """Normalise the case, width, dashes and spacing of an id or a move."""
    if not text.isascii():
        # Normalise twice, since a small letter may combine with an accent that its capital could not.
        small = unicodedata.normalize("NFKC", text).lower()
        text = _DASHES.sub("-", unicodedata.normalize("NFKC", small).strip())
    return " ".join(text.lower().split())
