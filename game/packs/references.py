"""Marks the fields of a schema that hold the ids of other definitions."""

from msgspec import Meta


def reference(*sections: str) -> Meta:
    """Mark a text as an id in a section, so that it follows when that id is changed.

    In a text of several words, each is an id in the next section, and the last section serves for the rest.
    """
    return Meta(extra={"refers": sections})
