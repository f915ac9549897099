"""Standard output and error, made fit for any text in any locale."""

import codecs
import errno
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
            stream.reconfigure(encoding=None if _suits(stream) else "utf-8", errors=_ERRORS)


def _suits(stream: io.TextIOWrapper) -> bool:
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


def _stand_in(error: UnicodeError) -> tuple[str | bytes, int]:
    """A file's name goes out as the bytes that came in; what the terminal cannot show is escaped."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    try:
        return codecs.lookup_error("surrogateescape")(error)
    except UnicodeError:
        return codecs.backslashreplace_errors(error)
