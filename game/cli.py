"""The `inkdice` command."""

from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        from game.commands.dispatch import dispatch  # Here, so that Ctrl+C during the imports is quiet too.

        return dispatch(arguments)
    except KeyboardInterrupt:
        return 130
