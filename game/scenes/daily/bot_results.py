"""The bots' results in each daily game, which the worker plays once and which are then stored."""

from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.bot_turns import play_out
from game.bots.worker import Question
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.protocol import Result
from game.rules.setups import with_players
from game.scenes.app import App
from game.scenes.daily.game_interface import dailies
from game.scenes.daily.targets import LEVELS, Finish, key_of, load_targets


def bots_result(game: AnyPlaythrough, seed: int, level: str) -> Result:
    """Return how a game ends if a bot takes the person's seat. It sees no dice before they fall."""
    players = (replace(player, bot=player.bot or level) for player in game.setup.players)
    played: AnyPlaythrough = Playthrough(game.kind, with_players(game.setup, players), game.library, seed)
    for move in game.moves():
        played.play(move)
    return play_out(played)


class _Wanted(NamedTuple):
    game: str
    day: date
    level: str


class BotResults:
    def __init__(self, app: App) -> None:
        self._app, self._stored = app, load_targets(app.files)
        self._wanted: dict[str, _Wanted] = {}  # by the key of the result, in the order of asking
        self._asked: tuple[str, Question[Result]] | None = None

    def get(self, game: str, day: date, level: str) -> Finish | None:
        """Return a result if it is known. If it is not, it is asked for once the worker is free."""
        key = key_of(dailies()[game].code(day), level)
        if not (finish := self._stored.value.codes.get(key)):
            self._wanted.setdefault(key, _Wanted(game, day, level))
        return finish

    def of(self, game: str, day: date) -> dict[str, Finish | None]:
        """Return the three results to match, by the level of the bot."""
        return {level: self.get(game, day, level) for level in LEVELS}

    def update(self) -> bool:
        """Store any result that has come, ask for the next, and return whether one came."""
        came = False
        if self._asked and self._asked[1].ready:
            (key, question), self._asked, came = self._asked, None, True
            result = question.answer()
            self._stored.change(lambda targets: targets.with_one(key, Finish(result.scores, result.winners)))
            self._wanted.pop(key, None)
        # One is asked at a time, so that an opponent's move or a hint waits for one game at most.
        if self._wanted and not self._asked and not self._app.worker.busy:
            key, (game, day, level) = next(iter(self._wanted.items()))
            daily = dailies()[game]
            question = self._app.worker.ask(daily.start(self._app, day), bots_result, daily.seed(day), level)
            self._asked = key, question.never_blocking()
        return came

    def clear(self) -> None:
        """Store a result that has come, and forget what else was wanted."""
        self._wanted.clear()
        self.update()
