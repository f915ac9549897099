"""Tensai, as the shared screens know it."""

from game.drawing.pictures import first_of
from game.scenes.screens import Screens
from game.tensai.descriptor import TENSAI
from game.tensai.scenes import story
from game.tensai.scenes.emblems import side_names
from game.tensai.scenes.play import TensaiPlayScreen
from game.tensai.scenes.replay import TensaiReplay
from game.tensai.scenes.setting_up import TensaiSetUp, quick_start
from game.tensai.scenes.sketch import draw_sketch
from game.words import _, local, ngettext

SCREENS = Screens(
    name=TENSAI.title,
    play=TensaiPlayScreen,
    replay=TensaiReplay,
    set_up=TensaiSetUp,
    quick_start=quick_start,
    learners=side_names,
    moment=story.moment,
    line_words=lambda engine, position, moves: [story.deed(engine.book, position, move) for move in moves],
    score_words=lambda score: ngettext("one die left", "{n} dice left", score),
    picture=lambda face: first_of(face, "die"),
    invitation=lambda: (_("Play Tensai"), "die"),
    past_words=lambda game: (local(game.name) or game.id or _("Armies of your own"), _("Tensai")),
    sketch=draw_sketch,
)
