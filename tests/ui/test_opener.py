import os
import subprocess
import sys
from unittest.mock import Mock

import pytest

from game.ui.system import open_file


def test_windows_is_given_the_path_itself(tmp_path, monkeypatch):
    opened, path = [], (tmp_path / "沼の底 1.pdf").resolve()
    monkeypatch.setattr(os, "startfile", opened.append, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert (open_file.show(path), opened) == (True, [path])


@pytest.mark.parametrize(("system", "program"), [("darwin", "open"), ("linux", "xdg-open")])
@pytest.mark.parametrize(
    ("outcome", "shown"),
    [(0, True), (3, False), (subprocess.TimeoutExpired("", 1), True), (FileNotFoundError(), False)],
)
def test_other_systems_have_an_opener(tmp_path, monkeypatch, system, program, outcome, shown):
    popen, path = Mock(), (tmp_path / "沼の底 1.pdf").resolve()
    popen.return_value.wait.side_effect = [outcome]
    monkeypatch.setattr(subprocess, "Popen", popen)
    monkeypatch.setattr(sys, "platform", system)
    assert (open_file.show(path), popen.call_args.args) == (shown, ([program, path],))
