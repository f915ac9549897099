"""Paper Dungeons, as the shared screens know it."""

from game.drawing.pictures import first_of
from game.dungeon.coach.turn_picture import draw_sketch
from game.dungeon.on_paper import opening
from game.dungeon.play import log_text
from game.dungeon.play.continuation_picture import SheetPictures
from game.dungeon.play.replay import DungeonReplay
from game.dungeon.play.screen import DungeonPlayScreen
from game.dungeon.play.turn_in_words import in_words
from game.dungeon.setup.codes import past_words
from game.dungeon.setup.screen import DungeonSetUp, quick_start
from game.dungeon.statistics import SoloScores, score_lines
from game.scenes.game_screens import GameScreens, PaperScreens
from game.words import _, figure

SCREENS = GameScreens(
    play=DungeonPlayScreen,
    replay=DungeonReplay,
    set_up=DungeonSetUp,
    quick_start=quick_start,
    learners=lambda: [_("Player {n}", n=1)],
    moment=log_text.moment,
    line_words=lambda engine, _position, moves: in_words(engine.book, moves),
    score_words=lambda score: _("{n} glory", n=figure(score)),
    picture=lambda boss: first_of(boss, "boss"),
    on_paper=PaperScreens(opening.begin, opening.read, opening.resume, opening.summarise),
    score_lines=score_lines,
    invitation=lambda: (_("Enter a dungeon"), "door"),
    past_words=past_words,
    statistics=lambda games: SoloScores(games).draw,
    sketch=draw_sketch,
    continuations=SheetPictures,
)
