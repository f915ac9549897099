"""The settings, each of which takes effect as it is chosen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import CARD, GOLD, INK, LIGHT, SOFT_INK, STONE
from game.scenes.app import App
from game.scenes.keys import KeyList
from game.storage.settings import WindowSize
from game.ui import sound, widgets
from game.ui.canvas import Canvas
from game.ui.dialog import Answer, Dialog
from game.ui.window import Size
from game.words import _

_SIZES = (
    (960, 540),
    (1280, 720),
    (1366, 768),
    (1600, 900),
    (1920, 1080),
    (2560, 1440),
    (3200, 1800),
    (3840, 2160),
)
_VOLUME_STEP = 10
_ROW, _GAP = 44, 12

_Draw = Callable[[Canvas, Box], None]


class SettingsScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app.window, "", [])
        self._app = app
        self.reword()

    def reword(self) -> None:
        self.title, self.answers = _("Settings"), [Answer("done", _("Done"))]

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return 880, len(self._rows()) * (_ROW + _GAP) + 8

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        box = box.inset(14, 6)
        for label, draw in self._rows():
            row, box = box.cut_top(_ROW, _GAP)
            name, control = row.cut_left(180, 10)
            canvas.write(Text(label, name, 18, "bold"))
            draw(canvas, control)

    def _rows(self) -> list[tuple[str, _Draw]]:
        # A language is named in itself, for those who cannot read the one that is shown.
        languages = {None: _("As the system"), "en": "English", "ja": "日本語"}
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "reduced": _("Reduced motion")}
        sizes = {"normal": _("Normal"), "large": _("Large"), "largest": _("Largest")}
        forced = {True: _("Is made for me"), False: _("Waits for my click")}
        tutor = {False: _("Off"), True: _("Asks before a costly move")}
        screens = {False: _("In a window"), True: _("Full screen")}
        return [
            (_("Language"), partial(self._draw_choice, "language", languages)),
            (_("Volume"), self._draw_volume),
            (_("Animation"), partial(self._draw_choice, "animation", speeds)),
            (_("Text size"), partial(self._draw_choice, "text_size", sizes)),
            (_("An only move"), partial(self._draw_choice, "forced_moves", forced)),
            (_("Tutor"), partial(self._draw_choice, "tutor", tutor)),
            (_("Screen"), partial(self._draw_choice, "full_screen", screens)),
            (_("Window size"), self._draw_size),
            (_("Keyboard"), self._draw_keys),
        ]

    def _draw_choice(self, setting: str, labels: Mapping[Any, str], canvas: Canvas, box: Box) -> None:
        gaps = 8 * (len(labels) - 1)
        shares = [1.4 if value == "reduced" else 1 for value in labels]
        unit = (box.w - gaps) / sum(shares)
        places = []
        for share in shares:
            place, box = box.cut_left(unit * share, 8)
            places.append(place)
        widgets.tabs(
            canvas,
            places,
            {value: (f"{setting}:{str(value).lower()}", label) for value, label in labels.items()},
            getattr(self._app.preferences.settings, setting),
            lambda value: self._app.preferences.change(**{setting: value}),
            icon="ui-tick",
        )

    def _draw_volume(self, canvas: Canvas, box: Box) -> None:
        volume = self._app.preferences.settings.volume
        figure, slider = box.cut_right(90, 8)
        hovered, dragged = widgets.slider(
            canvas,
            "volume",
            slider,
            slider.inset(14, 0),
            put=lambda share: self._set_volume(_volume_at(share)),
            slide=lambda way: self._set_volume(volume + way * _VOLUME_STEP),
            enter=partial(self._set_volume, volume),
        )
        shown = volume if dragged is None else _volume_at(dragged)
        canvas.draw(slider, _slider, shown / 100, hovered)
        canvas.write(Text(f"{shown}%" if shown else _("Silent"), figure, 18, align="right"))

    def _set_volume(self, volume: int) -> None:
        self._app.preferences.change(volume=max(0, min(100, volume)))
        sound.play("clack")

    def _draw_size(self, canvas: Canvas, box: Box) -> None:
        window = self.window
        if window.full_screen:
            canvas.write(Text(_("The game fills the screen"), box, 17, "italic", SOFT_INK, "centre"))
            return
        width, height = now = window.native.size
        sizes = list(map(window.fitted, _SIZES))
        smaller = max((size for size in sizes if size < now), default=None)
        larger = min((size for size in sizes if size > now), default=None)
        left, box = box.cut_left(90, 8)
        right, box = box.cut_right(90, 8)
        canvas.write(Text(f"{width} × {height}", box, 18, align="centre"))
        for id, place, icon, size in (
            ("less", left, "ui-minus", smaller),
            ("more", right, "ui-plus", larger),
        ):
            resize = partial(self._resize, size)
            widgets.button(canvas, f"window:{id}", place, "", resize, icon=icon, enabled=bool(size))

    def _resize(self, size: Size | None) -> None:
        if size:
            self.window.resize(size)
            self._app.preferences.change(window=WindowSize(*size))

    def _draw_keys(self, canvas: Canvas, box: Box) -> None:
        widgets.button(
            canvas, "keys", box, _("List the keys (F2)"), lambda: self.window.push(KeyList(self.window))
        )


def _volume_at(share: float) -> int:
    return 5 * round(20 * share)


def _slider(box: Box, share: float, hovered: bool) -> Figure:
    groove = Box.around(box.centre, box.w - 28, 10)
    return [
        Path(paths.rounded(groove, 5), STONE),
        Path(paths.rounded(groove.cut_left(max(10, groove.w * share))[0], 5), INK),
        Path(paths.circle(groove.at(share, 0.5), 12), LIGHT if hovered else CARD, INK, 1.8),
        Path(paths.circle(groove.at(share, 0.5), 5), GOLD),
    ]
