import errno
from pathlib import Path

import pytest

from game.storage import atomic_files
from game.storage.ids import new_id


def hold(monkeypatch, tries):
    """Refuse so many renames, as Windows does while a scanner has a file open. Returns the pauses taken."""
    refusals, rename, pauses = [PermissionError(errno.EACCES, "in use")] * tries, Path.replace, []

    def replace_when_free(path, to):
        if refusals:
            raise refusals.pop()
        return rename(path, to)

    monkeypatch.setattr(Path, "replace", replace_when_free)
    monkeypatch.setattr(atomic_files.time, "sleep", pauses.append)
    return pauses


def test_a_file_that_is_held_for_nearly_two_seconds_is_still_written(home, monkeypatch):
    pauses = hold(monkeypatch, 95)
    atomic_files.write_whole(home / "file", "text")
    assert ((home / "file").read_text(), sum(pauses)) == ("text", pytest.approx(1.9))


def test_a_new_file_replaces_nothing(home):
    paths = [atomic_files.write_new(home / "game.yaml", text) for text in "abc"]
    assert [(path.name, path.read_text()) for path in paths] == [
        ("game.yaml", "a"),
        ("game-2.yaml", "b"),
        ("game-3.yaml", "c"),
    ]


def test_a_new_file_that_cannot_be_written_leaves_nothing(home, monkeypatch):
    hold(monkeypatch, 1)
    with pytest.raises(PermissionError):
        atomic_files.write_new(home / "game.yaml", "text", wait=False)
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    "name, stem", [("My Cave!", "my-cave"), ("洞窟", "my-dungeon"), ("x" * 99, "my-" + "x" * 29)]
)
def test_two_new_ids_for_one_name_differ(name, stem):
    one, other = new_id(name, "dungeon"), new_id(name, "dungeon")
    assert (one != other, one[:-9], other[:-9]) == (True, stem, stem)
