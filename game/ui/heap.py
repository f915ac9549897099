"""Keeps the process's memory small, and quick to sweep."""

import functools
import gc
import sys


@functools.cache
def exempt_code() -> None:
    """Once. Modules and content stay for good, and sweeping them again would hold up a click by 20 ms."""
    gc.freeze()


def give_back() -> None:
    """glibc holds on to the holes that dropped pictures leave, which come to tens of MiB."""
    import ctypes  # Late, to keep the start quick.

    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
