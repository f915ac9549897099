"""Builds the double-click app for this system into dist/, and tries it: `python -m tools.build`."""

import io
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pygame

from game import __version__
from game.drawing import pictures
from game.ui.window import NAME

ROOT = Path(__file__).resolve().parents[2]
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
_WORK = ROOT / "build" / SYSTEM
_TITLE = f"inkdice-{__version__}-{SYSTEM}-{platform.machine().lower()}"
_PROGRAM = {"windows": "inkdice.exe", "macos": f"{NAME}.app/Contents/MacOS/inkdice", "linux": "inkdice"}[
    SYSTEM
]
_ICON = 512  # pixels
_TIMEOUT = 300  # seconds


def build() -> Path:
    """Build the app, and return the path of its archive."""
    texts, staged = _fresh(_WORK / "licences"), _fresh(_WORK / "staged") / _TITLE
    die = pictures.placed("die", _ICON / 2, _ICON / 2, _ICON)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{_ICON}" height="{_ICON}">{die}</svg>'
    pygame.image.save(pygame.image.load(io.BytesIO(svg.encode()), "icon.svg"), _WORK / "icon.png")

    spec, made = Path(__file__).with_name("inkdice.spec"), _WORK / "made"
    places = f"--distpath={made}", f"--workpath={_WORK / 'work'}"
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "-y", "--log-level=WARN", *places, spec], check=True, cwd=ROOT
    )
    if SYSTEM == "macos":
        (made / f"{NAME}.app").rename(_fresh(staged) / f"{NAME}.app")
    else:
        (made / "inkdice").rename(staged)
    if SYSTEM == "linux":
        shutil.copyfile(_WORK / "icon.png", staged / "inkdice.png")  # A Linux program cannot embed its icon.
    texts.rename(staged / "licences")
    kind = "zip" if SYSTEM == "windows" else "gztar"  # a tar keeps links and executable bits
    return Path(shutil.make_archive(str(ROOT / "dist" / _TITLE), kind, staged.parent, _TITLE))


def smoke_test(archive: Path) -> bool:
    """Unpack the app as a player would, in a folder with a space and Japanese in its name, and run it."""
    folder = _fresh(_WORK / "遊ぶ フォルダー")
    shutil.unpack_archive(archive, folder)
    video = {"windows": "windows", "macos": "cocoa"}.get(
        SYSTEM, "x11" if "DISPLAY" in os.environ else "dummy"
    )
    command = [folder / _TITLE / _PROGRAM, "--smoke-test", folder]
    ran = subprocess.run(
        list(map(str, command)), cwd=folder, env={"SDL_VIDEODRIVER": video, **os.environ}, timeout=_TIMEOUT
    )
    report = folder / "report.txt"
    print(report.read_text("utf-8") if report.exists() else "the app did not start")
    return ran.returncode == 0 and report.exists()


def _fresh(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


if __name__ == "__main__":
    built = build()
    print(f"{built.relative_to(ROOT)}: {built.stat().st_size / 10**6:.0f} MB", flush=True)
    sys.exit(not smoke_test(built))
