"""Which language the game speaks."""

import ctypes
import plistlib
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.storage.settings import load_settings
from game.words.catalogue import system_language


@pytest.fixture(autouse=True)
def no_locale(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "jam_JM"}, "en"),
        ({"LC_ALL": "C", "LANG": "ja_JP.UTF-8"}, "en"),
        ({"LC_ALL": "", "LC_MESSAGES": "ja", "LANG": "en_GB"}, "ja"),
        ({"LANGUAGE": "fr:ja:en", "LANG": "en_GB"}, "ja"),
    ],
)
def test_the_environment_names_the_language(monkeypatch, variables, language):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == language


@pytest.mark.parametrize(("code", "language"), [(0x0411, "ja"), (0x0809, "en")])
def test_windows_is_asked_for_its_display_language(monkeypatch, code, language):
    windows = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: code))
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert system_language() == language


@pytest.mark.parametrize(
    ("preferences", "language"),
    [(plistlib.dumps({"AppleLanguages": ["ja-JP", "en"]}), "ja"), (b"bplist00", "en")],
    ids=["whole", "damaged"],
)
def test_macos_is_asked_for_its_preferred_languages(monkeypatch, write, tmp_path, preferences, language):
    write(preferences, "Library/Preferences/.GlobalPreferences.plist")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert system_language() == language


def test_the_flag_outranks_the_setting_which_outranks_the_system(inkdice, monkeypatch):
    monkeypatch.setenv("LANG", "ja_JP.UTF-8")
    assert inkdice("--help").out.startswith("使い方：")
    load_settings().change(lambda settings: replace(settings, language="en"))
    assert inkdice("--help").out.startswith("usage: ")
    for arguments in (("--lang", "ja", "play", "--help"), ("play", "--help", "--lang=ja")):
        assert "任務カードを使わない" in inkdice(*arguments).out


def test_a_command_leaves_damaged_settings_for_the_window_to_mend(inkdice, home, monkeypatch):
    monkeypatch.setenv("LANG", "en_GB")
    (home / "settings.yaml").write_text("language: [")
    assert inkdice("--help").out.startswith("usage: ")
    files = {path.name: path.read_text() for path in home.iterdir()}
    assert files == {"settings.yaml": "language: [", ".converted-to-utf-8": ""}


def test_mistakes_are_told_in_japanese(inkdice, write):
    assert "次の引数が必要です：GAME" in inkdice("--lang", "ja", "play").err
    assert "ファイルが空です" in inkdice("check", write(""), "--lang", "ja").err
    assert inkdice("--lang", "xx").status == inkdice("--lang").status == 2
