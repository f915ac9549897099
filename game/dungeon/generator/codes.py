"""The short codes that name generated dungeons. Their form is public, and never changes."""

import datetime
import secrets
import unicodedata
from dataclasses import dataclass

from game.packs.fields import fold
from game.packs.problems import quoted
from game.playthrough.seed import SeededChance
from game.words import _

VERSION = 1

# There are no vowels, so that no code spells a word. The number of characters is prime, so that the check
# character catches any one wrong character or swapped pair.
_ALPHABET = "0123456789BCDFGHJKMNPQRSTVWXY"
_LOOKALIKES = str.maketrans("OILZ", "0112", " -")
_OTHER_DASHES = "ーｰ−⁃˗⁻₋─━➖ㅡ一_～~"  # look like dashes, though Unicode does not class them so
_PUNCTUATION = " .。,、!?;:\"'`*“”‘’«»()[]<>「」『』【】"  # punctuation that may surround a code in a message
_SEED_LENGTH = 6
_LENGTH = 1 + _SEED_LENGTH + 1
_ID_PREFIX = "code-"

SEEDS: int = len(_ALPHABET) ** _SEED_LENGTH


class BadCode(ValueError):
    """The text is not a dungeon code. The message says why."""


@dataclass(frozen=True)
class Code:
    version: int
    seed: int  # from 0, below SEEDS

    def __str__(self) -> str:
        base = len(_ALPHABET)
        values = [self.version, *(self.seed // base**place % base for place in reversed(range(_SEED_LENGTH)))]
        text = "".join(_ALPHABET[value] for value in (*values, _check_digit(values)))
        return f"{text[:4]}-{text[4:]}"

    @property
    def id(self) -> str:
        """The id of the code's dungeon, and of that dungeon's sheet."""
        return _ID_PREFIX + str(self).lower()


def seed_code(seed: int) -> Code:
    """Return the code for any whole number. The codes repeat after SEEDS numbers."""
    return Code(VERSION, seed % SEEDS)


def fresh_code() -> Code:
    return seed_code(secrets.randbelow(SEEDS))


def daily_code(day: datetime.date) -> Code:
    return seed_code(SeededChance(day.toordinal(), "daily", 0).randrange(SEEDS))


def parse_code(text: str) -> Code:
    """Parse a code as people type it, or the id of a generated dungeon. Raises BadCode."""
    # Replace dashes first: `fold` would treat a long-vowel mark after a full-width character as kana.
    plain = "".join("-" if _is_dash(it) else it for it in text if unicodedata.category(it) != "Cf")
    bare = fold(plain).strip(_PUNCTUATION)
    characters = bare.removeprefix(_ID_PREFIX).upper().translate(_LOOKALIKES)
    if invalid := next((character for character in characters if character not in _ALPHABET), None):
        raise BadCode(_("no code has {character} in it", character=quoted(invalid)))
    if len(characters) != _LENGTH:
        raise BadCode(_("a code has {length} letters and digits, not {n}", length=_LENGTH, n=len(characters)))
    *values, check = map(_ALPHABET.index, characters)
    version, seed = values[0], 0
    if check != _check_digit(values) or not version:
        raise BadCode(_("this code has a slip in it; compare each letter and digit"))
    if version > VERSION:
        raise BadCode(
            _(
                "this code is for generator {found}, from a newer Ink & Dice; this one has generator {ours}",
                found=version,
                ours=VERSION,
            )
        )
    for value in values[1:]:
        seed = seed * len(_ALPHABET) + value
    return Code(version, seed)


def code_of(dungeon_id: str) -> Code | None:
    try:
        code = parse_code(dungeon_id)
    except BadCode:
        return None
    return code if code.id == dungeon_id else None


def _is_dash(character: str) -> bool:
    return character in _OTHER_DASHES or unicodedata.category(character) == "Pd"


def _check_digit(values: list[int]) -> int:
    return sum(place * value for place, value in enumerate(values, 1)) % len(_ALPHABET)
