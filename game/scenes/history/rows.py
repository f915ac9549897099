"""One game as a line of the history."""

from typing import NamedTuple

from msgspec.structs import replace

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, FAINT_INK, PENCIL, SOFT_INK
from game.games import GAMES
from game.rules.players import bot_name
from game.rules.setups import played_with
from game.scenes.daily.daily_game import dailies
from game.scenes.daily.played_days import day_of
from game.scenes.player_names import readable
from game.storage.summary import Seat, Summary
from game.ui.widgets import tooltips
from game.words import _, figure, listed, local, ngettext

BUTTONS = 250  # the width kept free for them
_UNDONE_SHOWN = 4


class Words(NamedTuple):
    picture: str
    place: str
    game: str
    played: str
    players: str
    prize: str | None
    result: str
    remark: str


def _names(game: Summary) -> tuple[str, str]:
    """What a game goes by, and the line under that."""
    screens = GAMES[game.game].screens()
    name, kind = screens.past_words(game) if screens.past_words else (local(game.name) or screens.name(), "")
    if day := day_of(game):
        kind = f"{dailies()[game.game].name()} · {dailies()[game.game].code(day)}"
    return name, kind


def words(game: Summary, reached: str) -> Words:
    """The texts of a game's line. `reached` is empty for a game that is over."""
    game = _readable(game)
    won = any(seat.won and not seat.bot for seat in game.seats) and not game.solo
    scores = _scores(game) if len(game.seats) > 1 and not reached else ""
    return Words(
        GAMES[game.game].screens().picture(game.picture),
        *_names(game),
        game.played[:16],
        _(", ").join(map(_seat_name, game.seats)),
        GAMES[game.game].campaign.prize(game.medal)[0] if game.medal else "trophy" if won else None,
        reached or _result(game),
        " · ".join(filter(None, (_undone(game), played_with(game.marks), scores))),
    )


def note(game: Summary, reached: str) -> tooltips.Note:
    """All that the line may have had to cut short."""
    game = _readable(game)
    lines = [
        tooltips.NoteLine(
            _seat_name(seat)
            if reached
            else _("{who}: {score}", who=_seat_name(seat), score=_score(game, seat)),
            "trophy" if seat.won and len(game.seats) > 1 else "bot" if seat.bot else "person",
        )
        for seat in game.seats
    ]
    if game.medal:
        picture, name = GAMES[game.game].campaign.prize(game.medal)
        lines.append(tooltips.NoteLine(name, picture))
    for ending in game.endings[:-1][-_UNDONE_SHOWN:]:
        picture = GAMES[game.game].campaign.prize(ending.medal)[0] if ending.medal else "ui-undo"
        lines.append(tooltips.NoteLine(_("Before an undo: {score}", score=_outcome(ending)), picture))
    return tooltips.note(_names(game)[0], *lines, played_with(game.marks))


def game(box: Box, words: Words) -> Figure:
    art, rest = box.cut_right(BUTTONS)[1].inset(8, 5).cut_left(50, 10)
    place, rest = rest.cut_left(250, 12)
    players, rest = rest.cut_left(246, 12)
    prize, result = rest.cut_left(40, 8)
    return [
        _card(box),
        Picture(words.picture, art.centre, min(art.w, art.h)),
        *_pair(place, Text(words.place, box, 17, "title"), words.game),
        *_pair(players, Text(words.players, box, 16), words.played),
        *([Picture(words.prize, prize.centre, 38)] if words.prize else []),
        *_pair(result, Text(words.result, box, 19, "pencil", PENCIL), words.remark),
    ]


def remark(box: Box, picture: str, title: str, file: str) -> Figure:
    art, rest = box.cut_right(BUTTONS)[1].inset(8, 5).cut_left(50, 10)
    return [_card(box), Picture(picture, art.centre, 32), *_pair(rest, Text(title, box, 17, "italic"), file)]


def _card(box: Box) -> Path:
    return Path(paths.rounded(box, 7), CARD, FAINT_INK, 1)


def _pair(box: Box, main: Text, beneath: str) -> Figure:
    if not beneath:
        return [main._replace(box=box.cut_top(27)[0].moved(0, (box.h - 27) / 2), name=True)]
    above, below = box.cut_top(27)
    return [main._replace(box=above, name=True), Text(beneath, below, 14, colour=SOFT_INK, name=True)]


def _undone(game: Summary) -> str:
    """The first seat's best ending, if that is not the one in the record."""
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
