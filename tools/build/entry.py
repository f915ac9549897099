"""The entry point of the double-click app."""

import multiprocessing
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()  # The bots' worker is this same program.
    if sys.argv[1:2] == ["--smoke-test"]:
        from tools.build.smoke import main as smoke_test

        sys.exit(smoke_test(Path(sys.argv[2])))
    from game.cli import main

    # A file that is dropped on the app's icon is its one argument.
    dropped = len(sys.argv) == 2 and Path(sys.argv[1]).is_file()
    sys.exit(main(["open", sys.argv[1]] if dropped else None))
