"""What the dungeon's screen tells a newcomer: deadlines, targets, wounds, hints and signs."""

import itertools
import random
from functools import partial

import pytest

from game.drawing.box import Box
from game.drawing.figure import Path
from game.dungeon.cards import bosses
from game.dungeon.cards.shapes import SMALL_CARD
from game.dungeon.play import log_text, prompts
from game.dungeon.play.selection import Offers, Selection
from game.dungeon.play.table import map_tooltips, rivals, sheet_tooltips
from game.dungeon.play.table.floating_signs import SheetPencilling
from game.dungeon.play.turn_in_words import numbered
from game.dungeon.rules import events
from game.dungeon.rules.bosses import doomed_gems
from game.dungeon.rules.position import Fight, Strength
from game.dungeon.rules.setup import MOST_PLAYERS
from game.dungeon.sheet.layout import Layout
from game.dungeon.sheet.marks import training_dice
from game.dungeon.title_card import DungeonCard
from game.ui.widgets.pencil_animation import Sign
from game.words.catalogue import choose_language
from tests.dungeon.rules.staging import Stage
from tests.scenes.drawn import watching
from tests.scenes.staging import sit

START = "deal elite rooms seer scout, keep elite seer, end, roll 1 1 3 5 x 0"


@pytest.fixture
def told(driver):
    """The words of the note that pointing at a spot brings up."""

    def point_at(spot):
        with watching(driver.window.canvas) as seen:
            driver.hover(spot)
            driver.wait(1)
        return " ".join(seen[-1].texts)

    return point_at


def test_a_gems_note_gives_its_deadline_and_a_halls_its_squares(driver, told):
    sit(driver, START, dungeon="open-gate")
    assert "by the end of round 3, or the Minotaur takes it" in told("room:a4")
    assert "by the end of round 6, or the Elemental takes it" in told("room:a7")
    assert "No boss takes this one" in told("room:a3")
    assert told("room:d3").startswith("Hall d3+d4 These 2 squares are one room")


TWO = f"{START.split(', roll')[0]}, deal gems rim healer psion, keep gems healer, end, roll 1 1 3 5 6 0"


def test_rivals_stand_where_the_round_found_them_and_share_a_gem(driver, told):
    fetch = "0 move, go d1, go d2, craft sword, go e2, 1 craft crown, 1 craft crown, end"
    screen = sit(driver, f"{TWO}, {fetch}", "Aki Bo", "open-gate")
    assert not rivals.standing(screen.position, 1)
    assert "All who come in that same round get it" in told("room:e2")
    screen.play(*map(screen.engine.parse, fetch.split(", ")))
    driver.settle()
    assert "All who reach it in the same round keep it" in driver.window.scene.rule
    driver.click("table")
    driver.settle()
    assert "Bo began the round here" in told("room:e2")
    assert "began the round" not in told("room:d2")


def test_the_heroes_heading_explains_their_glory(driver, told):
    sit(driver, START)
    ladder = next(spot.id for spot in driver.window.canvas.spots if spot.id.endswith(":ladder"))
    assert "lowest hero scores: Level 2: 3 glory Level 3: 6 glory" in told(ladder)


def test_the_little_dice_lose_their_colour_once_it_no_longer_matters(library):
    stage = Stage(library, dungeon="open-gate").set(levels=(1, 3, 1, 1)).roll()
    layout = Layout(stage.book)
    assert all(colour for _box, colour, _hero in training_dice(layout, stage.party))
    assert [die[1] for die in training_dice(layout, stage.play("2 level wizard").party)] == [None] * 4


def test_a_placed_reward_asks_to_continue(library):
    stage = Stage(library, seats=2, dungeon="open-gate", round=3).set(levels=(3,) * 4).visit("c2")
    position = stage.idle_round().play("level cleric").position
    assert prompts.end_label(position.phase) == "Continue"
    assert prompts.prompt(position, Offers(stage.engine, position), Selection()) == "The reward is placed"


def test_only_gems_still_to_be_had_in_solo_play_are_doomed(driver):
    screen = sit(driver, START, dungeon="open-gate")
    book, party = screen.book, screen.position.party
    doomed = doomed_gems(book, party, 1 << book.map.named["a4"].index)
    assert {book.map.rooms[room].gem.upper() for room in doomed} == {"A", "G", "H"}
    rivals = sit(driver, "deal elite rooms seer scout", "Aki Bo", "open-gate")
    assert not doomed_gems(rivals.book, rivals.position.party, 0)


@pytest.mark.parametrize(
    ("power", "title"), [("assassin", "Defeat this level-4 Orc"), ("prospector", "Take gem D")]
)
def test_a_target_from_afar_promises_no_walk(driver, told, power, title):
    sit(driver, f"deal elite rooms {power} scout, keep elite {power}", dungeon="open-gate")
    assert told("room:a4").startswith(f"{title} No damage The party does not move")


