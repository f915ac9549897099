"""Stored values have limits. `python -m tools.trials.stored_values` tries every field in the window."""

import pytest
from msgspec import inspect

from game import folders
from game.dungeon.editor.drafts.draft_file import DraftFile
from game.dungeon.on_paper.evening import Evening
from game.scenes.daily.targets import Targets
from game.storage.settings import Settings
from game.storage.statistics.finished_games import FinishedGames, Volume
from game.storage.statistics.mistakes import Reviews
from game.storage.statistics.summary import Seat, Summary


def numbers_without_a_range(shape, name=""):
    if isinstance(shape, inspect.IntType | inspect.FloatType) and None in (shape.ge, shape.le):
        yield name
    for field in getattr(shape, "fields", ()):
        yield from numbers_without_a_range(field.type, field.name)
    inner = (getattr(shape, it, None) for it in ("type", "item_type", "key_type", "value_type"))
    for part in filter(None, (*inner, *getattr(shape, "types", ()))):
        yield from numbers_without_a_range(part, name)


def test_every_stored_number_but_a_seed_has_a_range():
    shapes = inspect.multi_type_info([Settings, Volume, Reviews, Targets, DraftFile, Evening])
    assert {name for shape in shapes for name in numbers_without_a_range(shape)} == {"seed"}


@pytest.mark.parametrize(
    ("good", "odd", "cause"),
    [
        ("77", "1" + "0" * 400, "more than 40 digits"),
        ("77", "1" + "0" * 20, "too large"),
        ("77", "NaN", "expected a whole number"),
        ("77", "1e999", "expected a whole number"),
        ("88", "-1", "too small"),
        ("99", "9" * 41, "more than 40 digits"),
        ("Aki", "A" * 2001, "longer than 2,000"),
    ],
    ids=lambda it: it[:12],
)
def test_a_value_past_its_limit_is_told_of_and_no_game_is_lost(good, odd, cause):
    game = Summary("a.yaml", "2025-03-01 20:00:00", "dungeon", (Seat("Aki", score=77),), seed=99, accuracy=88)
    FinishedGames().enter(game)
    file = folders.statistics() / "games-1.json"
    file.write_text(file.read_text("utf-8").replace(good, odd), "utf-8")
    finished, notices = FinishedGames(), []
    finished.queue.notices.listen(notices.append)
    assert finished.games == [game]
    assert len(notices) == 1
    assert "games-1.json, line 2" in notices[0].text
    assert cause in notices[0].text
