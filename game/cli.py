"""The `inkdice` command."""

from collections.abc import Sequence
from pathlib import Path


def main(arguments: Sequence[str] | None = None, dropped: Sequence[Path] = ()) -> int:
    """Run a command. With none, the title screen opens, and then the files `dropped` on the app's icon."""
    try:
        # Imported here, so that Ctrl+C during the imports is quiet too.
        from game.commands.dispatch import dispatch
        from game.storage.old_encodings import convert_once

        convert_once()
        return dispatch(arguments, dropped)
    except KeyboardInterrupt:
        return 130
