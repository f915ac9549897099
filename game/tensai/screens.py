"""Tensai, as the shared screens know it."""

from game.drawing.pictures import first_of
from game.scenes.game_screens import GameScreens
from game.tensai.coach.continuation_picture import TablePictures
from game.tensai.coach.tip_picture import draw_sketch
from game.tensai.play.replay import TensaiReplay
from game.tensai.play.screen import TensaiPlayScreen
from game.tensai.setup.screen import TensaiSetUp, quick_start
from game.tensai.table import log_text
from game.tensai.table.emblems import side_names
from game.words import _, local, ngettext

SCREENS = GameScreens(
    play=TensaiPlayScreen,
    replay=TensaiReplay,
    set_up=TensaiSetUp,
    quick_start=quick_start,
    learners=side_names,
    moment=log_text.moment,
    line_words=lambda engine, position, moves: [
        log_text.describe_move(engine.book, position, move) for move in moves
    ],
    score_words=lambda score: ngettext("one die left", "{n} dice left", score),
    picture=lambda face: first_of(face, "die"),
    invitation=lambda: (_("Play Tensai"), "die"),
    past_words=lambda game: (local(game.name) or game.id or _("Armies of your own"), _("Tensai")),
    sketch=draw_sketch,
    continuations=TablePictures,
)
