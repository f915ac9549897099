"""Says which bot plays each level, from random to expert."""

from functools import partial

from game.bots.bot import BotLevels, RandomBot
from game.tensai.bots.expert import ExpertBot
from game.tensai.bots.normal import StyledBot
from game.tensai.bots.weights import EASY, NORMAL

BOT_LEVELS: BotLevels = {
    "random": RandomBot,
    "easy": partial(StyledBot, usual=EASY),
    "normal": partial(StyledBot, usual=NORMAL),
    "expert": ExpertBot,
}
