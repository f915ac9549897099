import pygame

from game.ui.painting.painter import Painting
from game.ui.painting.painting_cache import Paintings


def painted_anew(kept, key, side):
    fresh = Painting(pygame.Surface((side, side)), (0, 0), [])
    return kept.get(key, lambda: fresh) is fresh


def test_many_small_paintings_push_out_each_other_and_not_a_sheet():
    kept = Paintings(100 * 100)
    assert painted_anew(kept, "sheet", 80)
    assert all(painted_anew(kept, n, 20) for n in range(500))
    assert not painted_anew(kept, "sheet", 80) and not painted_anew(kept, 499, 20)
    assert painted_anew(kept, 0, 20)


def test_large_paintings_are_bounded_too_and_leave_the_small_ones_their_room():
    kept = Paintings(100 * 100)
    assert painted_anew(kept, "button", 20)
    assert all(painted_anew(kept, n, 80) for n in range(20))
    assert painted_anew(kept, 0, 80) and not painted_anew(kept, "button", 20)


def test_a_painting_larger_than_all_the_room_is_still_kept_until_the_next():
    kept = Paintings(100 * 100)
    assert painted_anew(kept, "huge", 300) and not painted_anew(kept, "huge", 300)


def test_small_paintings_alone_fill_no_more_than_two_and_a_quarter_windows():
    kept = Paintings(100 * 100)
    assert all(painted_anew(kept, n, 20) for n in range(57))
    assert not painted_anew(kept, 1, 20) and painted_anew(kept, 0, 20)
