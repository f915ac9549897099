"""The entry point of the double-click app, which has no terminal in which to tell of a failure."""

import io
import multiprocessing
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr
from pathlib import Path

_MOST_LINES = 20  # A message box does not scroll.


def run(arguments: Sequence[str]) -> int:
    """Run the app. The files and folders that are dropped on its icon are its arguments."""
    from game.cli import main

    dropped = [path for path in map(Path, arguments) if path.is_absolute() or path.is_file()]
    is_command = len(dropped) < len(arguments)
    if is_command and sys.stderr:
        return main(arguments)
    with redirect_stderr(io.StringIO()) as errors:
        try:
            status = main(arguments) if is_command else main([], dropped)
        except SystemExit as leaving:
            status = 2 if leaving.code else 0
        except Exception as error:
            from game.scenes.crash_screen import tell_terminal

            tell_terminal(error)
            status = 1
    print(errors.getvalue(), end="", file=sys.stderr)
    if status:
        _show_failure("\n".join(errors.getvalue().splitlines()[-_MOST_LINES:]))
    return status


def _show_failure(text: str) -> None:
    import pygame

    from game.ui.window import NAME

    pygame.display.message_box(NAME, text.encode("utf-8", "replace").decode(), message_type="error")


if __name__ == "__main__":
    multiprocessing.freeze_support()  # The bots' worker is this same program.
    if sys.argv[1:2] == ["--smoke-test"]:
        from tools.build.smoke import main as smoke_test

        sys.exit(smoke_test(Path(sys.argv[2])))
    sys.exit(run(sys.argv[1:]))
