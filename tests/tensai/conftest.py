import pytest

from tests.scenes.drawn import watching


@pytest.fixture
def drawn(driver):
    """Returns those of the figures named that one frame shows at full strength."""
    with watching(driver.window.canvas) as seen:

        def frame(*names, again=True):
            """With `again` false, all that the window has drawn meanwhile, tips included."""
            if again:
                seen.clear()
                driver.window.scene.draw(driver.window.canvas)
            return [it for it in seen if it.name in names and it.alpha == 1]

        yield frame
