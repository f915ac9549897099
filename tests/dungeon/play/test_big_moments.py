"""Recaps, boss fights and the podium, and what must stay hidden until its time."""

import math

import pygame
import pytest

from game.bots.bot_turns import play_out
from game.bots.characters import cast, characters, in_character
from game.drawing.box import Box
from game.drawing.pictures import first_of
from game.dungeon.play.fight.party_results import party_result, wound
from game.dungeon.play.fight.screen import BossFight
from game.dungeon.play.recap.screen import RoundRecap
from game.dungeon.play.recap.trails import RoundMap
from game.dungeon.play.table.players import SeatedPlayer
from game.dungeon.play.table.table import Table
from game.dungeon.rules import events
from game.dungeon.rules.bosses import blows
from game.dungeon.rules.position import Fight, Position, Strength
from game.dungeon.rules.score import Score, deciding_lines, places
from game.playthrough.records import read_record
from game.rules.players import Player
from game.storage import save_listing
from game.words.catalogue import choose_language
from tests.helpers import new_dungeon
from tests.scenes.drawn import watching
from tests.scenes.staging import last, sit
from tools.screenshots.dungeon import end_round

TWO = "deal gems health veteran scout, keep health scout, end, deal potions rooms noble ranger"
TWO += ", keep rooms ranger, end, roll 1 4 9 6 x 0"
AKI, BEN = "1 craft crown, 4 craft crown, 9 level rogue", "1 brew, 0 move, go a1, stop, 9 level rogue"


@pytest.fixture(scope="module")
def model(library):
    game = new_dungeon(library, in_character([Player(name="", bot="easy")] * 3), 5)
    play_out(game)
    return game


@pytest.fixture
def frame(driver, unpainted):
    """Lets time pass, and returns every text that the top scene then draws."""

    def advance(seconds):
        driver.window.frame(seconds)
        canvas = driver.window.canvas
        canvas.spots = []
        with watching(canvas) as seen:
            driver.window.scene.draw(canvas)
        return [text for it in seen for text in it.texts]

    return advance


def fought(book, seat):
    tier = book.lairs[0].season.tiers[0]
    fight = Fight(Strength(8, 1, 0), True, tier, tier.glory, tier.damage, True)
    return events.Fought(seat, 0, fight, "Barbarian")


def stage_fight(driver, screen, happened):
    book, party = screen.book, screen.position.party
    fights = [event for event in happened if isinstance(event, events.Fought)]
    results = [
        party_result(book, SeatedPlayer(it.seat, "Aki", "person-cat"), party, it, happened) for it in fights
    ]
    driver.window.push(BossFight(driver.window, book, book.lairs[0], results, results[0], ""))


@pytest.mark.parametrize("round", [3, 8])
def test_the_table_shows_nothing_before_it_is_revealed(driver, model, monkeypatch, unpainted, round):
    drawn, draw = [], Table.draw

    def note(*arguments):
        drawn.extend(it for it in arguments if isinstance(it, Position))
        draw(*arguments)

    monkeypatch.setattr(Table, "draw", note)
    screen = end_round(driver, model, round)
    fights = len(screen.position.party.fights)
    for kind in (RoundRecap, BossFight):
        driver.settle()
        assert type(driver.window.scene) is kind
        assert not drawn
        driver.click("continue")
    seen = {len(party.fights) for view in drawn for party in view.parties}
    assert seen == (set() if round == 8 else {fights - 1})  # The final score follows the last fight at once.
    driver.settle()
    if round == 8:
        assert driver.has("again") and not drawn
        driver.click("look")
        driver.settle()
    assert len(drawn[-1].party.fights) == fights


def test_a_fight_gives_nothing_away_before_its_end(driver, model, frame):
    screen = end_round(driver, model, 8)
    driver.click("continue")
    driver.wait()
    scene, strength = driver.window.scene, screen.position.parties[0].fights[-1].strength.total
    frames = [frame(0.2) for _frame in range(int(scene.ends / 0.2) + 2)]

    def first(*words):
        return next(at for at, texts in enumerate(frames) if any(w in text for w in words for text in texts))

    counts = [at for at, texts in enumerate(frames) if str(strength) in texts]
    assert 5 < counts[0] <= first("strikes back") < first("Victory", "Flees", "Flight", "Battle", "Strongest")
    assert scene.title in frames[-1]


