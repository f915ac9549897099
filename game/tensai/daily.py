"""The daily battle: the dice are already on the table. A day must give the same position for ever."""

from datetime import date
from functools import cache, partial

import msgspec
from msgspec.structs import replace

from game.drawing.box import Box
from game.folders import ASSETS
from game.playthrough.library import shipped_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player, bot_name
from game.scenes.app import App
from game.scenes.daily.game_interface import DailyGame
from game.storage.statistics.summary import Summary
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.position import Phase
from game.ui.canvas import Canvas
from game.words import _, local

_FIRST_SEED = 10**12  # above every fresh seed
_FIRST_AT_ONCE = date(2027, 1, 1)  # Earlier days were played with `encircle: when-due`.


class Battle(msgspec.Struct, frozen=True):
    army: str
    field: str | None
    bot: str


@cache
def _week() -> tuple[Battle, ...]:
    return msgspec.json.decode((ASSETS / "daily-battles.json").read_bytes(), type=tuple[Battle, ...])


def battle_of(day: date) -> Battle:
    return _week()[day.weekday()]


def _seed(day: date) -> int:
    return _FIRST_SEED + day.toordinal()


def _seed_of(game: Summary) -> int | None:
    """Any game can be given a day's seed, so its army, its opponent and its rules must be the day's too."""
    ordinal = (game.seed or 0) - _FIRST_SEED
    if not 1 <= ordinal <= date.max.toordinal() or "house-rules" in game.marks:
        return None
    battle = battle_of(date.fromordinal(ordinal))
    same = game.id == battle.army and [seat.bot for seat in game.seats] == [None, battle.bot]
    return game.seed if same else None


def _start(app: App, day: date) -> AnyPlaythrough:
    """Set a day's battle up from the shipped content alone, so that packs cannot make it differ."""
    from game.tensai.table.emblems import side_names

    battle, library = battle_of(day), shipped_library()
    players = app.person(), Player(name=side_names()[1], bot=battle.bot)
    setup = preset_army_setup(library, players, battle.army, battle.field)
    if day < _FIRST_AT_ONCE:
        setup = replace(setup, options=replace(setup.options, encircle="when-due"))
    game: AnyPlaythrough = Playthrough(TENSAI, setup, library, _seed(day))
    while game.position.phase is Phase.PLACE:
        game.play(game.draw())
    return game


def _place(game: AnyPlaythrough) -> str:
    assert isinstance(game.engine, TensaiEngine)
    field = local(game.engine.book.field.definition.name) or _("Round Table")
    return _("{field}: you are red, against a {level} bot", field=field, level=_level(game))


def _level(game: AnyPlaythrough) -> str:
    return bot_name(game.setup.players[1].bot or "")


def _draw(canvas: Canvas, box: Box, game: AnyPlaythrough) -> None:
    from game.tensai.setup.preview import draw_table

    engine = game.engine
    assert isinstance(engine, TensaiEngine)
    with canvas.clipped(box):
        paint = partial(draw_table, canvas, box, engine.book, game.position.dice)
        canvas.still("daily-battle", box, game.seed, paint)


DAILY = DailyGame(
    name=lambda: _("Daily battle"),
    icon="die",
    code=lambda day: f"TEN-{day:%Y%m%d}",
    seed=_seed,
    seed_of=_seed_of,
    start=_start,
    place=_place,
    draw=_draw,
)
