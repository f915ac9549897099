"""The tool that measures the growth of text notices when a text does not grow in full."""

from game.drawing.box import Box
from game.drawing.figure import Text
from game.ui.scene import Scene
from tools.measuring import text_sizes


def test_a_text_that_only_grows_to_fit_its_box_is_listed(unpainted, driver):
    class Cramped(Scene):
        def draw(self, canvas):
            canvas.draw(Box(0, 0, 300, 18), lambda box: [Text("End turn", box, 16)])

    driver.window.show(Cramped())
    [normal], [largest] = (text_sizes.texts_shown(driver, factor, False).values() for factor in (1, 1.5))
    assert list(text_sizes.faults(normal, largest)) == ["grows from 16 to only 18"]
