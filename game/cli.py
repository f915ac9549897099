"""The `inkdice` command."""

from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        # Imported here, so that Ctrl+C during the imports is quiet too.
        from game.commands.dispatch import dispatch
        from game.storage.old_encodings import convert_once

        convert_once()
        return dispatch(arguments)
    except KeyboardInterrupt:
        return 130
