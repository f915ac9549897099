"""The ways into the lessons, and out of them."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.playthrough.lessons import Lesson
from game.scenes.app import App
from game.scenes.setup.new_game import quick_start
from game.ui import sound
from game.ui.widgets.dialog import Answer, Message
from game.words import _

if TYPE_CHECKING:
    from game.game_in_progress import GameInProgress


def learn(app: App, game: str) -> None:
    """Go on with a game's lesson from where it was left."""
    from game.scenes.play.screen import PlayScreen  # Late, to keep the start quick.

    lesson = Lesson(
        game, app.games[game].screens().learners(), app.preferences.settings.lessons_left_at.get(game, 0)
    )
    app.play(lesson.game)
    if isinstance(screen := app.window.scene, PlayScreen):
        screen.progress.lesson = lesson


def learn_afresh(app: App, game: str) -> None:
    _keep_place(app, game, 0)
    learn(app, game)


def _keep_place(app: App, game: str, at: int) -> None:
    app.preferences.change(lessons_left_at={**app.preferences.settings.lessons_left_at, game: at})


def turn_page(app: App, progress: "GameInProgress[Any, Any, Any]") -> None:
    """Show the lesson's next card, or the ways on from its last."""
    if progress.lesson and not progress.lesson.is_last:
        progress.lesson.turn_page()
        _keep_place(app, progress.game.kind.id, progress.lesson.at)
        sound.play("lesson")
        return
    _keep_place(app, progress.game.kind.id, 0)
    answers = [Answer("title", _("Title screen"), app.show_title)]
    text = _("You know enough for a real game. The rules are always behind the ? button.")
    if not progress.game.result:
        answers.append(Answer("on", _("Keep playing"), progress.leave_lesson))
    answers.append(Answer("real", _("Play a real game"), partial(quick_start, app, progress.game.kind.id)))
    app.window.push(Message(app.window, _("Lesson complete"), text, answers, "trophy"))


def offer_lessons(app: App) -> None:
    """Ask which game to learn, on the first start only."""
    if app.preferences.settings.lessons_offered:
        return
    text = _(
        "Each game has a guided first game of about five minutes, which teaches you as you play. "
        "Which would you like to learn? Both stay on the title screen."
    )
    answers = [
        Answer("later", _("Not now")),
        *(
            Answer(f"learn:{game}", listed.title(), partial(learn, app, game))
            for game, listed in reversed([*app.games.items()])  # The last is the main answer.
        ),
    ]
    app.window.push(Message(app.window, _("Welcome"), text, answers, "book"))
    app.preferences.change(lessons_offered=True)
