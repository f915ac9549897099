"""Everything on a Tensai screen that shows the game: the table and the panels beside it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.drawing.box import Box, Point
from game.drawing.palette import NIGHT
from game.drawing.theme import BODY, GAP, TIGHT
from game.playthrough.faces import portraits
from game.scenes.top_bar import under_bar
from game.tensai.rules import scatter
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.table.camera import Camera
from game.tensai.table.camera_following import CameraFollowing
from game.tensai.table.dice import TableDice
from game.tensai.table.event_animation import TableAnimation
from game.tensai.table.felt import draw_felt
from game.tensai.table.fight import sums
from game.tensai.table.panels import beat_track
from game.tensai.table.panels.sides import draw_piles, pile_places, pile_rows, side_cards
from game.tensai.table.panels.spare_dice import draw_beside_fight, draw_beside_table, fight_size
from game.tensai.table.tip_preview import TipPreview
from game.ui import animation_speed
from game.ui.canvas import NOWHERE, Canvas, Drop, Priority, Spot
from game.ui.input.keyboard import ZOOM_IN, ZOOM_OUT
from game.ui.layout import Item, aligned, column, grow
from game.ui.painting import textures
from game.ui.text.typesetting import enlargement
from game.ui.widgets import tooltips
from game.ui.widgets.controls import CONTROL_HEIGHT, Button, Click
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.tooltips import Note
from game.words import _

_ZOOM_SETTLES = 0.25  # seconds
_BEFORE_JUMP, _LEAP = 0.2, 0.05
_TALLEST = 1000  # units; the table is as wide as it can be well before that
# The units that a column would gain if text were twice as large. The table gives up little of its height.
_LEFT_WIDENING, _RIGHT_WIDENING, _READING_WIDENING = 64, 48, 144
_PAN = 80  # units
_PANS = {pygame.K_w: (0, -_PAN), pygame.K_a: (-_PAN, 0), pygame.K_s: (0, _PAN), pygame.K_d: (_PAN, 0)}


class Places(NamedTuple):
    """The parts of the screen. `left` holds the cards of the sides and the notes."""

    left: Box
    table: Box
    track: Box
    piles: Box
    fight: Box
    orders: Box
    buttons: Box


def places(window: Box, sides: int, reading: bool = False) -> Places:
    """With `reading`, the right column is to hold long sentences, and takes more room at large text."""
    area, larger = under_bar(window), enlargement() - 1
    most = _READING_WIDENING * larger
    area = Box.around(area.centre, min(area.w, area.h + 800 + 2 * most), min(area.h, _TALLEST))
    spare = max(0, area.w - area.h - 680) / 2  # what a wide window has left for each column
    left, rest = area.cut_left(272 + min(most, _LEFT_WIDENING * larger + spare))
    right, table = rest.cut_right(328 + (most if reading else min(most, _RIGHT_WIDENING * larger + spare)))
    buttons, right = right.inset(GAP).cut_bottom(CONTROL_HEIGHT, GAP)
    orders, right = right.cut_bottom(36, 6)
    fight, right = right.cut_bottom(fight_size()[1], 6)
    piles, track = right.cut_bottom(pile_rows(sides) * 30, 6)
    return Places(left.inset(GAP), table, track, piles, fight, orders, buttons)


class TableView:
    def __init__(self, book: Rulebook) -> None:
        self.book, self.faces = book, portraits(book.setup.players)
        self.camera = Camera(book.radius, book.field.corners)
        self.dice, self.animation = TableDice(book, self.camera), TableAnimation(book, self.camera)
        self.following, self.preview = CameraFollowing(self.camera), TipPreview(self.dice, self.animation)
        self._zooming = self._waited = 0.0
        self._grabbed: Point | None = None  # the place on the table at which a drag began
        self._notes = Scroll("notes")
        self.under_sides = NOWHERE  # the room that the sides' cards leave for notes

    def update(self, seconds: float) -> bool:
        self._zooming -= seconds
        glides = self.following.update(seconds)
        if glides:
            self._zooming = min(_ZOOM_SETTLES, 2 * seconds)
        settled = self.dice.painted_at is not None and self._zooming <= 0
        if settled:
            self.dice.painted_at = None
        return glides or self._advance(seconds) or settled

    @property
    def busy(self) -> bool:
        return self.animation.busy or self.following.gliding

    def skip(self) -> None:
        self.following.skip()
        self.animation.skip()

    def frame(self, position: Position, uncut: Sequence[Die] = ()) -> bool:
        """Send the camera to the dice that are in action. Return whether it starts to move."""
        scale = self.camera.scale
        if sets_off := self.following.follow(self.book, position, uncut):
            self.dice.painted_at, self._zooming = self.dice.painted_at or scale, _ZOOM_SETTLES
        return sets_off

    @property
    def _in_motion(self) -> bool:
        return bool(self.animation.poses()) or self.animation.tray.moving

    def _advance(self, seconds: float) -> bool:
        """Let time pass. Motions follow the animation speed, but the pauses for reading a fight do not."""
        animation = self.animation
        if not animation_speed.reduced():
            return animation.update(seconds * animation_speed.speed() if self._in_motion else seconds)
        if not self._in_motion:
            return animation.update(seconds)
        # A moment's stillness before each jump lets the eye tell one move from the next.
        self._waited += seconds
        if self._waited < _BEFORE_JUMP:
            return animation.signs.update(seconds)
        self._waited = 0.0
        animation.tray.skip()
        while animation.poses():
            animation.update(_LEAP)
        return True

    def zoom(self, point: tuple[float, float], notches: float) -> None:
        self.dice.painted_at, self._zooming = self.dice.painted_at or self.camera.scale, _ZOOM_SETTLES
        self.following.take()
        self.camera.zoom_at(point if self.camera.box.contains(point) else self.camera.box.centre, notches)

    def draw_ground(
        self, canvas: Canvas, at: Places, click_die: Callable[[str], None], past: bool = True
    ) -> None:
        """Draw the wood, the felt and the panels; with `past`, also the captures and the last fight."""
        book, animation, camera = self.book, self.animation, self.camera
        position = animation.position
        camera.box = at.table
        self._pan(canvas)
        placing = position.phase is Phase.PLACE and not animation.busy
        lit = scatter.ground(book, book.pieces[len(position.dice)].side) if placing else None
        sectors = [ground for side in range(book.seats) if (ground := scatter.ground(book, side)).span < 360]

        def felt(lit: scatter.Ground | None = None) -> None:
            canvas.wood()
            with canvas.clipped(at.table):
                draw_felt(canvas, camera, book.field, sectors, lit)
            textures.roughen(canvas.surface, canvas.scale)

        def with_panels() -> None:
            # The unlit felt is kept even meanwhile, so that a throw need not wait for it.
            canvas.still("felt", canvas.box, camera.version, felt)
            if lit:
                felt(lit)
            sides = side_cards(book, position, self.faces)
            place, self.under_sides = at.left.cut_top(sides.height(canvas, at.left.w).least, GAP)
            sides.draw(canvas, place)
            beat_track.draw_track(canvas, at.track, book, position, click_die)
            if past:
                draw_piles(canvas, at.piles, book, captured)

        captured = animation.captured
        animation.piles = [place.at(0, 0.5) for place in pile_places(at.piles, book.seats)]
        canvas.still("ground", canvas.box, (camera.version, lit, position, len(captured)), with_panels)
        if not past:
            return
        draw_beside_table(canvas, animation, at.fight)
        words = partial(sums.fight_note, book, animation.attack, animation.defence, animation.attack_seen)
        canvas.add(Spot("bout", at.fight, tip=tooltips.tip(words), tip_at_once=True))

    def add_die_spot(
        self,
        canvas: Canvas,
        die: Die,
        lit: bool,
        click: Callable[[str], None] | None,
        drop: Callable[[str, Drop], None] | None = None,
    ) -> None:
        if self.in_sight(die):
            spot = Spot(f"die:{die.id}", self.dice.box_of(die), lit=lit, priority=Priority.PLACE)
            spot.click = partial(click, die.id) if click else None
            spot.drop = partial(drop, die.id) if drop else None
            canvas.add(spot)

    def draw_notes(
        self,
        canvas: Canvas,
        at: Places,
        note: Note | None,
        above: Item | None = None,
        usual: Item | None = None,
        below: Item | None = None,
    ) -> None:
        """Draw a column under the sides' cards, in which a `note` takes the place of the `usual` item.

        The column scrolls. A note is gone once the pointer moves, so a long one lies over the cards instead.
        """
        box, card = self.under_sides, note and tooltips.card(note)
        whole = column(above, card or usual, below and grow(aligned(below, "fill", "end")))
        if card and whole.height(canvas, box.w).least > box.h:
            whole = column(above, card)
        if card and whole.height(canvas, box.w).least > box.h:
            whole, box = aligned(card, "fill", "end"), at.left
        self._notes.around(whole).draw(canvas, box)

    def draw_over(self, canvas: Canvas) -> None:
        """Draw what lies over everything: the signs that float up, and a fight's rolls."""
        self.animation.signs.draw_signs(canvas, (0, 0))
        draw_beside_fight(canvas, self.animation, self.camera)

    def pointed(self, canvas: Canvas) -> Die | None:
        """Return the die that is pointed at, on the table or on the beat track."""
        kind, _colon, id = (canvas.pointer.pointed or "").partition(":")
        return self.animation.landed.get(id) if kind in ("die", "chip") else None

    def in_sight(self, die: Die) -> bool:
        return self.camera.box.contains(self.camera.to_screen(die.x, die.y))

    def _pan(self, canvas: Canvas) -> None:
        pointer = canvas.pointer
        if pointer.dragging and pointer.pressed in ("felt", "busy"):
            self.following.take()
            self._grabbed = self._grabbed or self.camera.to_table(pointer.pressed_at)
            self.camera.hold(self._grabbed, pointer.point)
        else:
            self._grabbed = None

    @property
    def _zoom_corner(self) -> Box:
        return self.camera.box.inset(6, GAP).cut_right(34)[0].cut_bottom(110)[0]

    def button_corners(self, canvas: Canvas) -> tuple[Box, Box]:
        """Return the corners of the table that the zoom buttons, and the button of a plan, may cover."""
        widest = canvas.width(_("Drop the plan"), BODY.size, "bold") + 2 * GAP
        return self._zoom_corner, self.camera.box.inset(GAP).cut_right(widest)[0].cut_top(CONTROL_HEIGHT)[0]

    def draw_zoom_buttons(self, canvas: Canvas) -> None:
        if self.camera.zoom > 1:
            pygame.draw.rect(canvas.surface, NIGHT, canvas.pixels(self.camera.box), round(3 * canvas.scale))
        corner = self._zoom_corner
        # The keys zoom on the focus; `zoom` takes the middle if that is off the table.
        on_table = canvas.pointer.by_keys and not corner.contains(canvas.pointer.point)
        zoom = partial(self.zoom, canvas.pointer.point if on_table else self.camera.box.centre)

        def button(id: str, icon: str, tip: str, click: Click, *keys: int, enabled: bool = True) -> Item:
            says = tooltips.says(tip)
            return Button(id, "", click, "dark", icon=icon, tip=says, enabled=enabled, small=True, keys=keys)

        follow = _("Let the camera follow the action again")
        closer = _("Zoom in (wheel or +); drag or press W, A, S, D to pan")
        column(
            button("follow", "ui-undo", follow, self.following.give_back) if self.following.taken else None,
            button("zoom-in", "ui-plus", closer, partial(zoom, 2), *ZOOM_IN),
            button(
                "zoom-out",
                "ui-minus",
                _("Zoom out"),
                partial(zoom, -2),
                *ZOOM_OUT,
                enabled=self.camera.zoom > 1,
            ),
            gap=TIGHT,
            justify="end",
        ).draw(canvas, corner)
        for key, way in _PANS.items():
            canvas.add(Spot(f"pan:{chr(key)}", NOWHERE, partial(self._pan_by, way), keys=(key,)))

    def _pan_by(self, way: Point) -> None:
        self.following.take()
        self.camera.pan(*way)
