"""The bots' games on a draft: their scores, where they walk, and the medals that follow."""

from collections import Counter
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from game.bots.bot_turns import play_out
from game.bots.worker import BotWorker, Question
from game.dungeon.descriptor import DUNGEON
from game.dungeon.editor.drafts.checked_draft import CheckedDraft
from game.dungeon.new_game import dungeon_setup
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.medals import Medals
from game.rules.players import Player
from game.rules.setups import with_players

BOTS = ("easy", "normal", "expert")
# The bots take turns, so that the picture is fair at any time. The expert is slow, and plays less.
SCHEDULE = ("easy", "normal", "easy", "normal", "easy", "normal", "expert") * 4


class BotGame(NamedTuple):
    bot: str
    glory: int
    path: tuple[int, ...]  # of rooms


def solo_game(checked: CheckedDraft, player: Player, seed: int) -> AnyPlaythrough:
    """Return a new game on the draft. Raises Refused if it cannot be played."""
    setup = dungeon_setup(checked.library, (player,), seed, checked.key)
    return Playthrough(DUNGEON, setup, checked.library, seed)


def play_bot_game(game: AnyPlaythrough, bot: str, seed: int) -> BotGame:
    """Let one bot play a whole game. This runs in the worker."""
    setup = with_players(game.setup, [Player(name=bot, bot=bot)])
    played: AnyPlaythrough = Playthrough(game.kind, setup, game.library, seed)
    glory = play_out(played).scores[0]
    return BotGame(bot, glory, tuple(room for room in played.position.parties[0].path if room >= 0))


class BotGames:
    """Asks the worker for one game at a time. The seeds are always the same, so two maps can be compared."""

    def __init__(self, checked: CheckedDraft, worker: BotWorker) -> None:
        self._game, self._worker = solo_game(checked, Player(name=""), 0), worker
        self.games: list[BotGame] = []
        self.planned = len(SCHEDULE)
        self._question: Question[BotGame] | None = self._ask()

    @property
    def done(self) -> bool:
        return self._question is None

    def update(self) -> bool:
        """Take the worker's answer, and return whether another game has ended."""
        if not (self._question and self._question.ready):
            return False
        self.games.append(self._question.answer())
        self._question = self._ask() if len(self.games) < self.planned else None
        return True

    def stop(self) -> None:
        if self._question:
            self._question.drop()
        self._question = None

    def means(self) -> dict[str, float]:
        """Return the mean glory of each bot that has played."""
        scores = {bot: [it.glory for it in self.games if it.bot == bot] for bot in BOTS}
        return {bot: fmean(glory) for bot, glory in scores.items() if glory}

    def medals(self) -> Medals | None:
        """Propose medals: the easy bot's mean, the normal's, and halfway from there to the expert's."""
        if len(means := self.means()) < len(BOTS):
            return None
        easy, normal, expert = (max(-990, min(990, mean)) for mean in means.values())
        silver = max(round(normal), round(easy) + 1)
        return Medals(round(easy), silver, max(round((normal + expert) / 2), silver + 1))

    def visits(self) -> dict[int, float]:
        """Return for each room the share of the games that entered it."""
        entered = Counter(room for it in self.games for room in set(it.path))
        return {room: games / len(self.games) for room, games in entered.items()}

    def steps(self) -> dict[tuple[int, ...], float]:
        """Return for each pair of rooms the share of the games that went from one to the other."""
        taken = Counter(step for it in self.games for step in {tuple(sorted(s)) for s in pairwise(it.path)})
        return {step: games / len(self.games) for step, games in taken.items()}

    def _ask(self) -> Question[BotGame]:
        number = len(self.games)
        return self._worker.ask(self._game, play_bot_game, SCHEDULE[number], number + 1)
