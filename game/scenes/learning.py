"""The ways into the lessons."""

from functools import partial

from game.playthrough.lessons import Lesson
from game.scenes.tabletop import Tabletop
from game.ui.dialog import Answer, Message
from game.words import _


def learn(tabletop: Tabletop, game: str) -> None:
    from game.scenes.sitting import Sitting  # Late, to keep the start quick.

    lesson = Lesson(game, tabletop.screens[game].learners())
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
        *(
            Answer(f"learn:{game}", screens.name(), partial(learn, tabletop, game))
            for game, screens in reversed([*tabletop.screens.items()])  # The last is the main answer.
        ),
    ]
    tabletop.window.push(Message(tabletop.window, _("Welcome"), text, answers, "book"))
    tabletop.change_settings(lessons_offered=True)
