"""The base of every screen that shows Tensai's table."""

from game.tensai.table.view import TableView
from game.ui.canvas import Canvas
from game.ui.scene import Scene


class TableScene(Scene):
    """The wheel zooms its view, and a click skips its view's animation."""

    view: TableView
    wheel_reach = 4  # One swipe of a trackpad doubles the zoom at most.

    def skip(self) -> None:
        self.view.skip()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        self.view.zoom(canvas.pointer.point, turns)
