"""What a game puts on the title screen."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from game.drawing.box import Box
from game.drawing.figure import Figure
from game.scenes.app import App
from game.scenes.cabinet.game_dice import GameDice
from game.scenes.yours.offers import Offers


class TitleButton(NamedTuple):
    """A button of the title screen. `detail` is a few words under its label, and `about` its note."""

    id: str
    icon: str
    label: str
    detail: str
    click: Callable[[], object]
    about: str


class CardWords(NamedTuple):
    title: str
    about: str
    players: str
    quick_start: str  # the note on the Quick start button


class TitleCard(GameDice):
    own_sections: ClassVar[tuple[str, ...]] = ()  # those that Yours offers. Without any, there is no Yours.

    def __init__(self, app: App) -> None:
        self.app = app

    def words(self) -> CardWords:
        raise NotImplementedError

    @staticmethod
    def art(box: Box) -> Figure:
        return []

    def modes(self) -> list[TitleButton]:
        """Return the buttons of the game's modes. It is asked again when the language or files change."""
        return []

    def yours(self) -> Offers:
        raise NotImplementedError
