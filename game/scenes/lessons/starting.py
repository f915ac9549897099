"""Starts the lessons, and leads through them."""

from functools import partial

from game.playthrough.lessons import Lesson
from game.scenes.app import App
from game.scenes.lessons.overlay import FREE, draw_pointers, lesson_card, restrict_spots
from game.scenes.play_mode import AnyGameScene, BarWords, PlayMode
from game.scenes.setup.new_game import quick_start
from game.ui import sound
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer, Message
from game.ui.widgets.scroll import Scroll
from game.words import _


class LessonMode(PlayMode[object]):
    """Lays a lesson's card over the screen, and turns it once its moves have been made and shown."""

    def __init__(self, app: App, scene: AnyGameScene, lesson: Lesson) -> None:
        self._app, self._scene, self._lesson = app, scene, lesson
        self._usual_mode, self._game = scene.mode, lesson.game.kind.id
        self._scrolls = [Scroll("lesson:scroll") for _step in lesson.steps]

    def update(self) -> bool:
        done = bool(self._lesson.step.moves) and not self._lesson.due and not self._scene.showing
        if done:
            self._go_on()
        return done

    def bar_words(self, usual: BarWords) -> BarWords:
        status, prompt, action = usual
        if not self._scene.showing:
            reading = not self._lesson.step.moves
            prompt = _("Read the card, then press Next") if reading else _("Click what the lesson points to")
        return BarWords(status, prompt, action if action and action.id in FREE else None)

    def draw(self, canvas: Canvas) -> None:
        lesson, scene = self._lesson, self._scene
        restrict_spots(canvas, lesson, partial(scene.refusals.give, lesson.reminder))
        if not scene.showing:
            draw_pointers(canvas, lesson)
        card = lesson_card(
            lesson, self._scrolls[lesson.page], self._go_on, self._afresh, self._app.show_title
        )
        card.draw(canvas, scene.lesson_slot(canvas))

    def _go_on(self) -> None:
        """Show the next card, or the ways on from the last."""
        app, lesson = self._app, self._lesson
        self._scene.refusals.clear()
        if not lesson.is_last:
            lesson.turn_page()
            self._keep_place(lesson.at)
            sound.play("lesson")
            return
        self._keep_place(0)
        answers = [Answer("title", _("Title screen"), app.show_title)]
        text = _("You know enough for a real game. The rules are always behind the ? button.")
        if not lesson.game.result:
            answers.append(Answer("on", _("Keep playing"), self._keep_playing))
        answers.append(Answer("real", _("Play a real game"), partial(quick_start, app, self._game)))
        app.window.push(Message(app.window, _("Lesson complete"), text, answers, "trophy"))

    def _keep_playing(self) -> None:
        self._scene.progress.leave_lesson()
        self._scene.mode = self._usual_mode

    def _afresh(self) -> None:
        self._keep_place(0)
        learn(self._app, self._game)

    def _keep_place(self, at: int) -> None:
        preferences = self._app.preferences
        preferences.change(lessons_left_at={**preferences.settings.lessons_left_at, self._game: at})


def learn(app: App, game: str) -> None:
    """Go on with a game's lesson from where it was left."""
    at = app.preferences.settings.lessons_left_at.get(game, 0)
    lesson = Lesson(game, app.games[game].screens().learners(), at, app.person().face)
    scene = app.play(lesson.game)
    scene.progress.lesson, scene.mode = lesson, LessonMode(app, scene, lesson)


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
