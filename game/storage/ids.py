"""Makes ids for the things that players create."""

import re
import secrets


def new_id(name: str, fallback: str) -> str:
    """Return an id that nobody else has: the Latin words of a name, or `fallback`, and random digits.

    It begins with "my", so that it is neither a dungeon's code nor a file name that Windows reserves.
    """
    words = re.findall("[a-z0-9]+", name.lower()) or [fallback]
    stem = "-".join(["my", *words[words[0] == "my" :]])[:32].rstrip("-")
    return f"{stem}-{secrets.token_hex(4)}"
