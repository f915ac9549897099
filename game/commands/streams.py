"""Standard output and error, made fit for any text in any locale."""

import codecs
import errno
import io
import os
import sys

_ERRORS = "inkdice"


def prepare_streams() -> None:
    codecs.register_error(_ERRORS, _escape)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # Started with no console.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if _keeps_encoding(stream) else "utf-8", errors=_ERRORS)


def _keeps_encoding(stream: io.TextIOWrapper) -> bool:
    """Whether a stream keeps its encoding. Windows gives a pipe a code page, which nobody chose."""
    if stream.isatty():
        return codecs.lookup(stream.encoding).name != "ascii"
    return bool(os.environ.get("PYTHONIOENCODING") and "あ".encode(stream.encoding, "ignore"))


def reader_has_left(error: OSError) -> bool:
    """Whether the error is that of a closed pipe, which Windows calls an invalid argument."""
    return error.errno in (errno.EPIPE, errno.EINVAL) and not error.filename


def drop_output() -> None:
    """Discard standard output after a failed write, so that the exit does not complain of it again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _escape(error: UnicodeError) -> tuple[str | bytes, int]:
    """Write a file's name as the bytes that came in, and escape whatever else the terminal cannot show."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    try:
        return codecs.lookup_error("surrogateescape")(error)
    except UnicodeError:
        return codecs.backslashreplace_errors(error)
