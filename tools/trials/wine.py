"""Runs the tests with Windows Python under Wine: `python -m tools.trials.wine [ARGUMENTS OF PYTHON...]`.

It needs `wine` and `micromamba`, and keeps what it installs in build/wine.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path, PureWindowsPath

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "build" / "wine"
_PYTHON, _VERSION = FOLDER / "python", "3.13"
# pip evaluates markers for the system that it runs on, and so would leave these out.
_FOR_WINDOWS = ["colorama", "pefile", "pywin32-ctypes", "tzdata"]
# Importing numpy aborts Wine 8, so it is not installed, and the tests that need it are left out.
_TESTS = ["-m", "pytest", "-n", "auto", "--ignore=tests/dice/test_finishes.py"]


def _environment() -> dict[str, str]:
    path = (str(PureWindowsPath("Z:", folder)) for folder in (_PYTHON, _PYTHON / "Library" / "bin"))
    return os.environ | {
        "WINEPREFIX": str(FOLDER / "prefix"),
        "WINEPATH": ";".join(path),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=",  # A crash would wait in the debugger for ever.
        "LC_ALL": "C.UTF-8",
        "SDL_AUDIODRIVER": "dummy",
        "CONDA_OVERRIDE_WIN": "10",
    }


def _run(*command: object) -> None:
    subprocess.run(list(map(str, command)), env=_environment(), check=True)


def _install() -> None:
    if not (_PYTHON / "python.exe").exists():
        _run(
            "micromamba",
            "create",
            "-qy",
            "-p",
            _PYTHON,
            "--platform=win-64",
            "-c",
            "conda-forge",
            f"python={_VERSION}",
        )
        (_PYTHON / "DLLs" / "_wmi.pyd").unlink()  # platform.platform() would abort.
        _run("wine", "wineboot", "-i")
        _run("wine", "winecfg", "-v", "win10")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    wanted = [*project["dependencies"], *extras["test"], *extras["app"], *_FOR_WINDOWS]
    wanted.remove("numpy")
    installed = FOLDER / "installed.txt"
    if not installed.exists() or installed.read_text("utf-8") != str(wanted):
        target = (
            "--platform=win_amd64",
            f"--python-version={_VERSION}",
            f"--target={_PYTHON}/Lib/site-packages",
        )
        _run(
            sys.executable, "-m", "pip", "install", "-q", "--upgrade", "--only-binary=:all:", *target, *wanted
        )
        installed.write_text(str(wanted), "utf-8")


def main() -> int:
    if missing := [program for program in ("wine", "micromamba") if not shutil.which(program)]:
        sys.exit(f"first install {' and '.join(missing)}")
    _install()
    command = ["wine", str(_PYTHON / "python.exe"), *(sys.argv[1:] or _TESTS)]
    # Windows Python cannot start with a Linux file or device as a standard stream, so all three are pipes.
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=_environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as python:
        assert python.stdin and python.stdout
        python.stdin.close()
        while printed := os.read(python.stdout.fileno(), 4096):
            sys.stdout.buffer.write(printed)
            sys.stdout.flush()
    return python.returncode


if __name__ == "__main__":
    sys.exit(main())
