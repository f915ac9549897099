"""Brings the catalogues up to date with the code, and lists what is still to be translated.

The list is printed as JSON. Fill in its values and give it back with `--fill FILE`.
"""

import argparse
import contextlib
import io
import json
import re
import string
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import game
from game.words import LANGUAGES
from game.words.catalogue import DOMAIN, LOCALE

CODE = Path(game.__file__).parent
TRANSLATED = LANGUAGES[1:]
_TIMEOUT = 60  # seconds to wait for another run


class Mistake(Exception):
    pass


class _Undated(Catalog):
    """A catalogue with only the headers that gettext needs, so that files change only with their messages."""

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Language", str(self.locale)),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Plural-Forms", self.plural_forms),
        ]


def source_path(language: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def read(language: str) -> Catalog:
    path = source_path(language)
    return read_po(io.BytesIO(path.read_bytes() if path.exists() else b""), language, abort_invalid=True)


def english(message: Message) -> tuple[str, ...]:
    return (message.id,) if isinstance(message.id, str) else tuple(message.id)


def key(message: Message) -> str:
    """Return a message's key in the JSON: its English in the singular, after any context and a bar."""
    return f"{message.context}|{english(message)[0]}" if message.context else english(message)[0]


def translation(message: Message) -> str:
    """Return a message's translation. Japanese has one form for every number, so only the first is used."""
    return message.string if isinstance(message.string, str) else (message.string or [""])[0]


def translations(catalogue: Catalog) -> dict[str, str]:
    return {key(message): translation(message) for message in catalogue if message.id and not message.fuzzy}


def extract(language: str, known: dict[str, str]) -> Catalog:
    """Return a catalogue of the messages now in the code, with those `known` translations that apply."""
    found: dict[str, Message] = {}
    for file, _line, id, _comments, context in extract_from_dir(CODE):
        new = Message(id, context=context)
        message = found.setdefault(key(new), new)
        if message.id != id:
            raise Mistake(f"{file}: {key(new)!r} has another plural elsewhere; give one of them a context")
        # Babel accepts a location with no line, though its types do not say so.
        place: Any = (Path(file).as_posix(), None)
        message.locations = sorted({*message.locations, place})
    catalogue = _Undated(language, header_comment="# See docs/translating.md.", fuzzy=False)
    for name, message in sorted(found.items()):
        text = known.get(name, "")
        message.string, message.flags = (text,) if message.pluralizable else text, set()
        catalogue[message.id] = message
    return catalogue


def _fields(text: str) -> set[str]:
    braced = {
        f"{{{name}!{how}:{spec}}}"
        for _, name, spec, how in string.Formatter().parse(text)
        if name is not None
    }
    return braced | set(re.findall(r"%(?:\(\w+\))?[sr]", text))


def fields_match(message: Message) -> bool:
    """Return whether a translation has the same {fields} as its English. In a plural, {n} is optional."""
    free = _fields("{n}") if message.pluralizable else set()
    try:
        return _fields(translation(message)) - free == set().union(*map(_fields, english(message))) - free
    except ValueError:
        return False


def compiled(catalogue: Catalog) -> bytes:
    out = io.BytesIO()
    write_mo(out, catalogue)
    return out.getvalue()


def update(language: str, fill: dict[str, str]) -> list[Message]:
    """Rewrite a language's catalogue, and return the messages that have no translation."""
    path = source_path(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    with _locked(path.with_suffix(".lock")):
        catalogue = extract(language, translations(read(language)) | {k: v for k, v in fill.items() if v})
        messages = [message for message in catalogue if message.id]
        if wrong := [
            key(message) for message in messages if translation(message) and not fields_match(message)
        ]:
            raise Mistake(f"nothing was written, because the fields differ in {wrong}")
        for stray in sorted(fill.keys() - map(key, messages)):
            print(f"not in the code, so left out: {stray!r}", file=sys.stderr)
        out = io.BytesIO()
        write_po(out, catalogue, width=0, include_lineno=False)
        _replace(path, out.getvalue().rstrip() + b"\n")
        _replace(path.with_suffix(".mo"), compiled(catalogue))
    return [message for message in messages if not translation(message)]


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_suffix(".new")
    draft.write_bytes(content)
    draft.replace(path)


@contextlib.contextmanager
def _locked(lock: Path) -> Iterator[None]:
    for _try in range(_TIMEOUT * 5):
        with contextlib.suppress(FileExistsError):
            lock.touch(exist_ok=False)
            break
        time.sleep(0.2)
    else:
        raise Mistake(f"another run holds {lock}; if there is none, delete that file")
    try:
        yield
    finally:
        lock.unlink()


def _read_fill(path: Path) -> dict[str, str]:
    try:
        fill = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise Mistake(f"{path}: {error}") from None
    if not isinstance(fill, dict) or not all(isinstance(text, str) for text in fill.values()):
        raise Mistake(f'{path}: expected {{"English": "translation", ...}}')
    return fill


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=TRANSLATED, default=TRANSLATED[0])
    parser.add_argument("--fill", type=Path, metavar="FILE", help="translations to add or replace")
    call = parser.parse_args()
    try:
        missing = update(call.lang, _read_fill(call.fill) if call.fill else {})
    except Mistake as mistake:
        sys.exit(str(mistake))
    missing.sort(key=lambda message: message.locations)
    print(json.dumps(dict.fromkeys(map(key, missing), ""), ensure_ascii=False, indent=1))
    print(f"{len(missing)} to translate", file=sys.stderr)


if __name__ == "__main__":
    main()
