"""What can be checked of the double-click app without building it."""

import re
import tomllib
from typing import get_args

from game.drawing.figure import Font
from game.ui.text import fonts
from tests.helpers import ROOT
from tools.build import licences, smoke

NEEDS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]


def test_every_package_brings_its_licence_and_the_lgpl_has_what_it_asks_for(tmp_path):
    licences.of_packages(licences.dependencies(), tmp_path)
    assert sum(path.is_dir() for path in tmp_path.iterdir()) == len(NEEDS)
    readme = (tmp_path / "README.txt").read_text("utf-8")
    assert len(re.findall(r"^- [\w-]+ [\d.]+: ", readme, re.MULTILINE)) == len(NEEDS)
    assert re.search(r"^- fpdf2 \S+: https://\S+/fpdf2$", readme, re.MULTILINE)
    assert set(re.findall(r"[\w-]+\.txt", readme)) - {"inkdice.txt"} == {
        path.name for path in tmp_path.glob("*.txt")
    } - {"README.txt"}
    for package in ("pygame", "fpdf2"):
        assert any(b"LESSER GENERAL" in text.read_bytes() for text in tmp_path.glob(f"{package}*/*"))


def test_the_fonts_are_pinned_and_in_the_recipe():
    recipe = (ROOT / "tools" / "build" / "inkdice.spec").read_text("utf-8")
    for package in {fonts.face_for(it, font).package for it in "a1あ" for font in get_args(Font)}:
        assert package in recipe
        assert any(need.startswith(package.replace("_", "-") + "==") for need in NEEDS)


def test_the_smoke_test_passes_on_the_source(unpainted, tmp_path):
    status, report = smoke.main(tmp_path), (tmp_path / "report.txt").read_text("utf-8")
    assert (status, report.splitlines()[-1]) == (0, "all passed"), report
