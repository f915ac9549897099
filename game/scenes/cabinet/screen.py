"""The cabinet's screen: the sets on their shelves, and a tray to throw any of them in."""

from functools import cache, partial

from game.drawing.box import Box
from game.drawing.finishes import Finish, chosen_finish
from game.drawing.palette import CREAM, GOLD, PAPER, mix
from game.drawing.theme import BODY, GAP, SMALL, TIGHT, TITLE, WIDE
from game.playthrough.faces import portrait
from game.scenes.app import App
from game.scenes.cabinet import woodwork
from game.scenes.cabinet.compartment import compartment
from game.scenes.cabinet.earning import finish_name, goals
from game.scenes.cabinet.tray import LooseDice
from game.scenes.setup.face_dialog import FaceDialog
from game.ui import sound
from game.ui.canvas import Canvas, Priority
from game.ui.grids import grid
from game.ui.layout import Custom, Item, column, drawing, grow, pad, row, sized, space, stack
from game.ui.scene import Scene
from game.ui.text.typesetting import enlarged
from game.ui.widgets.controls import Button, tabs
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.panels import page_box, panel, plate
from game.words import _

_SIZE = 1256, 696
_TRAY = 420, 320
_ACROSS, _CORNICE = 3, 52


class Cabinet(Scene):
    """It is pushed over the screen that it is opened from, and throws a set at once."""

    def __init__(self, app: App, finish: Finish | None = None, game: str | None = None) -> None:
        self._app, self._finish = app, finish or chosen_finish()
        cards = {id: it.title_card()(app) for id, it in app.games.items()}
        self._dice = cache(lambda game, finish: cards[game].dice(finish))
        self._cards = {id: card for id, card in cards.items() if self._dice(id, self._finish)}
        self._count()
        self._bring(game or next(iter(self._cards)), self._finish)

    def packs_changed(self) -> None:
        self._count()

    def update(self, seconds: float) -> bool:
        moved = self._tray.update(seconds)
        if not self._tray.moving:  # Reading a record would make the dice stutter.
            self._app.catch_up()
        if changed := self._games is not self._app.files.finished.games:
            self._count()
        return moved or changed

    def cancel(self) -> None:
        self._app.window.pop()

    def draw(self, canvas: Canvas) -> None:
        canvas.wood()
        row(grow(self._shelves()), sized(self._beside(), _TRAY[0]), gap=WIDE).draw(
            canvas, page_box(canvas, *_SIZE, GAP)
        )

    def _shelves(self) -> Item:
        sets = (
            compartment(
                finish,
                self._dice(self._game, finish),
                goal,
                partial(self._bring, self._game, finish),
                selected=finish == self._finish,
                in_play=finish == chosen_finish(),
            )
            for finish, goal in self._goals.items()
        )
        cornice = enlarged(_CORNICE - 16) + 16
        title = Label(_("Dice cabinet"), TITLE.coloured(mix(CREAM, GOLD, 0.45)), "centre")
        inside = pad(grid(sets, columns=_ACROSS, gap=12), woodwork.SIDE, GAP)
        front = column(sized(title, height=cornice), grow(inside), gap=0)
        return stack(
            drawing(woodwork.case, cornice), column(grow(front), space(height=woodwork.FOOT - GAP), gap=0)
        )

    def _beside(self) -> Item:
        games = {id: (f"dice:{id}", self._app.games[id].title()) for id in self._cards}
        choice = tabs(
            games, self._game, partial(self._bring, finish=self._finish), icon="ui-tick", small=True
        )
        face = icon(portrait(self._app.person().face), 34)
        own = row(face, Label(_("Your face"), BODY.bold.coloured(CREAM)), justify="centre")
        return column(
            plate(choice, PAPER, 1, (TIGHT, TIGHT)),
            Custom(self._draw_tray, height=(_TRAY[1] * 0.8, _TRAY[1])),
            grow(self._about()),
            row(
                grow(Button("back", _("Back"), self.cancel, "dark", icon="ui-left")),
                grow(Button("own-face", own, self._ask_face, "dark")),
            ),
        )

    def _about(self) -> Item:
        goal, in_play = self._goals[self._finish], self._finish == chosen_finish()
        if in_play:
            state, label = _("Both games are played with this set."), _("In play")
        elif goal.earned:
            state, label = _("This set is yours."), _("Play with these")
        else:
            state, label = _("Earn this set to use it in games."), _("Not earned yet")
        open = goal.earned and not in_play
        click = self._choose if open else partial(sound.play, "refuse")
        sign = "ui-tick" if in_play else None if open else "lock"
        body = column(
            grow(Label(state, BODY, "centre")),
            grow(Label(_("Click the tray, or flick across it."), SMALL.italic.soft, "centre")),
            Button("choose", label, click, "main" if open else "plain", icon=sign, enabled=open),
            gap=TIGHT,
        )
        return panel(finish_name(self._finish), body, margin=24)

    def _draw_tray(self, canvas: Canvas, box: Box) -> None:
        self._tray.draw(canvas, box)

    def _count(self) -> None:
        self._games = self._app.files.finished.games
        self._goals = goals(self._app, self._games)

    def _bring(self, game: str, finish: Finish) -> None:
        self._game, self._finish = game, finish
        self._tray = LooseDice(self._cards[game], finish, _TRAY[0] / _TRAY[1])

    def _choose(self) -> None:
        self._app.preferences.change(finish=self._finish)
        sound.play("bonus")

    def _ask_face(self) -> None:
        app = self._app
        app.window.push(FaceDialog(app.window, app.person().face, lambda it: app.preferences.change(face=it)))


def new_dice(app: App, finishes: list[Finish], game: str) -> list[Item]:
    """Return a button for each finish that has just been earned, which shows it in the cabinet."""

    def button(finish: Finish) -> Item:
        def show() -> None:
            app.window.push(Cabinet(app, finish, game))

        words = Label(_("New dice: {set}", set=finish_name(finish)), SMALL.bold, "centre")
        face = row(icon("die", 28), grow(words), gap=TIGHT)
        return Button(f"new-dice:{finish}", face, show, "main", small=True, priority=Priority.NONE)

    return [button(finish) for finish in finishes]
