"""Chance from a seed. This derivation is part of the record format, and never changes."""

import hashlib
import secrets


class SeededChance:
    """The generator for the n-th chance move of a kind, counted from 0."""

    def __init__(self, seed: int, kind: str, n: int) -> None:
        self._key = f"{seed}/{kind}/{n}/".encode()
        self._calls = 0

    def randrange(self, stop: int, /) -> int:
        digest = hashlib.sha256(b"%b%d" % (self._key, self._calls)).digest()
        self._calls += 1
        return int.from_bytes(digest, "big") % stop


def fresh_seed() -> int:
    return secrets.randbelow(10**9)
