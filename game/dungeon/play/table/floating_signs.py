"""Keeps apart the signs that rise from the sheet, such as "2 damage", when several come at once."""

from collections.abc import Sequence

from game.drawing.box import Point
from game.dungeon.play.table.dealing import Dealing
from game.dungeon.play.table.flying_skulls import FlyingSkulls
from game.dungeon.sheet.layout import SHEET
from game.ui.widgets.pencil_animation import Pencilling, Sign

# A sign rises, so the next must start a row below it, or a row above the top of its rise.
_BELOW, _ABOVE = 30, 74
_AT_A_TIME = 3


class SheetPencilling(Pencilling):
    """Animates a sheet's marks and signs, the dealing of its cards, and the skulls that fly to it."""

    def __init__(self) -> None:
        super().__init__()
        self.dealing, self.skulls = Dealing(), FlyingSkulls()

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.dealing.update(seconds) | self.skulls.update(seconds)

    def skip(self) -> None:
        super().skip()
        self.dealing.skip()
        self.skulls.hearts = ()

    def send_skulls(self, hearts: Sequence[Point]) -> None:
        """Fly skulls to these places. The marks and signs that are added next wait for the first to land."""
        self._free = max(self._free, self._now + self.skulls.send(hearts))

    def add_sign(self, sign: Sign) -> None:
        """Add a sign at the nearest height at which it stays clear of the signs that are still up."""
        x, y = sign.at
        taken = [
            other.at[1]
            for other in self.recent_signs(_AT_A_TIME - 1)
            if abs(other.at[0] - x) < (_widest(sign) + _widest(other)) / 2
        ]
        clear = (
            height
            for height in (y, *(other + gap for other in taken for gap in (_BELOW, -_ABOVE)))
            if _BELOW <= height <= SHEET.h
            and not any(other - _ABOVE < height < other + _BELOW for other in taken)
        )
        super().add_sign(sign._replace(at=(x, min(clear, key=lambda height: abs(height - y), default=y))))


def _widest(sign: Sign) -> float:
    return 15 * len(sign.text) + 42
