"""Paper Dungeons, as the shared screens know it."""

from game.drawing.pictures import first_of
from game.dungeon.descriptor import DUNGEON
from game.dungeon.scenes import story
from game.dungeon.scenes.advice import deeds
from game.dungeon.scenes.codes import past_words
from game.dungeon.scenes.play import DungeonPlayScreen
from game.dungeon.scenes.replay import DungeonReplay
from game.dungeon.scenes.setting_up import DungeonSetUp, quick_start
from game.dungeon.scenes.sketch import draw_sketch
from game.dungeon.scenes.statistics import SoloScores, score_lines
from game.scenes.screens import Screens
from game.words import _, figure

SCREENS = Screens(
    name=DUNGEON.title,
    play=DungeonPlayScreen,
    replay=DungeonReplay,
    set_up=DungeonSetUp,
    quick_start=quick_start,
    learners=lambda: [_("Player {n}", n=1)],
    moment=story.moment,
    line_words=lambda engine, _position, moves: [line.text for line, _place in deeds(engine.book, moves)],
    score_words=lambda score: _("{n} glory", n=figure(score)),
    picture=lambda boss: first_of(boss, "boss"),
    score_lines=score_lines,
    invitation=lambda: (_("Enter a dungeon"), "door"),
    past_words=past_words,
    statistics=lambda games: SoloScores(games).draw,
    sketch=draw_sketch,
)
