"""Collects the licences of everything that goes into the app."""

import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

_LICENCE = re.compile("licen[cs]e|copying|notice|gpl", re.IGNORECASE)
_SOURCE = re.compile("source|code|repository|github", re.IGNORECASE)
_ROOT = Path(__file__).parents[2]
_TEXTS = Path(__file__).with_name("licence_texts")  # those that no package brings


def gather(modules: Iterable[str], folder: Path, work: Path) -> None:
    """Fill `folder` with the licences for an app that holds these modules."""
    owners = packages_distributions()
    tops = {module.partition(".")[0] for module in modules} - {"game", "tools"}
    found = [name for top in tops for name in owners.get(top, ())]
    of_packages([*dependencies(), *found, "pyinstaller"], folder)
    _of_pygames_libraries(folder, work)
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    _copy(
        next(text for place in places for text in place.glob("LICENSE*")), folder / "Python" / "LICENSE.txt"
    )
    _copy(_ROOT / "LICENSE", folder / "inkdice.txt")


def dependencies() -> list[str]:
    project = tomllib.loads((_ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [re.split("[<=>]", need)[0] for need in project["dependencies"]]


def of_packages(names: Iterable[str], folder: Path) -> None:
    """Copy each package's licence texts, and list it in the README. Raises LookupError if one has none."""
    for notice in _TEXTS.iterdir():
        _copy(notice, folder / notice.name)
    packages = {package.name.casefold(): package for package in map(distribution, names)}
    with (folder / "README.txt").open("a", encoding="utf-8") as readme:
        for _name, package in sorted(packages.items()):
            print(f"- {package.name} {package.version}: {_source_of(package)}", file=readme)
    for package in packages.values():
        texts = [it for it in package.files or () if _LICENCE.search(it.name) and ".py" not in it.suffix]
        if not texts:
            raise LookupError(f"{package.name} comes with no licence")
        for text in texts:
            _copy(Path(text.locate()), folder / f"{package.name}-{package.version}" / text.name)


def _source_of(package: Distribution) -> str:
    """Return the address that a package gives for its source code, or else the first that it gives."""
    links = [link.partition(",") for link in package.metadata.get_all("Project-URL", [])]
    addresses = [address for label, _comma, address in links if _SOURCE.search(label)]
    addresses += [*package.metadata.get_all("Home-page", []), *(link[2] for link in links)]
    return str(next(iter(addresses), "it gives no address")).strip()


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
