"""How fast things move. Time for reading is not scaled."""

_speed = 1.0
_reduced = False


def set_pace(speed: float, reduced: bool = False) -> None:
    global _speed, _reduced
    _speed, _reduced = speed, reduced


def speed() -> float:
    return _speed


def reduced() -> bool:
    """Return whether motions jump to their ends."""
    return _reduced
