"""The keyboard's focus. It moves the mouse's pointer, so every spot can be used from the keyboard."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import pygame

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path
from game.drawing.palette import BLACK, CREAM, NIGHT, WHITE
from game.drawing.theme import SMALL, TIGHT, WIDE
from game.ui.canvas import Canvas, Drop, Priority, Spot
from game.ui.input import focus_order, keyboard
from game.ui.input.focus_order import DIRECTIONS
from game.ui.input.mouse import DOUBLE_CLICK, Mouse
from game.ui.layout import drawing, pad, stack
from game.ui.scene import Scene
from game.ui.viewport import SCROLL_STEP
from game.ui.widgets import note_placing
from game.ui.widgets.labels import Label
from game.words import _

_PRESS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_DRAG_STEP, _SHORT_DRAG_STEP = 24, 6  # units
_KEYS_WITH_HELP, _SECONDS_OF_HELP = 3, 6  # A line of help is shown until either is used up.


@dataclass
class _Place:
    """Where the focus is in one scene."""

    id: str | None = None
    box: Box | None = None
    preferred: tuple[str, ...] = ()  # the lit spots that last had the highest priority


class Focus:
    def __init__(self, mouse: Mouse, redraw: Callable[[], Canvas]) -> None:
        self._mouse, self._redraw = mouse, redraw
        self._places: WeakKeyDictionary[Scene, _Place] = WeakKeyDictionary()
        self._place = _Place()
        self._dragged: Spot | None = None
        self._keys_used, self._seconds_shown = 0, 0.0
        self._pressed: tuple[float, _Place, Spot] | None = None  # when and where Enter last clicked a button

    @property
    def shown(self) -> bool:
        return self._mouse.pointer.by_keys

    @property
    def id(self) -> str | None:
        return self._place.id if self.shown else None

    def hide(self) -> None:
        self.cancel_drag()
        self._mouse.pointer.by_keys = False
        self._places.clear()
        self._pressed = None

    def keep_in(self, scene: Scene) -> None:
        """Let a scene that is about to open start with the focus on the spot where it is now."""
        self._places[scene] = replace(self._place)

    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether the line of help has just gone."""
        if not (self.shown and self._helping):
            return False
        self._seconds_shown += seconds
        return not self._helping

    @property
    def _helping(self) -> bool:
        return self._keys_used <= _KEYS_WITH_HELP and self._seconds_shown < _SECONDS_OF_HELP

    def follow(self, canvas: Canvas, scene: Scene) -> bool:
        """After a drawing, move to any spot that has gained priority. Return whether the pointer moved."""
        place = self._places.setdefault(scene, _Place())
        if place is not self._place:
            self.cancel_drag()
            self._place = place
        if self._dragged:
            return self._mouse.update_hover(canvas)
        lit = [spot for spot in canvas.spots if spot.lit]
        priority = max((spot.priority for spot in lit), default=Priority.NONE)
        preferred = tuple(spot.id for spot in lit if priority and spot.priority == priority)
        spot = canvas.typed_in or canvas.spot(place.id)
        if (
            preferred
            and not canvas.typed_in
            and (not spot or (preferred != place.preferred and spot.id not in preferred))
        ):
            spot = canvas.spot(preferred[0])
        elif not spot and not place.box:
            spot = focus_order.following(focus_order.stops(canvas), None, False)
        place.preferred = preferred or place.preferred
        unasked = bool(spot and spot.id != place.id)
        moved_on = self._move_to(canvas, spot)
        if unasked:
            self._mouse.hold_tip()
        return moved_on

    def key(self, event: pygame.Event, canvas: Canvas, scene: Scene) -> bool:
        """Act on a key, and return whether the focus had a use for it."""
        key, shift = event.key, bool(event.mod & pygame.KMOD_SHIFT)
        if key not in _PRESS:
            self._pressed = None
        if not keyboard.is_bare(event):
            return False
        if self._dragged:
            self._drag(canvas, key, shift)
        elif key == pygame.K_TAB or (key in DIRECTIONS and not canvas.keyed(key)):
            if self.shown:
                self._move(canvas, key, shift)
            self._show()
        elif key in _PRESS:
            # Until the focus has been seen, only a dialog's main answer is safe to give.
            ready = self.shown or scene.overlay or scene.enter_moves_on
            self._show()
            if not self._doubled():
                self._press(scene, self._place.id if ready else None)
        elif key == pygame.K_g:
            self._show()
            self._start_drag(canvas)
        elif pygame.K_1 <= key <= pygame.K_9 or canvas.keyed(key):
            return self._shortcut(canvas, scene, key)
        else:
            return False
        self._keys_used += 1
        return True

    def draw(self, canvas: Canvas) -> None:
        if self._dragged:
            canvas.draw(Box.around(canvas.pointer.point, 30), _ring, 15)
            _caption(canvas, _("Arrows move · Enter lets go · Esc cancels"))
        elif self.shown:
            if self._place.id and self._place.box:
                spot = canvas.spot(self._place.id)
                with canvas.clipped(spot.viewport.box.inset(-8) if spot and spot.viewport else canvas.box):
                    ring = self._place.box.inset(-3)
                    canvas.draw(
                        ring if spot and spot.viewport else ring.within(canvas.box.inset(2)), _ring, 9
                    )
            if self._helping:
                _caption(canvas, _("Tab and arrows move · Enter clicks · F2 lists the keys"), self._place.box)

    def _show(self) -> None:
        if not self.shown:
            self._mouse.let_go()
            self._mouse.pointer.by_keys = True
            self._redraw()

    def _move_to(self, canvas: Canvas, spot: Spot | None) -> bool:
        """Move to a spot. With none the focus is hidden, as while dice roll or a bot moves."""
        if spot is None:
            self._place.id = None
            return self._mouse.rest_on(None, (-1, -1))
        box, arrived = canvas.extent(spot.id), spot.id != self._place.id
        scrolled = spot.viewport.follow(box, arrived) if spot.viewport else 0
        self._place.id, self._place.box = spot.id, box.moved(0, -scrolled)
        return self._mouse.rest_on(spot.id, spot.box.moved(0, -scrolled).centre) or bool(scrolled)

    def _move(self, canvas: Canvas, key: int, backwards: bool) -> None:
        place, here = self._place, canvas.spot(self._place.id)
        viewport = here.viewport if here else None
        if key == pygame.K_TAB:
            there = focus_order.following(focus_order.stops(canvas), place.id, backwards)
        elif here and here.slide and DIRECTIONS[key][0]:
            here.slide(DIRECTIONS[key][0])
            return
        elif viewport and viewport.id == place.id and viewport.scroll(DIRECTIONS[key][1] * SCROLL_STEP):
            return
        else:
            preferred = place.preferred if place.id in place.preferred else ()
            start = place.box or Box.around(canvas.box.centre, 0)
            there = focus_order.towards(canvas, start, DIRECTIONS[key], preferred, viewport)
        self._move_to(canvas, there or here)

    def _press(self, scene: Scene, id: str | None) -> None:
        # Like a click, it ends any animation and still goes to what it was aimed at.
        scene.skip()
        spot = self._redraw().spot(id)
        if spot and spot.click:
            self._mouse.hold_tip()
            self._pressed = (self._mouse.clock, self._place, spot) if spot.role == "button" else None
            spot.click()

    def _doubled(self) -> bool:
        """Return whether Enter comes as fast as a double click, on what has just taken a button's place."""
        if not (self._pressed and self._place.box):
            return False
        time, place, button = self._pressed
        replaced = place is not self._place or button.id != self._place.id
        in_place = self._place.box.contains(button.box.centre)
        return replaced and in_place and self._mouse.clock - time < DOUBLE_CLICK

    def _shortcut(self, canvas: Canvas, scene: Scene, key: int) -> bool:
        if not canvas.keyed(key):  # Its die may still be rolling.
            scene.skip()
            canvas = self._redraw()
        spot = canvas.keyed(key)
        if not (spot and spot.click):
            return False
        if spot.priority:
            self._show()
        spot.click()
        return True

    def _start_drag(self, canvas: Canvas) -> None:
        here = canvas.spot(self._place.id)
        spot = here and (canvas.spot(here.part_of) or here)
        if spot and spot.drop:
            self._dragged, pointer = spot, canvas.pointer
            pointer.point = pointer.pressed_at = spot.box.centre
            pointer.pressed, pointer.dragging = spot.id, True

    def _drag(self, canvas: Canvas, key: int, short: bool) -> None:
        dragged, (x, y) = self._dragged, canvas.pointer.point
        if key in DIRECTIONS:
            step = _SHORT_DRAG_STEP if short else _DRAG_STEP
            point: Point = x + DIRECTIONS[key][0] * step, y + DIRECTIONS[key][1] * step
            canvas.pointer.point = Box.around(point, 30).within(canvas.box).centre
        elif key in (*_PRESS, pygame.K_g) and dragged and dragged.drop:
            self.cancel_drag()
            dragged.drop(Drop((x, y), (0, 0), canvas.spot_at((x, y))))
        elif key in (pygame.K_ESCAPE, pygame.K_TAB):
            self.cancel_drag()
        elif (spot := canvas.keyed(key)) and spot.click and not spot.priority:
            spot.click()

    def cancel_drag(self) -> None:
        if self._dragged:
            self._dragged = None
            self._mouse.let_go()


def _ring(box: Box, radius: float) -> Figure:
    """Return a white ring edged with black, which shows on any background."""
    d = paths.rounded(box, radius)
    return [Path(d, None, BLACK, 7.5), Path(d, None, WHITE, 3.5)]


def _caption(canvas: Canvas, text: str, focused: Box | None = None) -> None:
    """Draw a line of help near the foot of the window, clear of buttons, the prompt and the focus."""
    pill = stack(drawing(_pill), pad(Label(text, SMALL.bold.coloured(CREAM), "centre"), WIDE, TIGHT + 1))
    sizes = (pill.size(canvas, canvas.box.w / share) for share in (1, 3))
    pill.draw(canvas, note_placing.place(canvas, Box.around(canvas.box.at(0.5, 1), 0), sizes, focused))


def _pill(box: Box) -> Figure:
    return [Path(paths.rounded(box, min(box.h / 2, WIDE)), NIGHT, WHITE, 1.5)]
