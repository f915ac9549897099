"""The rows of the history's lists, each of which shows one game."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.drawing.palette import FAINT_INK
from game.drawing.theme import BODY, GAP, HEADING, SMALL, TIGHT, TextStyle
from game.games import GAMES
from game.playthrough.faces import portraits
from game.rules.players import bot_name
from game.rules.setups import played_with
from game.scenes.daily.game_interface import dailies
from game.scenes.daily.played_days import day_of
from game.scenes.player_names import readable
from game.storage.save_listing import ON_PAPER
from game.storage.statistics.summary import Seat, Summary
from game.ui.layout import Item, aligned, column, grow, row, sized, space
from game.ui.text.typesetting import enlarged, enlargement
from game.ui.widgets import panels, tooltips
from game.ui.widgets.controls import CONTROL_HEIGHT, Hotspot
from game.ui.widgets.labels import Label, icon
from game.words import _, figure, listed, local, ngettext

_HEIGHT = 62  # of a row, where there is room
_PICTURE, _FACE = 50, 38
_BUTTONS_WIDTH = 250
_UNDONE_SHOWN = 4


def page(rows: Iterable[Item]) -> Item:
    return column(rows, gap=GAP if enlargement() == 1 else TIGHT)


def game_row(game: Summary, reached: str, *buttons: Item) -> Item:
    """`reached` says how far an unfinished game has come, and is empty for a finished one."""
    game = _readable(game)
    won = any(seat.won and not seat.bot for seat in game.seats) and not game.solo
    prize = GAMES[game.game].campaign.prize(game.medal)[0] if game.medal else "trophy" if won else None
    scores = _scores(game) if len(game.seats) > 1 and not reached else ""
    remarks = " · ".join(filter(None, (_undone(game), played_with(game.marks), scores)))
    name, kind = _names(game)
    cells = row(
        icon(GAMES[game.game].screens().picture(game.picture), _PICTURE),
        grow(_cell(name, BODY.serif, kind), 1.1),
        icon(_face(game), _FACE),
        grow(_cell(_(", ").join(map(_seat_name, game.seats)), BODY, game.played[:16]), 0.85),
        icon(prize, 38) if prize else space(38),
        _cell(reached or _result(game), HEADING.pencil, remarks),
    )
    return _row(
        Hotspot(f"game:{game.record}", cells, tip=tooltips.tip(lambda: note(game, reached))), *buttons
    )


def file_row(picture: str, title: str, file: str, *buttons: Item) -> Item:
    """Return the row of a save that is still to be read, or cannot be."""
    return _row(row(sized(icon(picture, 32), _PICTURE), _cell(title, BODY.italic, file)), *buttons)


def _row(cells: Item, *buttons: Item) -> Item:
    beside = sized(aligned(sized(row(map(grow, buttons)), height=CONTROL_HEIGHT), "fill"), _BUTTONS_WIDTH)
    return sized(
        panels.card(row(grow(cells), beside), edge=FAINT_INK, padding=(GAP, 2)), height=(0, enlarged(_HEIGHT))
    )


def _cell(text: str, style: TextStyle, beneath: str) -> Item:
    lines = Label(text, style, lines=2), Label(beneath, SMALL.soft, lines=2) if beneath else None
    return grow(sized(column(lines, gap=0, justify="centre"), 0))


def _face(game: Summary) -> str:
    """Return the portrait of the person who won, or else of the first person."""
    faces = portraits(game.seats)
    return faces[max(faces, key=lambda at: game.seats[at].won)] if faces else "bot"


def _names(game: Summary) -> tuple[str, str]:
    """Return the name of a game, and the line under that name."""
    past_words = GAMES[game.game].screens().past_words
    name, kind = past_words(game) if past_words else (local(game.name) or GAMES[game.game].title(), "")
    if game.record.endswith(ON_PAPER):
        kind = " · ".join((kind, _("On paper")))
    elif day := day_of(game):
        kind = f"{dailies()[game.game].name()} · {dailies()[game.game].code(day)}"
    return name, kind


def note(game: Summary, reached: str) -> tooltips.Note:
    """Return a game's tip, which has everything that its row may have cut short."""
    game, faces = _readable(game), portraits(game.seats)
    lines = [
        tooltips.NoteLine(
            _seat_name(seat)
            if reached
            else _("{who}: {score}", who=_seat_name(seat), score=_score(game, seat)),
            "trophy" if seat.won and len(game.seats) > 1 else faces.get(at, "bot"),
        )
        for at, seat in enumerate(game.seats)
    ]
    if game.medal:
        picture, name = GAMES[game.game].campaign.prize(game.medal)
        lines.append(tooltips.NoteLine(name, picture))
    for ending in game.endings[:-1][-_UNDONE_SHOWN:]:
        picture = GAMES[game.game].campaign.prize(ending.medal)[0] if ending.medal else "ui-undo"
        lines.append(tooltips.NoteLine(_("Before an undo: {score}", score=_outcome(ending)), picture))
    return tooltips.note(_names(game)[0], *lines, played_with(game.marks))


def _undone(game: Summary) -> str:
    """Describe the first seat's best ending, if that ending was undone."""
    best = max(reversed(game.endings), key=lambda it: (it.seats[0].won, it.score))
    return "" if best is game else _("Before an undo: {score}", score=_outcome(best))


def _outcome(game: Summary) -> str:
    return _score(game, game.seats[0]) if len(game.seats) == 1 else _scores(game)


def _scores(game: Summary) -> str:
    return " : ".join(figure(seat.score) for seat in game.seats)


def _readable(game: Summary) -> Summary:
    seats = (replace(seat, name=readable(seat.name, at)) for at, seat in enumerate(game.seats))
    return replace(game, seats=tuple(seats))


def _seat_name(seat: Seat) -> str:
    return _("{name} ({bot})", name=seat.name, bot=bot_name(seat.bot)) if seat.bot else seat.name


def _score(game: Summary, seat: Seat) -> str:
    return GAMES[game.game].screens().score_words(seat.score)


def _result(game: Summary) -> str:
    if len(game.seats) == 1:
        return _score(game, game.seats[0])
    winners = [seat.name for seat in game.seats if seat.won]
    return ngettext("{who} wins", "{who} share the win", len(winners), who=listed(winners))
