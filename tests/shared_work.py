"""What the windows of the tests share, so that slow work is done once in a run and not once in each test."""

from concurrent.futures import wait

from game.bots import worker
from game.drawing.picture_cache import PictureCache
from game.packs.yaml.writer import to_yaml
from game.ui import canvas
from game.ui.painting import painter, textures
from game.ui.text.typesetting import enlargement

_PICTURES = PictureCache(60_000_000, lambda painting: painting.image.width * painting.image.height)
_WOODS, _YAML = {}, {}
_wood = textures.wood


def share_pictures(monkeypatch):
    """Paint each figure and each size of table once. The pixels and the texts cut short are the real ones."""
    if canvas.paint is painter.paint:  # A fixture that does not paint may have come first.
        monkeypatch.setattr(canvas, "paint", _paint_once)
    monkeypatch.setattr(textures, "wood", _wood_once)


def _paint_once(figure, box, scale):
    key = tuple(figure), box, scale, enlargement()
    painting = _PICTURES.get(key, lambda: painter.paint(figure, box, scale))
    return painting._replace(image=painting.image.copy())  # The canvas draws on it.


def _wood_once(size, scale):
    if (size, scale) not in _WOODS:
        _WOODS[size, scale] = _wood(size, scale)
    return _WOODS[size, scale]


def share_record_texts(monkeypatch):
    """Turn each set-up and its content into YAML once, though many tests save the same game."""
    monkeypatch.setattr("game.playthrough.records.to_yaml", _yaml_once)


def _yaml_once(value):
    if (key := repr(value)) not in _YAML:
        _YAML[key] = to_yaml(value)
    return _YAML[key]


class SharedPool:
    """The bots' real worker process, which one window after another borrows."""

    def __init__(self):
        self._new_pool, self._pool, self._futures = worker._new_pool, None, []  # noqa: SLF001

    def submit(self, *call):
        self._pool = self._pool or self._new_pool()
        self._futures.append(self._pool.submit(*call))
        return self._futures[-1]

    def shutdown(self, cancel_futures):
        """Leave the process idle, where a window would end it."""
        wait([future for future in self._futures if not (cancel_futures and future.cancel())])
        self._futures.clear()

    def close(self):
        if self._pool:
            self._pool.shutdown()
