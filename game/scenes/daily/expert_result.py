"""The expert's result in each daily game, which the worker plays once and which is then stored."""

from datetime import date

from msgspec.structs import replace

from game.bots.bot_turns import play_out
from game.bots.worker import Question
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.protocol import Result
from game.rules.setups import with_players
from game.scenes.app import App
from game.scenes.daily.game_interface import dailies
from game.scenes.daily.targets import Finish, load_targets


def experts_result(game: AnyPlaythrough, seed: int) -> Result:
    """Return how a game ends if the expert takes the person's seat. It sees no dice before they fall."""
    players = (replace(player, bot=player.bot or "expert") for player in game.setup.players)
    played: AnyPlaythrough = Playthrough(game.kind, with_players(game.setup, players), game.library, seed)
    for move in game.moves():
        played.play(move)
    return play_out(played)


class ExpertResults:
    def __init__(self, app: App) -> None:
        self._app, self._stored = app, load_targets(app.files)
        self._questions: dict[str, Question[Result]] = {}  # by the code of the game
        self._missing: set[tuple[date, str]] = set()

    def get(self, game: str, day: date) -> Finish | None:
        """Return the result if it is known. If it is not, it is asked for once the worker is free."""
        finish = self._stored.value.codes.get(dailies()[game].code(day))
        if not finish:
            self._missing.add((day, game))
        return finish

    def ask(self, game: str, day: date) -> None:
        """Have the worker play a day's game now, unless its result is known."""
        daily = dailies()[game]
        if (code := daily.code(day)) not in self._stored.value.codes:
            start = daily.start(self._app, day)
            self._questions[code] = self._app.worker.ask(start, experts_result, daily.seed(day))

    def update(self) -> bool:
        """Store the results that have come, and return whether there were any."""
        stored = self._store_ready()
        while self._missing and not self._questions:
            day, game = max(self._missing)
            self._missing.remove((day, game))
            self.ask(game, day)
        return stored

    def stop(self) -> None:
        """Store the results that have come, and give up the rest."""
        self._store_ready()
        for question in self._questions.values():
            question.drop()
        self._questions.clear()
        self._missing.clear()

    def _store_ready(self) -> bool:
        ready = [code for code, question in self._questions.items() if question.ready]
        for code in ready:
            self._store(code, self._questions.pop(code).answer())
        return bool(ready)

    def _store(self, code: str, result: Result) -> None:
        self._stored.change(lambda targets: targets.with_one(code, Finish(result.scores, result.winners)))