def test_a_hint_has_a_step_for_each_die_and_keeps_its_numbers(driver):
    screen = sit(driver, START, dungeon="open-gate")
    line = "1 craft crown, 0 move, go b1, craft sword, go c1, stop, 3 brew, end"
    moves = [screen.engine.parse(text) for text in line.split(", ")]

    def steps(done):
        return [(n, deed.text) for n, deed, _place in numbered(screen.book, screen.position, moves[done:])]

    brew = "3", "white Cleric: brew"
    assert steps(0)[1:] == [("2", "boots: walk to b1, c1 · bonus: Sword"), brew]
    assert screen.play(*moves[:3])
    assert steps(3) == [("2", "bonus: Sword · walk on to c1"), brew]


def fought(book, seat):
    tier = book.lairs[0].season.tiers[0]
    return events.Fought(
        seat, 0, Fight(Strength(8, 1, 0), True, tier, tier.glory, tier.damage, True), "Barbarian"
    )


def test_a_fought_boss_is_stamped_on_a_card_of_any_size(driver):
    book = sit(driver, START).book
    canvas, fight = driver.window.canvas, fought(book, 0).fight

    def paths(face, over):
        with watching(canvas) as seen:
            face(bosses.Encounter(book.lairs[0], fight, over)).draw(canvas, Box(0, 0, 338, 170))
        return [part for it in seen if it.name == "face" for part in it.parts if isinstance(part, Path)]

    opened, closed = (
        partial(bosses.open_card, SMALL_CARD, book),
        partial(bosses.closed_card, book=book, named=True),
    )
    for face in (opened, closed, partial(bosses.tile, book=book)):
        assert len(paths(face, over=True)) > len(paths(face, over=False))


def test_potions_brewed_together_are_one_line_of_the_log(driver):
    screen = sit(driver, f"{START}, 3 brew")
    lines = log_text.step_entries(screen.book, ["Aki"], screen.playthrough.steps[-1])
    assert [line.text for line in lines][1:] == ["Aki gains 2 potions, and has 2"]


def test_no_crowd_of_pawns_hides_a_minions_level(driver, monkeypatch):
    screen, canvas = sit(driver, START, dungeon="open-gate"), driver.window.canvas
    layout, room = Layout(screen.book), screen.book.map.named["e2"]
    monkeypatch.setattr(rivals, "standing", lambda *_view: {room.index: list(range(1, MOST_PLAYERS))})
    with watching(canvas) as pawns:
        rivals.draw_pawns(canvas, Box(0, 0, 1, 1), layout, screen.position, 0)
    boxes = [pawn.box for pawn in pawns]
    assert len(set(boxes)) == MOST_PLAYERS - 1
    assert not any(box.contains(layout.room(room).at(0.8, 0.2)) for box in boxes)


def test_the_title_shows_no_roll_that_would_be_made_again(driver):
    card, chance = DungeonCard(driver.app), random.Random(1)
    thrown = [card.roll([], chance) for _throw in range(100)]
    skulls = [[list(card.book.colours[colour].faces).index("x") for colour in card.book.dice]] * len(thrown)
    assert max(sum(map(int.__eq__, *pair)) for pair in zip(thrown, skulls, strict=True)) == 2


@pytest.mark.parametrize("height", [60, 300, 635])
def test_signs_from_one_place_never_overlap(driver, height):
    canvas, pencilling, most = driver.window.canvas, SheetPencilling(), 0
    for _sign in range(7):
        pencilling.add_sign(Sign("gem", "+1 gem", (500, height)))
    while pencilling.update(0.05):
        with watching(canvas) as signs:
            pencilling.draw_signs(canvas, (8, 50))
        boxes = [sign.box for sign in signs]
        assert all(abs(a.y - b.y) >= a.h for a, b in itertools.combinations(boxes, 2))
        most = max(most, len(boxes))
    assert most == 3


def test_japanese_sentences_in_notes_have_no_space_between(driver):
    screen = sit(driver, START, dungeon="open-gate")
    choose_language("ja")
    book, party = screen.book, screen.position.party
    shown = [
        sheet_tooltips.gems(book, party),
        *(sheet_tooltips.die(book, party, digit) for digit in book.faces),
    ]
    rooms = [map_tooltips.room(book, party, 0, room, ()) for room in book.map.rooms]
    assert any(line.icon == "wall" and line.text.count("。") > 1 for note in rooms for line in note.lines)
    texts = [line.text for note in (*shown, *rooms) for line in note.lines]
    assert sum(text.count("。") > 1 for text in texts) > 3
    assert [text for text in texts if "。 " in text] == []
