"""The settings, each of which takes effect as it is chosen."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from game import __version__
from game.drawing.theme import BODY, TIGHT, WIDE
from game.scenes.app import App
from game.scenes.key_list import toggle_keys
from game.storage.settings import WindowSize
from game.ui import sound
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer, Dialog
from game.ui.grids import table
from game.ui.layout import Item, grow, row, sized
from game.ui.system.window_size import Size
from game.ui.widgets.controls import CONTROL_HEIGHT, Button, slider, tabs
from game.ui.widgets.labels import Label
from game.words import _

T = TypeVar("T")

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


class SettingsScene(Dialog):
    width = 860

    def __init__(self, app: App) -> None:
        super().__init__(app.window, "", [])
        self._app = app
        self.text_changed()

    def text_changed(self) -> None:
        self.title, self.answers = _("Settings"), [Answer("done", _("Done"))]
        self.remark = _("Version {number}", number=__version__)

    def body(self, canvas: Canvas) -> Item:
        # A language is named in itself, for those who cannot read the one that is shown.
        languages = {None: _("As the system"), "en": "English", "ja": "日本語"}
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "reduced": _("Reduced motion")}
        throws = {True: _("Across the table"), False: _("In the tray")}
        sizes = {"normal": _("Normal"), "large": _("Large"), "largest": _("Largest")}
        forced = {True: _("Is made for me"), False: _("Waits for my click")}
        recaps = {"always": _("After every round"), "prizes": _("For a gem or a mission")}
        tutor = {False: _("Off"), True: _("Asks before a costly move")}
        screens = {False: _("In a window"), True: _("Full screen")}
        rows = [
            (_("Language"), self._choice("language", languages)),
            (_("Volume"), self._volume()),
            (_("Animation"), self._choice("animation", speeds)),
            (_("Dungeon dice"), self._choice("table_throw", throws)),
            (_("Text size"), self._choice("text_size", sizes)),
            (_("An only move"), self._choice("forced_moves", forced)),
            (_("Round recap"), self._choice("recap", recaps)),
            (_("Tutor"), self._choice("tutor", tutor)),
            (_("Screen"), self._choice("full_screen", screens)),
            (_("Window size"), self._window_size()),
            (_("Keyboard"), Button("keys", _("List the keys (F2)"), partial(toggle_keys, self.window))),
        ]
        cells = ((Label(name, BODY.bold), grow(control)) for name, control in rows)
        return table(cells, gap=2 * WIDE, row_gap=TIGHT)

    def _choice(self, setting: str, labels: Mapping[T, str]) -> Item:
        return tabs(
            {value: (f"{setting}:{str(value).lower()}", label) for value, label in labels.items()},
            getattr(self._app.preferences.settings, setting),
            lambda value: self._app.preferences.change(**{setting: value}),
            icon="ui-tick",
        )

    def _volume(self) -> Item:
        volume = self._app.preferences.settings.volume
        return slider(
            "volume",
            volume / 100,
            put=lambda share: self._set_volume(_volume_at(share)),
            slide=lambda way: self._set_volume(volume + way * _VOLUME_STEP),
            words=lambda share: f"{_volume_at(share)}%" if _volume_at(share) else _("Silent"),
        )

    def _set_volume(self, volume: int) -> None:
        self._app.preferences.change(volume=max(0, min(100, volume)))
        sound.play("clack")

    def _window_size(self) -> Item:
        window = self.window
        if window.full_screen:
            return sized(
                Label(_("The game fills the screen"), BODY.italic.soft, "centre"), height=CONTROL_HEIGHT
            )
        width, height = now = window.native.size
        sizes = list(map(window.fitted, _SIZES))
        smaller = max((size for size in sizes if size < now), default=None)
        larger = min((size for size in sizes if size > now), default=None)
        less = Button(
            "window:less", "", partial(self._resize, smaller), icon="ui-minus", enabled=bool(smaller)
        )
        more = Button("window:more", "", partial(self._resize, larger), icon="ui-plus", enabled=bool(larger))
        return row(grow(less), grow(Label(f"{width} × {height}", BODY, "centre"), 4), grow(more))

    def _resize(self, size: Size | None) -> None:
        if size:
            self.window.resize(size)
            self._app.preferences.change(window=WindowSize(*size))


def _volume_at(share: float) -> int:
    return 5 * round(20 * share)
