"""What can be checked of the double-click app without building it."""

import re
import tomllib
from typing import get_args

from game.drawing.figure import Font
from game.ui.text import fonts
from tests.helpers import ROOT
from tools.build import licences, smoke

NEEDS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]


def test_every_package_brings_its_licence_and_both_lgpl_texts_are_among_them(tmp_path):
    licences.of_packages([re.split("[<=>]", need)[0] for need in NEEDS], tmp_path)
    assert len(list(tmp_path.iterdir())) == len(NEEDS)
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
