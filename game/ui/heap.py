"""Hands freed memory back to the system, where the C library does not do so by itself."""

import ctypes
import sys


def give_back() -> None:
    """glibc holds on to the holes that dropped pictures leave, which come to tens of MiB."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
