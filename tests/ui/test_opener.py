import ctypes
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


def test_a_viewer_does_not_inherit_the_windows_apps_dlls(tmp_path, monkeypatch):
    calls, windll = [], Mock()
    windll.kernel32.SetDllDirectoryW = calls.append
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(os, "startfile", lambda _path: calls.append("viewer"), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "_MEIPASS", "app", raising=False)
    assert (open_file.show(tmp_path), calls) == (True, [None, "viewer", "app"])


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
