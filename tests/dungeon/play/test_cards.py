"""The cards on the table show all their words, at every text size and in every shape of window."""

import dataclasses
import itertools
from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from game.coach.protocol import Advice
from game.drawing.box import Box
from game.drawing.figure import Text
from game.drawing.theme import TINY
from game.dungeon.cards import bosses, goals_and_powers
from game.dungeon.cards.races import Standing
from game.dungeon.cards.shapes import LARGE_CARD, RULE_STRIP, SMALL_CARD, Shape
from game.dungeon.play.table.table import areas
from game.dungeon.rules.bosses import predicted_fight
from game.dungeon.rules.rulebook import book_of
from game.dungeon.rules.wording.cards import effect_text, gain_text
from game.dungeon.sheet import symbols
from game.playthrough.library import load_library
from game.ui.text.typesetting import enlarge, enlarged, fit
from game.words.catalogue import choose_language
from tests.helpers import AKI, new_dungeon
from tests.scenes.drawn import watching
from tests.scenes.staging import sit
from tools.screenshots import SHOWCASE

pytestmark = pytest.mark.usefixtures("unpainted")

CARDS = ("boss:", "mission:", "objective", "power")
CROWD = tuple(Standing(seat, 20 + seat) for seat in range(8))
RULES = Path(__file__).parents[3] / "content/dungeon/rules.yaml"
WINDOWS = [(1280, 720), (1280, 960), (1680, 720)]
LONG_POWER = """format: 1
powers:
  pilot:
    name: Harbour Pilot
    glory: -4
    effect:
      once: {potion: 1}
      always: {cross_water: true}
      triggers:
        - {when: water, every: 2, gain: {half: 1}}
        - {when: minion, at: 4, gain: {level: 1}}
        - {when: gem, every: 3, gain: {potion: 1}}
"""


def texts(seen):
    return [part for it in seen for part in it.parts if isinstance(part, Text)]


def whole_words(canvas, card, width, least_height=0):
    """Draw a card, check that none of its words is cut, and return them."""
    with watching(canvas) as seen:
        card.draw(canvas, Box(0, 0, width, max(least_height, card.height(canvas, width).least)))
    assert [text.text for text in texts(seen) if not fit(text, 1).whole] == []
    return [text.text for text in texts(seen)]


def start(driver, library, write, missions=3, power="seer", pack=""):
    """Show the first turn of a game for two, with this many missions in play."""
    if not pack:
        rules = yaml.safe_load(RULES.read_text("utf-8"))["rules"]["dungeon"]
        changed = {"replaces": True, "missions": missions or 1}
        pack = yaml.safe_dump({"format": 1, "rules": {"dungeon": rules | changed}})
    driver.app.library = load_library([write(pack, "pack.yaml")])
    dealt = f"missions {' '.join(list(library.ids('missions'))[:missions])}, " * bool(missions)
    kept = f"deal elite rooms {power} scout, keep elite {power}, end"
    moves = f"{dealt}{kept}, deal gems rim noble psion, keep gems noble, end, roll 1 1 3 5 x 0"
    screen = sit(driver, moves, "Aki Bo", "open-gate", f"missions: {str(bool(missions)).lower()}")
    while driver.window.scene is not screen:  # A notice tells of the pack's house rules.
        driver.click("ok")
    return screen


def redraw(driver, factor):
    enlarge(factor)
    driver.window.text_changed()
    with watching(driver.window.canvas) as seen:
        driver.wait()
    return seen


def show_hint(driver, screen, reason):
    screen.progress.hints.advice = Advice((screen.engine.parse("1 brew"),), reason)
    driver.window.refresh()
    driver.wait()


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    ("shape", "width", "factor"),
    [
        (SMALL_CARD, 110, 1),
        (LARGE_CARD, 180, 1),
        (Shape(wide=True), 320, 1.5),
        (LARGE_CARD, 276, 1.5),
        (RULE_STRIP, 340, 1.5),
    ],
)
def test_every_card_shows_all_its_words(driver, library, language, shape, width, factor):
    choose_language(language)
    enlarge(factor)
    book, progress = new_dungeon(library).engine.book, goals_and_powers.Progress(1, 4, race=CROWD)
    cards = [
        *(goals_and_powers.mission(shape, book, key, progress) for key in book.missions),
        *(goals_and_powers.objective(shape, book, key, 12) for key in book.objectives),
        *(goals_and_powers.power(shape, book, key) for key in book.powers),
        *(goals_and_powers.twist(shape, book_of(library, key, twist=True)) for key in library.ids("twists")),
    ]
    assert all(whole_words(driver.window.canvas, card, width) for card in cards)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_boss_cards_cut_no_words_and_the_open_one_has_the_reward(driver, library, language):
    choose_language(language)
    canvas = driver.window.canvas
    for dungeon in ("proving-1", "proving-2", "proving-3", "proving-4"):
        game = new_dungeon(library, [AKI] * 2, dungeon=dungeon)
        book = game.engine.book
        for lair in book.lairs:
            late = dataclasses.replace(lair, season=replace(lair.season, last_round=12))
            encounter = bosses.Encounter(late, predicted_fight(book, game.position.party, lair), race=CROWD)
            for shape, width in ((SMALL_CARD, 222), (SMALL_CARD, 200), (LARGE_CARD, 320)):
                words = whole_words(canvas, bosses.open_card(shape, book, encounter), width)
                assert any(gain_text(lair.boss.reward) in text for text in words)
            for named, width in ((False, 42), (True, 72)):
                for over in (False, True):
                    card = bosses.closed_card(encounter._replace(over=over), book, named)
                    assert whole_words(canvas, card, width, 144)


