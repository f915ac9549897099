"""Makes ids and file names for the things that players create."""

import re
import secrets

_LONGEST_NAME = 48  # Even at four bytes a character, every file system allows this.


def new_id(name: str, fallback: str) -> str:
    """Return an id that nobody else has: the Latin words of a name, or `fallback`, and random digits.

    It begins with "my", so that it is neither a dungeon's code nor a file name that Windows reserves.
    """
    words = re.findall("[a-z0-9]+", name.lower()) or [fallback]
    stem = "-".join(["my", *words[words[0] == "my" :]])[:32].rstrip("-")
    return f"{stem}-{secrets.token_hex(4)}"


def file_name(title: str) -> str:
    """Return a file name with no suffix. It starts with "inkdice", so Windows never reserves it."""
    words = re.findall(r"[^\W_]+", title)
    return "-".join(["inkdice", *words])[:_LONGEST_NAME].rstrip("-")
