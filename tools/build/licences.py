"""Collects the licences of everything that goes into the app."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

_LICENCE = re.compile("licen[cs]e|copying|notice|gpl", re.IGNORECASE)


def gather(modules: Iterable[str], folder: Path, work: Path) -> None:
    """Fill `folder` with the licences for an app that holds these modules."""
    owners = packages_distributions()
    tops = {module.partition(".")[0] for module in modules} - {"game", "tools"}
    of_packages({name for top in tops for name in owners.get(top, ())} | {"pyinstaller"}, folder)
    _of_pygames_libraries(folder, work)
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    _copy(
        next(text for place in places for text in place.glob("LICENSE*")), folder / "Python" / "LICENSE.txt"
    )
    _copy(Path(__file__).parents[2] / "LICENSE", folder / "inkdice.txt")


def of_packages(names: Iterable[str], folder: Path) -> None:
    """Copy each package's licence texts to a folder of its own. Raises LookupError if one has none."""
    for package in map(distribution, names):
        texts = [it for it in package.files or () if _LICENCE.search(it.name) and ".py" not in it.suffix]
        if not texts:
            raise LookupError(f"{package.name} comes with no licence")
        for text in texts:
            _copy(Path(text.locate()), folder / f"{package.name}-{package.version}" / text.name)


def _of_pygames_libraries(folder: Path, work: Path) -> None:
    """Copy the licences of SDL and the codecs. They are only in pygame-ce's source, so download that."""
    from unearth import PackageFinder

    version = distribution("pygame-ce").version
    if not (source := work / f"pygame-ce-{version}" / "docs" / "licenses").exists():
        finder = PackageFinder(no_binary=[":all:"])
        finder.download_and_unpack(finder.find_matches(f"pygame-ce=={version}")[0].link, source.parents[1])
    for text in source.iterdir():
        _copy(text, folder / f"pygame-ce-{version}" / text.name)


def _copy(text: Path, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(text, to)