@pytest.mark.parametrize("size", WINDOWS)
@pytest.mark.parametrize("missions", range(5))
def test_the_hint_covers_nothing_and_the_cards_are_of_one_size(driver, library, write, size, missions):
    driver.resize(size)
    screen = start(driver, library, write, missions)
    show_hint(driver, screen, "Potions soak damage.")
    canvas = driver.window.canvas
    small = [it.box for it in canvas.spots if it.id.startswith(("mission:", "objective", "power"))]
    others = [driver.spot(id).box for id in ("advice", "end", "undo", "boss:0", "boss:1", "boss:2")]
    boxes = [areas(canvas.box).sheet, screen.table.tray_box, *others, *small]
    assert not any(itertools.starmap(overlap, itertools.combinations(boxes, 2)))
    assert (len(small), len({(round(box.w), round(box.h)) for box in small})) == (missions + 2, 1)
    assert not driver.has("cards") and not driver.has("cards-under")


@pytest.mark.parametrize("size", WINDOWS)
@pytest.mark.parametrize("factor", [1, 1.5])
def test_a_long_rule_is_whole_and_grows_in_full(driver, library, write, size, factor):
    driver.resize(size)
    book = start(driver, library, write, power="pilot", pack=LONG_POWER).book
    rule = effect_text(book, book.powers["pilot"].effect, at_start=True)
    [text] = [text for text in texts(redraw(driver, factor)) if text.text == rule]
    assert fit(text, 1).whole and fit(text, 1).pixels >= enlarged(TINY.size)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("hinted", [False, True])
def test_every_card_is_in_view_at_the_largest_text(driver, library, write, language, hinted):
    choose_language(language)
    screen = start(driver, library, write)
    words = texts(redraw(driver, 1.5))
    if hinted:
        show_hint(driver, screen, "Potions soak damage.")
    cards = [it for it in driver.window.canvas.spots if it.id.startswith(CARDS)]
    assert len(cards) == 8 and all(it.tip for it in cards) and not driver.has("cards")
    assert driver.has("advice") == hinted
    assert not any(overlap(a.box, b.box) for a, b in itertools.combinations(cards, 2))
    rule = effect_text(screen.book, screen.book.powers["seer"].effect, at_start=True)
    assert rule in [text.text for text in words]


def test_the_wheel_brings_the_last_card_into_view_under_a_long_hint(driver, library, write):
    screen = start(driver, library, write)
    redraw(driver, 1.5)
    show_hint(driver, screen, "Potions soak damage. " * 20)
    assert driver.spot("power").seen.h == 0
    driver.hover("boss:0")
    driver.wheel(-20)
    driver.wait()
    assert driver.spot("power").seen.h == pytest.approx(driver.spot("power").box.h)


@pytest.mark.parametrize("text", ["normal", "largest"])
def test_later_bosses_show_their_weakness_and_a_spent_power_steps_back(said, driver, text):
    driver.app.preferences.change(text_size=text)
    driver.app.open(SHOWCASE)
    driver.settle()
    with watching(driver.window.canvas) as seen:
        driver.click("ready")
        driver.settle()
    book, card = driver.window.scene.book, driver.spot("boss:2").box
    pictures = {name for it in seen if card.contains(it.box.centre) for name in it.pictures}
    assert symbols.hero(book, book.lairs[2].boss.weak_to) in pictures
    assert "Used at the start" in said
    assert not any(text.startswith("Start with 2 halves") for text in said)
    driver.hover("power")
    assert any(text.startswith("Start with 2 halves") for text in said)