def test_the_podium_counts_up_before_it_names_the_winner(driver, model, frame):
    screen = end_round(driver, model, 8)
    while not driver.has("again"):
        driver.wait_for_bots()
        driver.click("continue") if driver.has("continue") else driver.wait()
    best = str(max(screen.playthrough.result.scores))
    for _frame in range(4):
        assert not [text for text in frame(0.2) if text == best or "win" in text or "decided" in text]
    driver.click((5, 5))
    shown = frame(0)
    assert best in shown
    assert [text for text in shown if " wins " in text]
    assert [text for text in shown if text.startswith("What decided it")]


def test_blows_add_up_and_places_agree_with_the_result(model):
    book, position = model.engine.book, model.position
    for party in position.parties:
        dealt = blows(book, party, book.lairs[-1])
        assert [blow.hero for blow in dealt if blow.again] == [book.lairs[-1].boss.weak_to]
        assert sum(blow.strength for blow in dealt) == party.fights[-1].strength.total
    ranked = places(book, position)
    assert tuple(seat for seat, place in enumerate(ranked) if place == 1) == model.result.winners


def test_the_deciding_lines_are_the_winners_greatest_leads():
    winner, other = Score(9, 3, 20, 10, 0, -1, 0, 0, 0, 0), Score(8, 9, 20, 3, 0, -6, 0, 0, 0, 0)
    assert deciding_lines(winner, other) == {"gems": 7, "damage": 5}
    assert deciding_lines(winner, None) == {"items": 20, "gems": 10}
    assert deciding_lines(winner, winner) == {}


def test_a_fight_is_a_victory_only_if_nobody_fled(driver, unpainted):
    screen = sit(driver, TWO, "Aki Ben")
    fled = events.Fought(1, 0, Fight(Strength(4, 1, 0), False, None, -3, 0, False))
    for other, title in ((fought(screen.book, 1), "Victory over"), (fled, "Battle with")):
        stage_fight(driver, screen, [fought(screen.book, 0), other])
        driver.settle()
        assert driver.window.scene.heading.startswith(title)


def test_a_fight_says_why_it_hurt_less(model):
    hurts = [events.Hurt(0, "boss", 1, 2), events.Hurt(1, "boss", 3, 0)]
    assert [wound(fought(model.engine.book, seat), hurts) for seat in range(3)] == [
        (1, "The shield soaks 2 of 3 damage"),
        (3, ""),
        (0, "Barbarian: bosses deal no damage"),
    ]


@pytest.mark.parametrize("text_size", ["normal", "largest"])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_eight_parties_wounds_fit_the_fight(driver, language, text_size):
    driver.app.preferences.change(language=language, text_size=text_size)
    screen = sit(driver, TWO, "Aki Ben")
    stage_fight(driver, screen, [*(fought(screen.book, n) for n in range(8)), events.Hurt(0, "boss", 1, 2)])
    driver.settle()
    assert not driver.window.canvas.cut_short


def test_the_recap_shows_each_die_in_turn(driver, frame):
    sit(driver, f"{TWO}, {AKI}, end, {BEN}", "Aki Ben")
    driver.click("end")
    driver.wait()
    early = frame(0.5)
    assert {"Crown", "+2 potions"} <= set(early)
    assert "to a1" not in early
    assert {"to a1", "level 2"} <= set(frame(3))


def test_a_trail_keeps_to_the_grid_and_breaks_at_a_tunnel(model):
    book = model.engine.book
    plan = RoundMap(Box(0, 0, 510, 580), book)
    ways = [(room, way) for room in book.map.rooms for way in book.map.ways[room.index].values()]
    assert any(way.tunnel for _room, way in ways)
    assert any(len(room.cells) > 1 for room, _way in ways)
    for room, way in ways:
        step = plan.step(room.index, way.to)
        assert (step[0][0], step[-1][1]) == (plan.home(room.index), plan.home(way.to))
        if way.tunnel:
            assert sum(math.dist(a, b) for a, b in step) < plan.side * 1.01
        else:
            assert all(a[0] == b[0] or a[1] == b[1] for a, b in step)


