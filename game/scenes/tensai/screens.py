"""Tensai, as the shared screens know it."""

from game.playthrough.games import TENSAI
from game.scenes.screens import Screens
from game.scenes.tensai import story
from game.scenes.tensai.emblems import side_names
from game.scenes.tensai.play import TensaiSitting
from game.scenes.tensai.replay import TensaiReplay
from game.scenes.tensai.setting_up import TensaiSetUp, quick_start
from game.words import ngettext

SCREENS = Screens(
    name=TENSAI.title,
    sitting=TensaiSitting,
    replay=TensaiReplay,
    set_up=TensaiSetUp,
    quick_start=quick_start,
    learners=side_names,
    moment=story.moment,
    line_words=lambda engine, position, moves: [story.deed(engine.book, position, move) for move in moves],
    score_words=lambda score: ngettext("one die left", "{n} dice left", score),
    picture=lambda _named: "die",
)
