"""The sheet stays readable, and the cards show the races and are dealt."""

import pygame
import pytest

from game.drawing.figure import Text
from game.dungeon.rules.rulebook import book_of
from game.dungeon.rules.schema import DUNGEONS
from game.dungeon.rules.setup import MOST_PLAYERS
from game.dungeon.sheet import marks, pawns, room_contents, symbols
from game.dungeon.sheet.blank_sheet import printed
from game.dungeon.sheet.floors import look_of
from game.dungeon.sheet.layout import SHEET, Layout
from game.ui import animation_speed
from tests.scenes.drawn import watching
from tests.scenes.staging import sit

KEPT = "deal elite rooms seer scout, keep elite seer, end"
TWO = f"{KEPT}, deal gems rim noble psion, keep gems noble, end"
MISSIONS = "missions rooms-15 gems-4 potions-8"


@pytest.fixture
def drawn(driver, monkeypatch):
    """The arguments and the opacity of each drawing of a kind, when the window is drawn afresh."""
    canvas, draw = driver.window.canvas, driver.window.canvas.draw

    def of(wanted):
        found = []

        def note(box, describe, *arguments, alpha=1, **rest):
            if describe is wanted:
                found.append((arguments, alpha))
            draw(box, describe, *arguments, alpha=alpha, **rest)

        canvas.forget()
        with monkeypatch.context() as patch:
            patch.setattr(canvas, "draw", note)
            driver.window.scenes[0].draw(canvas)
        return found

    return of


def test_every_seat_has_its_own_ink_and_shape():
    everyone = range(MOST_PLAYERS)
    assert len({pawns.ink(seat) for seat in everyone}) == MOST_PLAYERS
    assert len({pawns.outline(SHEET, seat) for seat in everyone}) == MOST_PLAYERS


def test_every_shipped_sheet_has_its_own_look_and_every_card_its_own_picture(library):
    books = [book_of(library, key) for key, dungeon in library[DUNGEONS].items() if dungeon.medals]
    assert len({look_of(book) for book in books}) == len({book.dungeon.sheet for book in books}) > 1
    book = books[0]
    decks = (
        (symbols.mission, book.missions),
        (symbols.objective, book.objectives),
        (symbols.power, book.powers),
    )
    pictures = [picture(book, key) for picture, deck in decks for key in deck]
    assert len(set(pictures)) == len(pictures)


def test_the_glory_lines_are_labelled(library):
    figure = printed(SHEET, layout := Layout(book_of(library, "open-gate")))
    labels = [it.text for it in figure if isinstance(it, Text) and layout.score_area.contains(it.box.centre)]
    assert set(symbols.score_names().values()) < set(labels)


def test_what_a_walk_uses_up_fades_and_comes_back_on_undo(driver, drawn):
    def faded():
        return {piece.kind for (piece,), alpha in drawn(room_contents.alone) if alpha < 1}

    sit(driver, f"{KEPT}, roll 1 1 3 5 x 0", dungeon="open-gate")
    assert faded() == set()
    for spot in (driver.lit("die:")[0], "room:d1"):
        driver.click(spot)
    driver.settle()
    assert faded() == {"minion", "loot"}
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    driver.settle()
    assert faded() == set()


def test_the_next_medal_is_shown_only_alone(driver, drawn):
    book = sit(driver, KEPT, dungeon="open-gate").book
    assert drawn(marks.medal) == [((("bronze", book.dungeon.medals.bronze), False), 1)]
    sit(driver, TWO, "Aki Bo", "open-gate")
    assert drawn(marks.medal) == []


@pytest.mark.parametrize(("glory", "unaided", "helped"), [(-1, "bronze", "bronze"), (0, "silver", None)])
def test_a_helped_game_is_promised_bronze_at_most(driver, drawn, monkeypatch, glory, unaided, helped):
    screen = sit(driver, KEPT, dungeon="open-gate")
    lines = marks.score(screen.book, screen.position.parties[0])
    monkeypatch.setattr(type(lines), "total", screen.book.medals.bronze + glory)
    [((aim, marked), _alpha)] = drawn(marks.medal)
    assert (aim[0], marked) == (unaided, False)
    screen.playthrough.helped.add("hint")
    [((aim, marked), _alpha)] = drawn(marks.medal)
    assert (aim and aim[0], marked) == (helped, True)
    assert "medal-bronze" in marks.medal(screen.table.sheet.layout.medal, aim, marked)[0]


def test_races_show_rivals_as_the_round_began(driver):
    def race(card):
        canvas = driver.window.canvas
        canvas.forget()
        with watching(canvas) as seen:
            driver.window.scenes[0].draw(canvas)
        place = canvas.spot(card).box
        return [int(it.texts[0]) for it in seen if it.name == "gauge" and place.contains(it.box.centre)]

    first = f"{MISSIONS}, {TWO}, roll 1 1 3 5 7 0, 1 brew, 3 craft crown, 5 craft crown, end"
    sit(driver, f"{first}, 1 brew", "Aki Bo", options="")
    assert race("mission:potions-8") == [0, 2]
    assert race("boss:0") == [5, 5]
    sit(driver, f"{first}, 1 brew, 3 craft crown, 5 craft sword, end", "Aki Bo", options="")
    assert race("mission:potions-8") == [2, 2]


def pixels(driver, box):
    canvas = driver.window.canvas
    return pygame.image.tobytes(canvas.surface.subsurface(canvas.pixels(box)), "RGB")


@pytest.mark.parametrize("how", ["wait", "click", "reduced"])
def test_kept_cards_are_dealt_unless_skipped(driver, how):
    sit(driver, "deal elite rooms seer scout")
    animation_speed.set_pace(1, reduced=how == "reduced")
    for spot in ("objective:elite", "power:seer", "keep"):
        driver.click(spot)
    if how == "click":
        driver.click((600, 20))
    place = driver.spot("power").box
    at_first = pixels(driver, place)
    driver.settle()
    assert (pixels(driver, place) != at_first) == (how == "wait")