def test_reduced_motion_shows_the_recap_at_rest(driver, frame):
    driver.app.preferences.change(animation="reduced")
    sit(driver, f"{TWO}, {AKI}, end, {BEN}", "Aki Ben")
    driver.click("end")
    assert {"Crown", "to a1", "level 2"} <= set(frame(0))


def test_the_log_has_each_turn_under_its_round_and_its_player(driver):
    entries = list(sit(driver, f"{TWO}, {AKI}, end, {BEN}, end", "Aki Ben").story())
    assert [it.text for it in entries if it.heading or it.speaker] == ["Aki", "Ben", "Round 1", "Aki", "Ben"]
    inks = {it.text: it.ink for it in entries}
    assert inks["Ben enters a1"] == inks["Ben"] != inks["Aki finishes the Crown"] == inks["Aki"]


def test_the_hand_over_shows_nothing_of_the_last_sheet(driver):
    pictures = []
    for turn in (AKI, BEN):
        sit(driver, f"{TWO}, {turn}", "Aki Ben")
        driver.click("end")
        driver.hover((1, 1))
        driver.settle()
        assert driver.has("ready")
        pictures.append(pygame.image.tobytes(driver.window.canvas.surface, "RGB"))
    assert len(set(pictures)) == 1


def test_undo_at_the_hand_over_names_whose_sheet_it_would_show(driver, frame):
    screen = sit(driver, f"{TWO}, {AKI}", "Aki Ben")
    for spot in ("end", "undo"):
        driver.click(spot)
        driver.settle()
    assert "This will show Aki's sheet. Pass the mouse back first." in frame(0)
    driver.key(pygame.K_ESCAPE)
    assert (driver.has("ready"), last(screen, 1)) == (True, "end")
    for spot in ("undo", "anyway"):
        driver.click(spot)
        driver.settle()
    assert (driver.window.scene, screen.viewer, last(screen, 1)) == (screen, 0, "9 level rogue")
    assert not screen.playthrough.helped


def test_pointing_at_a_rivals_tab_shows_nothing_of_the_sheet(driver):
    sit(driver, f"{TWO}, {AKI}, end, {BEN}", "Aki Ben")
    canvas = driver.window.canvas
    sheet = canvas.surface.subsurface(canvas.pixels(canvas.extent("area:heroes")))
    before = pygame.image.tobytes(sheet, "RGB")
    driver.hover("seat:0")
    driver.wait(0.05, 0.01)
    assert pygame.image.tobytes(sheet, "RGB") == before
    driver.click("seat:0")
    assert pygame.image.tobytes(sheet, "RGB") != before


def test_undoing_a_revealed_round_asks_and_marks_a_second_try(driver, library):
    screen = sit(driver, f"{TWO}, {AKI}, end, {BEN}", "Aki Ben")
    game = screen.playthrough
    for spot in ("undo", "redo", "end", "table", "undo", "back"):
        driver.click(spot)
        driver.settle()
    assert (last(screen, 1), game.helped) == ("end", set())
    for spot in ("undo", "anyway"):
        driver.click(spot)
        driver.settle()
    assert last(screen, 1) == "9 level rogue"
    assert read_record(save_listing.unfinished()[0], library).helped == {"retry"}


def test_every_bot_has_a_name_and_a_face_of_its_own():
    players = in_character([Player(name="Aki"), *[Player(name="", bot="expert")] * 7])
    assert len({player.name for player in players}) == 8
    assert all(first_of(it.face, "bot") == it.face for it in characters())
    chosen = cast(players)
    choose_language("ja")
    assert cast(players[::-1]) == chosen[::-1]
    assert chosen[0] is None


def test_a_bot_is_added_under_its_characters_name(driver):
    for spot in ("dungeon:set-up", "add-bot", "add-bot", "start"):
        driver.click(spot)
    members = driver.window.scene.members
    assert [(it.name, it.face) for it in members[1:]] == [
        ("Brannoc", "face-brannoc"),
        ("Isaura", "face-isaura"),
    ]


def test_the_note_on_keys_does_not_cover_the_button_that_has_the_focus(driver, model):
    end_round(driver, model, 3)
    driver.settle()
    canvas = driver.window.canvas
    face = canvas.pixels(driver.spot("continue").box.inset(16, 12))
    driver.key(pygame.K_TAB)
    assert driver.window.focus.id == "continue"
    assert sum(canvas.surface.get_at(face.bottomleft)[:3]) > 300
