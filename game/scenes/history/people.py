"""The choice of whose statistics and comparisons are shown."""

from collections.abc import Sequence
from functools import partial

from game.drawing.theme import BODY
from game.playthrough.faces import portraits
from game.scenes.history.comparison import Comparison
from game.scenes.history.statistics import Statistics
from game.scenes.player_names import readable
from game.storage.statistics import totals
from game.storage.statistics.summary import Summary, with_blank_names
from game.ui.layout import Item, grow, row
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button
from game.ui.widgets.labels import Label, icon
from game.words import _


class PersonChooser:
    """Holds the games and two tabs of the person `chosen`, which is a name or None for everybody."""

    def __init__(self, games: Sequence[Summary], own_name: str, chosen: str | None) -> None:
        self.source = games
        self._games = [with_blank_names(game, own_name) for game in games]
        self._names = [None, *totals.people(self._games)]
        self._faces: dict[str | None, str] = {  # as in each person's latest game
            game.seats[at].name: face for game in self._games for at, face in portraits(game.seats).items()
        }
        self._choose(chosen if chosen in self._names else None)

    def item(self) -> Item:
        def arrow(id: str, picture: str, by: int) -> Item:
            other = self._names[(self._names.index(self.chosen) + by) % len(self._names)]
            tip = tooltips.says(_("Another person's statistics"))
            return Button(id, "", partial(self._choose, other), icon=picture, tip=tip)

        name = Label(readable(self.chosen, 0) if self.chosen else _("Everybody"), BODY.bold, lines=1)
        person = row(icon(self._faces.get(self.chosen, "person"), 28), name, justify="centre")
        return row(arrow("person:back", "ui-left", -1), grow(person), arrow("person:on", "ui-right", 1))

    def _choose(self, name: str | None) -> None:
        games = [game for game in self._games if name is None or totals.seats_of(game, name)]
        self.games = games
        self.chosen, self.statistics, self.comparison = name, Statistics(games, name), Comparison(games, name)
