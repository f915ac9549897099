"""The ways into the lessons."""

from functools import partial

from game.playthrough.games import TENSAI
from game.playthrough.lessons import Lesson
from game.scenes.sitting import Sitting
from game.scenes.tabletop import Tabletop
from game.scenes.tensai.emblems import side_names
from game.ui.dialog import Answer, Message
from game.words import _


def learn(tabletop: Tabletop, game: str) -> None:
    lesson = Lesson(game, side_names() if game == TENSAI.id else [_("Player {n}", n=1)])
    tabletop.sit(lesson.game)
    if isinstance(sitting := tabletop.window.scene, Sitting):
        sitting.lesson = lesson


def offer_lessons(tabletop: Tabletop) -> None:
    """On the first start only."""
    if tabletop.settings.lessons_offered:
        return
    text = _(
        "Each game has a guided first game of about five minutes, which teaches you as you play. "
        "Which would you like to learn? Both stay on the title screen."
    )
    answers = [
        Answer("later", _("Not now")),
        Answer("learn:tensai", _("Tensai"), partial(learn, tabletop, "tensai")),
        Answer("learn:dungeon", _("Paper Dungeons"), partial(learn, tabletop, "dungeon")),
    ]
    tabletop.window.push(Message(tabletop.window, _("Welcome"), text, answers, "book"))
    tabletop.change_settings(lessons_offered=True)
