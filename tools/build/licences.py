"""The licences of everything that goes into the app."""

import re
import shutil
import sys
import sysconfig
import tarfile
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

_LICENCE = re.compile("licen[cs]e|copying|notice|gpl", re.IGNORECASE)


def packages(requirements: Iterable[str]) -> set[str]:
    """The packages that these need on this system, directly or not."""
    found: set[str] = set()
    for needed in map(Requirement, requirements):
        if not needed.marker or needed.marker.evaluate({"extra": ""}):
            found |= {canonicalize_name(needed.name), *packages(distribution(needed.name).requires or ())}
    return found - {"fontpkg"}  # The font packages ask for it, but the app only reads their files.


def of_packages(names: Iterable[str], folder: Path) -> None:
    """Copy each package's texts to a folder of its own. Raises LookupError if one has none."""
    for package in map(distribution, names):
        texts = [it for it in package.files or () if _LICENCE.search(it.name) and ".py" not in it.suffix]
        if not texts:
            raise LookupError(f"{package.name} comes with no licence")
        for text in texts:
            _copy(Path(text.locate()), folder / f"{package.name}-{package.version}" / text.name)


def of_python(folder: Path) -> None:
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    _copy(
        next(text for place in places for text in place.glob("LICENSE*")), folder / "Python" / "LICENSE.txt"
    )


def of_pygames_libraries(folder: Path, work: Path) -> None:
    """SDL and the codecs are in pygame-ce's wheel, but their licences only in its source, fetched here."""
    from pypi_simple import PyPISimple

    version = distribution("pygame-ce").version
    if not (source := work / f"pygame-ce-{version}.tar.gz").exists():
        with PyPISimple() as index:
            files = index.get_project_page("pygame-ce").packages
            index.download_package(
                next(it for it in files if (it.version, it.package_type) == (version, "sdist")), source
            )
    with tarfile.open(source) as archive:
        for member in archive:
            if "/docs/licenses/" in member.name and (text := archive.extractfile(member)):
                (folder / f"pygame-ce-{version}" / Path(member.name).name).write_bytes(text.read())


def _copy(text: Path, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(text, to)
