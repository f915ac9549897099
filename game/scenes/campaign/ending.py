"""The dialog for a campaign that has been won: its story is told, and its prizes appear one by one."""

from collections.abc import Sequence
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CARD, GOLD, HIGHLIGHT, INK, WINE
from game.drawing.strokes import rays
from game.drawing.theme import BANNER, BODY, MARGIN, TIGHT
from game.scenes.campaign.map import PORTRAIT_GROUND
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer, Dialog, Reveal
from game.ui.layout import Item, Wrapper, aligned, column, drawing, grow, row
from game.ui.widgets.labels import Label
from game.ui.window import Window
from game.words import _

_PRIZE_APPEARS = 0.25  # seconds


class Epilogue(NamedTuple):
    story: str
    characters: tuple[str, ...]  # the portraits in front of the goal's picture
    rank: str
    advice: str  # what a higher rank takes
    answers: Sequence[Answer] = ()


class Unseen(Wrapper):
    """Keeps the room of an item that appears later, so that nothing moves when it does."""

    def draw(self, canvas: Canvas, box: Box) -> None:
        pass


class CampaignEnding(Dialog):
    width = 940

    def __init__(self, window: Window, epilogue: Epilogue, goal: str, won: Sequence[tuple[str, str]]) -> None:
        """`won` holds the portrait and the prize of each chapter."""
        back = Answer("map", _("Back to the map"), icon="map")
        super().__init__(window, _("Journey's end"), [*epilogue.answers, back])
        self._epilogue, self._goal, self._won = epilogue, goal, won
        self._reveal = Reveal(len(won), _PRIZE_APPEARS, cue="victory")

    def update(self, seconds: float) -> bool:
        return self._reveal.update(seconds)

    def skip(self) -> None:
        self._reveal.skip()

    def body(self, canvas: Canvas) -> Item:
        epilogue = self._epilogue
        art = drawing(_goal, self._goal, epilogue.characters, width=310, height=280)
        trophies = (
            drawing(_trophy, portrait, prize, at < self._reveal.shown, width=(48, 92), height=(84, 104))
            for at, (portrait, prize) in enumerate(self._won)
        )
        rank = column(
            Label(epilogue.rank, BANNER.coloured(WINE), "centre"),
            Label(epilogue.advice, BODY.soft, "centre"),
            gap=TIGHT,
        )
        return column(
            row(aligned(art), grow(Label(epilogue.story, BODY.italic)), gap=MARGIN),
            row(trophies, gap=TIGHT, justify="centre"),
            rank if self._reveal.done else Unseen(rank),
        )


def _goal(box: Box, goal: str, characters: tuple[str, ...]) -> Figure:
    sun, radius = box.at(0.5, 0.46), box.h * 0.46
    places = box.inset(14, 0).cut_bottom(76)[0].columns(len(characters))
    figure: Figure = [
        Path(paths.circle(sun, radius), HIGHLIGHT),
        Path(rays(sun, radius, 20, first=5), GOLD, opacity=0.7),
        Path(paths.circle(sun, radius), None, INK, 2),
        Picture(goal, (sun[0], sun[1] - 14), 186),
    ]
    for portrait, place in zip(characters, places, strict=True):
        figure += [Path(paths.circle(place.centre, 33), CARD, INK, 2), Picture(portrait, place.centre, 52)]
    return figure


def _trophy(box: Box, portrait: str, prize: str, revealed: bool) -> Figure:
    radius = min(box.w, 74) / 2
    centre = box.centre[0], box.y + radius
    return [
        Path(paths.circle(centre, radius - 1), PORTRAIT_GROUND, INK, 1.8),
        Picture(portrait, centre, radius * 1.66),
        *([Picture(prize, (centre[0], box.bottom - 22), 44)] if revealed else []),
    ]
