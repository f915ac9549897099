"""Standard output and error, made fit for any text in any locale."""

import codecs
import io
import os
import sys

_ERRORS = "inkdice"


def prepare_streams() -> None:
    codecs.register_error(_ERRORS, _stand_in)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # Started with no console.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            # An ASCII locale is one that nobody chose, and UTF-8 is then the best guess.
            plain = codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding="utf-8" if plain else None, errors=_ERRORS)


def drop_output() -> None:
    """After a failed write, so that the exit does not complain of it again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _stand_in(error: UnicodeError) -> tuple[str | bytes, int]:
    """A file's name goes out as the bytes that came in; what the terminal cannot show is escaped."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    try:
        return codecs.lookup_error("surrogateescape")(error)
    except UnicodeError:
        return codecs.backslashreplace_errors(error)
