import errno
import os
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.settings import Settings, WindowSize, load_settings
from tests.helpers import SAMPLES


def change(stored, **changes):
    stored.change(lambda settings: replace(settings, **changes))


def test_the_sample_of_format_1_opens(home):
    shutil.copy(SAMPLES / "settings-format-1.yaml", home / "settings.yaml")
    assert load_settings().value == Settings("ja", 40, "reduced", "large", False, WindowSize(1600, 900), True)


def test_a_first_start_writes_and_says_nothing(home):
    stored = load_settings()
    assert (stored.value, stored.take_notices(), list(home.iterdir())) == (Settings(), [], [])


def test_two_running_copies_keep_each_others_changes():
    one, other = load_settings(), load_settings()
    change(one, volume=10)
    change(other, language="ja")
    change(one, animation="fast")
    assert load_settings().value == Settings(language="ja", volume=10, animation="fast")


@pytest.mark.parametrize(
    "damage",
    [b"", b"\0" * 40, b"format: 1\nvolume: [", b"format: 1\nvolume: 900", b"format: soon", b"\xff\xd8"],
)
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_used(home, damage):
    change(load_settings(), volume=10)
    for number in (1, 2):
        (home / "settings.yaml").write_bytes(damage)
        stored = load_settings()
        (notice,) = stored.take_notices()
        assert stored.value.volume == 10
        assert f"settings.damaged-{number}.yaml" in notice.text
    assert [path.read_bytes() for path in home.glob("*.damaged-*")] == [damage] * 2
    again = load_settings()
    assert (again.value.volume, again.take_notices()) == (10, [])


def test_with_both_copies_damaged_both_are_kept(home):
    for name in ("settings.yaml", "settings.last-good.yaml"):
        (home / name).write_text("volume")
    stored = load_settings()
    change(stored, volume=20)
    assert "no good copy" in stored.take_notices()[0].text
    assert len(list(home.glob("*.damaged-*"))) == 2
    assert load_settings().value == Settings(volume=20)


def test_a_newer_file_is_named_once_and_never_saved_over(home):
    text = "format: 2\nvolume: {music: 3}\n"
    (home / "settings.yaml").write_text(text)
    stored = load_settings()
    change(stored, volume=20)
    (notice,) = stored.take_notices()
    assert "settings.yaml is in format 2" in notice.text
    assert stored.value.volume == 20
    assert [path.read_text() for path in home.iterdir()] == [text]


@pytest.mark.parametrize(
    "owner, step, number",
    [(os, "fsync", errno.ENOSPC), (Path, "replace", errno.EROFS), (Path, "open", errno.EACCES)],
)
def test_a_disk_that_refuses_gives_one_warning_and_loses_nothing(monkeypatch, owner, step, number):
    def refuse(*arguments):
        raise OSError(number, os.strerror(number))

    stored = load_settings()
    change(stored, volume=10)
    with monkeypatch.context() as patch:
        patch.setattr(owner, step, refuse)
        change(stored, animation="slow")
        change(stored, text_size="large")
    (notice,) = stored.take_notices()
    assert os.strerror(number) in notice.text
    assert load_settings().value == Settings(volume=10)
    change(stored, volume=30)
    assert load_settings().value == Settings(volume=30, animation="slow", text_size="large")
