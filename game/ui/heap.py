"""Keeps the process's memory small, and quick to sweep."""

import sys

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call before any thread: glibc would give each its own heap, and keep some 30 MiB of them for good."""
    _tell_glibc("mallopt", _M_ARENA_MAX, 1)


def give_back() -> None:
    """glibc holds on to the holes that dropped pictures leave, which come to tens of MiB."""
    _tell_glibc("malloc_trim", 0)


def _tell_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes

        if call := getattr(ctypes.CDLL(None), function, None):
            call(*arguments)
