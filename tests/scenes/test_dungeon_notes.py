"""What the dungeon's screen tells a newcomer: deadlines, targets, wounds, hints and signs."""

import itertools

import pytest

from game.drawing.box import Box
from game.dungeon import events
from game.dungeon.deadlines import doomed_gems
from game.dungeon.position import Fight, Strength
from game.language import choose_language
from game.scenes.dungeon import explain, explain_map, prompts, rivals
from game.scenes.dungeon.advice import numbered
from game.scenes.dungeon.hand import Hand, Offers
from game.scenes.dungeon.interludes import interludes, wound
from game.scenes.dungeon.signs import SheetPencilling
from game.sheet.layout import Layout
from game.sheet.marks import training_dice
from game.ui import notes
from game.ui.pencilling import Sign
from tests.dungeon.staging import Stage
from tests.scenes.staging import sit

START = "deal elite rooms seer scout, keep elite seer, end, roll 1 1 3 5 x 0"


@pytest.fixture
def told(driver, monkeypatch):
    """The words of the note that pointing at a spot brings up."""
    shown = []
    monkeypatch.setattr(notes, "show", lambda _canvas, words, *_place: shown.append(words))

    def point_at(spot):
        driver.hover(spot)
        driver.wait(1)
        return " ".join([shown[-1].title, *(line.text for line in shown[-1].lines)])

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
    sitting = sit(driver, f"{TWO}, {fetch}", "Aki Bo", "open-gate")
    assert not rivals.standing(sitting.position, 1)
    assert "All who come in that same round get it" in told("room:e2")
    sitting.play(*map(sitting.engine.parse, fetch.split(", ")))
    driver.settle()
    assert "All who reach it in the same round keep it" in driver.window.scene.rule
    for spot in ("continue", "ready"):
        driver.click(spot)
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
    assert prompts.ending(position.phase) == "Continue"
    assert prompts.prompt(position, Offers(stage.engine, position), Hand()).endswith("press Continue")


def test_only_gems_still_to_be_had_in_solo_play_are_doomed(driver):
    sitting = sit(driver, START, dungeon="open-gate")
    book, party = sitting.book, sitting.position.party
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
    sitting = sit(driver, START, dungeon="open-gate")
    line = "1 craft crown, 0 move, go b1, craft sword, go c1, stop, 3 brew, end"
    moves = [sitting.engine.parse(text) for text in line.split(", ")]

    def steps(done):
        return [(n, deed.text) for n, deed, _place in numbered(sitting.book, sitting.position, moves[done:])]

    brew = "3", "white Cleric: brew"
    assert steps(0)[1:] == [("2", "boots: walk to b1, c1 · bonus: Sword"), brew]
    assert sitting.play(*moves[:3])
    assert steps(3) == [("2", "bonus: Sword · walk on to c1"), brew]


def fought(book, seat):
    tier = book.lairs[0].season.tiers[0]
    return events.Fought(seat, 0, Fight(Strength(8, 1, 0), True, tier, tier.glory, tier.damage, True))


def test_a_fight_says_why_it_hurt_less(driver):
    book = sit(driver, START).book
    hurts = [events.Hurt(0, "boss", 1, 2), events.Hurt(1, "boss", 3, 0)]
    assert [wound(book, fought(book, seat), hurts) for seat in range(3)] == [
        (1, "The shield soaks 2 of 3 damage"),
        (3, ""),
        (0, "Barbarian: bosses deal no damage"),
    ]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_eight_parties_wounds_fit_the_fight(driver, language):
    choose_language(language)
    book = sit(driver, START).book
    happened = [*(fought(book, seat) for seat in range(8)), events.Hurt(0, "boss", 1, 2)]
    driver.window.push(*interludes(driver.window, book, ["Aki"] * 8, 3, happened))
    driver.settle()
    assert not driver.window.canvas.cut_short


@pytest.mark.parametrize("height", [60, 300, 635])
def test_signs_from_one_place_never_overlap(driver, monkeypatch, height):
    canvas, boxes, pencilling, most = driver.window.canvas, list[Box](), SheetPencilling(), 0
    monkeypatch.setattr(canvas, "draw", lambda box, *_figure, **_alpha: boxes.append(box))
    for _sign in range(7):
        pencilling.add_sign(Sign("gem", "+1 gem", (500, height)))
    while pencilling.update(0.05):
        boxes.clear()
        pencilling.draw_signs(canvas, (8, 50))
        assert all(abs(a.y - b.y) >= a.h for a, b in itertools.combinations(boxes, 2))
        most = max(most, len(boxes))
    assert most == 3


def test_japanese_sentences_in_notes_have_no_space_between(driver):
    sitting = sit(driver, START, dungeon="open-gate")
    choose_language("ja")
    book, party = sitting.book, sitting.position.party
    shown = [explain.gems(book, party), *(explain.die(book, party, digit) for digit in book.faces)]
    texts = [line.text for note in shown for line in note.lines]
    texts.append(explain_map._blocked(book, "。", "cross_water"))
    assert sum(text.count("。") > 1 for text in texts) > 3
    assert [text for text in texts if "。 " in text] == []
