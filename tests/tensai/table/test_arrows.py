"""What the arrows tell, and that neither they nor their odds hide anything."""

import itertools
from collections import Counter

import pytest

from game.tensai.table.markings.arrows import arrows_of, with_combinations
from game.tensai.table.spacing import drawn_numeral
from game.ui.text.typesetting import enlarge
from tests.tensai.play.staging import names, words, written
from tests.tensai.rules.staging import box, stage
from tools.measuring import table_legibility

JAB = ["1 0 0", "1 65 0"], ["6 32.5 0"]
OWN_DIE_SHUT_IN = ["1 -34 0", "5 0 0", *box(0, 0)[1::2]], ["6 16.5 0"]
ENEMY_SHUT_IN = ["1 -36 0", "6 16.5 0", "6 -20 36"], ["5 0 0", "6 0 18", "6 0 -18"]


def show(driver, sides, **options):
    driver.app.play(stage(driver.app.library, *sides, size=7, **options))
    driver.settle()


def test_in_a_crowd_no_arrow_or_odds_hide_a_face_each_other_or_a_die_that_is_missed(driver, library):
    count = Counter()
    for crowded in itertools.islice(table_legibility.crowded_positions(library, each_game=5), 10):
        for text, zoom in ((1, 1), (1.5, 1), (1.5, 2)):
            enlarge(text)
            count += table_legibility.faults(crowded, zoom)
    assert count["odds"] > 30
    assert not any(count[fault] for fault in table_legibility.FAULTS), count


def test_a_jab_shows_the_chance_of_its_combination_and_then_the_second_die(unpainted, driver, drawn):
    show(driver, JAB)
    arrow = next(it for it in driver.window.scene.selection.arrows["a1"] if it.chance)
    driver.click("die:a1")
    assert written(drawn("odds")) == [("35%",)] and arrow.chance < 0.3
    driver.hover(arrow.id)
    assert names(drawn("ghost", "sights", "face")) == ["ghost", "ghost", "sights", "face"]
    assert "tips to 5 before any enemy moves: 35% in all to remove Side 1's d6" in words(drawn("tooltip"))


def test_a_plan_shows_combinations_too(unpainted, driver, drawn):
    show(driver, JAB)
    driver.click("plan")
    driver.settle()
    driver.click("die:a1")
    assert driver.window.scene is not driver.window.scenes[0] and ("35%",) in written(drawn("odds"))


def test_a_die_that_begins_the_best_combination_is_marked_while_another_is_chosen(unpainted, driver, drawn):
    show(driver, ([*JAB[0], "1 -100 0"], JAB[1]))
    driver.click("die:a3")
    assert sorted(names(drawn("best_combination", "can_attack"))) == ["best_combination", "can_attack"]
    driver.hover("die:a2")
    assert "It begins the best combination" in words(drawn("tooltip"))


@pytest.mark.parametrize(
    ("sides", "row", "line"),
    [
        (ENEMY_SHUT_IN, "Encircles", "it is removed at once"),
        (OWN_DIE_SHUT_IN, "Loses a die", "you lose it at once"),
    ],
)
def test_an_arrow_tells_whose_last_way_out_it_closes(unpainted, driver, drawn, sides, row, line):
    show(driver, sides, encircle="at-once")
    assert row in words(drawn("odds")) and len(drawn("one_way_out")) == 1
    driver.hover("way:tip a1 2")
    assert line in words(drawn("tooltip")) and len(drawn("sights")) == 1
    show(driver, sides, encircle="when-due")
    assert row not in words(drawn("odds"))


@pytest.mark.parametrize("sides", [JAB, ENEMY_SHUT_IN])
def test_an_arrow_without_odds_gives_no_answer_away(library, sides):
    game = stage(library, *sides, size=7, encircle="at-once")
    arrows = {"a1": arrows_of(game.engine.book, game.position, game.position.die("a1"))}
    full = with_combinations(game.engine, game.position, arrows)["a1"]
    for arrows, told in ((full, True), ([it.without_odds() for it in full], False)):
        assert any(it.chance or it.risk or it.encircled or it.combination for it in arrows) == told


def test_a_removal_leaves_a_mark_that_names_the_die_until_the_next_choice(unpainted, driver, drawn):
    show(driver, ENEMY_SHUT_IN, encircle="at-once")
    driver.click("way:tip a1 2")
    driver.settle()
    assert len(drawn("removal")) == 1
    driver.hover(driver.window.scene.camera.to_screen(3, 0))
    assert words(drawn("tooltip")) == "Side 1's d6 It was encircled here."
    driver.click(driver.lit("way:")[-1])
    driver.settle()
    assert not drawn("removal")


def test_a_blow_that_encircles_is_certain_on_the_arrow_in_the_note_and_in_the_tray(unpainted, driver, drawn):
    show(driver, (["1 -32.5 0", "6 18 0", "6 0 18", "6 0 -18"], ["5 0 0"]), encircle="at-once")
    assert ("100%", "Encircles") in written(drawn("odds"))
    driver.hover("way:tip a1 2")
    assert "removed at once" in words(drawn("tooltip")) and "Attacks" not in words(drawn("tooltip"))
    game = driver.window.scene.playthrough
    for move in ("tip a1 2", "roll 1", "roll 1"):
        game.play(game.engine.parse(move))
    driver.app.play(game)
    driver.settle()
    assert "Encircled" in words(drawn("roll_bar"))


def test_arrows_and_odds_keep_clear_of_the_buttons_on_the_table(unpainted, driver):
    show(driver, JAB)
    driver.click("die:a1")
    camera = driver.window.scene.camera
    for button, across in itertools.product(("plan", "zoom-in"), (30, 50)):
        box = driver.spot(button).box
        camera.zoom = 2
        camera.hold((0, 0), (box.x - across, box.centre[1] + (60 if button == "plan" else -25)))
        driver.hover(camera.box.centre)
        driver.hover("die:a1")
        ways = [spot.box.inset(4) for spot in driver.window.canvas.spots if spot.id.startswith("way:")]
        assert len(ways) > 4 and not any(it.shared_area(box) for it in ways)


def test_no_ghost_s_number_covers_a_numeral(unpainted, driver, drawn):
    show(driver, (["1 0 0", "1 65 0", "6 16 17", "6 16 -17"], ["6 32.5 0"]))
    screen = driver.window.scene
    driver.click("die:a1")
    driver.hover("way:tip a1 2")
    numerals = [
        drawn_numeral(it, screen.camera.scale).moved(*screen.camera.to_screen(it.x, it.y))
        for it in screen.position.dice
    ]
    faces = drawn("face")
    assert faces and not any(face.box.shared_area(it) for face in faces for it in numerals)
