"""The daily dungeon."""

from game.drawing.box import Box
from game.dungeon.generator.codes import code_of, daily_code
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.setup.codes import game_of
from game.playthrough.records import AnyPlaythrough
from game.scenes.daily.game_interface import DailyGame
from game.storage.statistics.summary import Summary
from game.ui.canvas import Canvas
from game.words import _, local


def _seed_of(game: Summary) -> int | None:
    """The id holds the code, so games from before seeds were noted count too."""
    code = code_of(game.id)
    if not code or not game.solo or {"real-dice", "house-rules"} & set(game.marks):
        return None
    return code.seed if game.seed in (None, code.seed) else None


def _draw(canvas: Canvas, box: Box, game: AnyPlaythrough) -> None:
    from game.dungeon.sheet.thumbnail import thumbnail

    assert isinstance(game.engine, DungeonEngine)
    canvas.draw(box, thumbnail, game.engine.book)


DAILY = DailyGame(
    name=lambda: _("Daily dungeon"),
    icon="door",
    code=lambda day: str(daily_code(day)),
    seed=lambda day: daily_code(day).seed,
    seed_of=_seed_of,
    start=lambda app, day: game_of(daily_code(day), [app.person()]),
    place=lambda game: local(game.kind.describe(game.setup, game.library).name),
    draw=_draw,
)
