"""Every text for players passes through here, so that it can be translated."""

import functools
import gettext
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, get_args

Language = Literal["en", "ja"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

_language = "en"
_catalogue = gettext.NullTranslations()


def use(language: str, catalogue: gettext.NullTranslations) -> None:
    global _language, _catalogue
    _language, _catalogue = language, catalogue


def language() -> str:
    return _language


def _(message: str, /, **fields: object) -> str:
    """Translate a message and fill in its {fields}."""
    return _catalogue.gettext(message).format(**fields)


def ngettext(one: str, many: str, n: int, /, **fields: object) -> str:
    """Translate a message about `n` things; {n} is filled in too."""
    return _catalogue.ngettext(one, many, n).format(n=n, **fields)


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """Translate a message whose English has two meanings, which `context` tells apart."""
    return _catalogue.pgettext(context, message).format(**fields)


def npgettext(context: str, one: str, many: str, n: int, /, **fields: object) -> str:
    return _catalogue.npgettext(context, one, many, n).format(n=n, **fields)


def local(name: str | Mapping[Any, str]) -> str:
    """Return a pack's text in the player's language, or else in English, or else in any that it has."""
    if isinstance(name, str):
        return name
    return name.get(_language) or name.get("en") or next(iter(name.values()), "")


def listed(things: Sequence[str]) -> str:
    """Join as "a, b and c"."""
    if len(things) < 2:
        return "".join(things)
    if len(things) == 2:
        return _("{first} and {last}", first=things[0], last=things[1])
    return _("{others} and {last}", others=_(", ").join(things[:-1]), last=things[-1])


def join_sentences(sentences: Iterable[str]) -> str:
    """Join whole sentences. Japanese puts no space between them."""
    said = list(sentences) or [""]
    return functools.reduce(lambda text, more: _("{sentence} {another}", sentence=text, another=more), said)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def figure(number: int) -> str:
    """Format a number with a true minus sign."""
    return str(number).replace("-", "−")
