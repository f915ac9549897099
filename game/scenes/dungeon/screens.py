"""Paper Dungeons, as the shared screens know it."""

from game.drawing.pictures import first_of
from game.playthrough.games import DUNGEON
from game.scenes.dungeon import story
from game.scenes.dungeon.advice import deeds
from game.scenes.dungeon.play import DungeonSitting
from game.scenes.dungeon.replay import DungeonReplay
from game.scenes.dungeon.setting_up import DungeonSetUp, quick_start
from game.scenes.screens import Screens
from game.words import _, figure

SCREENS = Screens(
    name=DUNGEON.title,
    sitting=DungeonSitting,
    replay=DungeonReplay,
    set_up=DungeonSetUp,
    quick_start=quick_start,
    learners=lambda: [_("Player {n}", n=1)],
    moment=story.moment,
    line_words=lambda engine, _position, moves: [line.text for line, _place in deeds(engine.book, moves)],
    score_words=lambda score: _("{n} glory", n=figure(score)),
    picture=lambda boss: first_of(boss, "boss"),
)
