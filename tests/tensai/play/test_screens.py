"""Tensai through mouse events."""

import math
import random

import pytest

from game.storage import save_listing
from game.tensai.rules import scatter
from game.tensai.rules.events import Moved
from game.tensai.rules.kinds import kind_of
from game.tensai.rules.moves import Place
from game.tensai.rules.position import Die, Phase
from game.tensai.rules.tipping import tipped
from game.tensai.table import motion
from game.ui.widgets import pencil_animation
from tests.helpers import texts
from tests.scenes.staging import last
from tests.tensai.play.staging import apart, sit, written
from tools.clicker import tensai_click


@pytest.fixture(autouse=True)
def fixed_seed(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda stop: 11)


def test_a_game_against_the_bot_saves_and_resumes_in_a_fight_and_is_played_to_its_end(driver):
    driver.click("tensai:quick")
    chance, resumed = random.Random(2), False
    for _ in range(3000):
        game = driver.window.scenes[0].playthrough
        if game.position.phase is Phase.DEFEND and not resumed:
            resumed, before = True, texts(game)
            assert f"- {before[-1]}\ncontent:" in save_listing.unfinished()[0].read_text("utf-8")
            driver.app.show_title()
            driver.wait()
            driver.click("continue")
            screen = driver.window.scene
            assert texts(screen.playthrough) == before
            assert screen.animation.attack.hit and screen.animation.defence is None
        if not tensai_click(driver, chance):
            break
    assert resumed
    assert game.result
    assert driver.window.scene.title.endswith(("wins", "win"))
    assert save_listing.any_finished("tensai")


@pytest.mark.parametrize("flick", [False, True])
def test_a_scatter_takes_its_faces_from_the_seed_and_its_places_from_the_throw(driver, flick):
    screen = sit(driver, "", ("d2, d4, d10, d20 brass", "d6, d6, d6, d6"))
    seeded = [move for move in screen.playthrough.draws() if isinstance(move, Place)][:4]
    table = driver.spot("scatter").box
    if flick:
        driver.drag(table.at(0.4, 0.9), table.at(0.55, 0.6))
    else:
        driver.click("scatter")
    driver.wait(0.01)
    while poses := screen.animation.poses():
        thrown = poses
        screen.animation.update(0.002)
    for die, drawn in zip(screen.position.dice, seeded, strict=True):
        assert die.face == drawn.face
        assert (die.x, die.y) == pytest.approx((thrown[die.id].x, thrown[die.id].y), abs=0.001)
        assert motion.rotation_of(die).angle_to(thrown[die.id].rotation) < 0.001
        assert scatter.ground(screen.book, 0).holds(scatter.Circle(die.x, die.y, die.reach - 0.01))


@pytest.mark.parametrize("solid", ["d2", "d4", "d6", "d8", "d10", "d12", "d20", "d30", "d100"])
def test_a_die_rolls_over_its_edge_to_just_where_the_rules_put_it(library, solid):
    kind = kind_of(solid, library)
    die = Die("a1", 0, kind, 1, 3, 4, 77, kind.reach, 1)
    for tip in die.rest.tips:
        after = tipped(die, tip, 1)
        pose = motion.moving(Moved(die, after, tip)).poses(1.0)["a1"]
        assert (pose.x, pose.y) == pytest.approx((after.x, after.y), abs=0.002)
        corners = motion.rotation_of(after).turn_all(kind.solid.vertices)
        for corner in pose.rotation.turn_all(kind.solid.vertices):
            assert min(math.dist(corner, other) for other in corners) < 0.002


def test_arrows_show_the_new_face_and_the_exact_odds(driver, drawn):
    screen = sit(driver, apart("3 32.5 0"))
    assert driver.lit("way:") == [f"way:tip a1 {face}" for face in (2, 3, 4, 5)]
    attack, *walks = screen.selection.arrows["a1"]
    # A hit on 1 or 2, and then a margin of 1 removes a 3 on 3 to 6.
    assert str(attack.chance) == "2/9"
    assert [walk.chance for walk in walks] == [None] * 3
    driver.hover(attack.id)
    (told,) = written(drawn("tooltip"))
    assert "Attacks B's d6 (showing 3): 22% (2/9) to remove it" in told
    assert "No enemy's next tip can remove it" in told[-2]  # A leads on beat 3.
    driver.click("way:tip a1 2")
    driver.settle()
    assert texts(screen.playthrough)[6].startswith("roll")


def test_a_forecast_warns_of_an_enemy_that_tips_first(driver, drawn):
    sit(driver, apart("2 32.5 0"))
    driver.hover("way:tip a1 2")
    (told,) = written(drawn("tooltip"))
    assert "Afterwards B's d6 (showing 2) could attack this die, on beat 2" in told[-2]


def test_a_blocked_tip_and_a_die_that_is_not_due_say_why(driver):
    screen = sit(driver, apart("6 0 60").replace("a2 6 0 -110", "a2 6 20 0"))
    driver.click("blocked:0")
    assert screen.refusal == "A friend is in the way"
    driver.click("die:a2")
    assert screen.refusal == "That die is not due until beat 6"


def test_a_die_sent_to_a_spot_marches_until_it_arrives(driver):
    screen = sit(
        driver, apart("20 0 70").replace("b2 6", "b2 20").replace("a2 6", "a2 20"), ("d6, d20", "d20, d20")
    )
    driver.click(screen.camera.to_screen(48, 0))
    driver.settle()
    assert last(screen, 3) == "tip a1 2, tip a1 6, tip a1 5"
    assert not screen.selection.orders
    driver.click("undo")
    driver.settle()
    assert last(screen, 1) == "tip a1 6"


def test_a_march_stops_where_the_die_could_attack(driver):
    screen = sit(
        driver, apart("20 75 0").replace("b2 6", "b2 20").replace("a2 6", "a2 20"), ("d6, d20", "d20, d20")
    )
    driver.drag("die:a1", screen.camera.to_screen(120, 0))
    driver.settle()
    assert last(screen, 3) == "tip a1 2, tip a1 6, tip a1 5"
    assert any(arrow.chance is not None for arrow in screen.selection.arrows["a1"])


def test_the_wheel_zooms_on_the_pointer_and_a_drag_pans(driver):
    screen = sit(driver, apart("6 60 0"))
    camera = screen.camera
    point = camera.to_screen(-30, 20)
    driver.hover(point)
    driver.wheel(4)
    assert camera.zoom > 1.5
    assert camera.to_screen(-30, 20) == pytest.approx(point, abs=2)
    driver.drag(point, (point[0] - 50, point[1] + 30))
    assert camera.to_screen(-30, 20) == pytest.approx((point[0] - 50, point[1] + 30), abs=2)
    assert last(screen, 1) == "lead 6 1"


def test_a_due_die_that_is_out_of_sight_is_one_click_away(driver):
    screen = sit(driver, apart("6 60 0"))
    assert not driver.has("find")
    driver.hover(screen.camera.to_screen(120, 0))
    driver.wheel(20)
    assert not driver.lit("way:", "die:")
    driver.click("find")
    driver.settle()
    assert driver.lit("way:")
    assert not driver.has("find")
    assert screen.camera.zoom > 2


def test_a_player_can_resign(driver):
    screen = sit(driver, apart("6 60 0"))
    for spot in ("menu", "resign", "yes"):
        driver.click(spot)
    driver.settle()
    assert screen.playthrough.result.winners == (1,)
    assert driver.window.scene.title == "B wins"


def test_no_sign_is_left_floating_under_the_result(driver, monkeypatch):
    monkeypatch.setattr(pencil_animation, "_SIGN_LASTS", 1000)
    screen = sit(driver, apart("6 60 0"))
    for spot in ("menu", "resign", "yes"):
        driver.click(spot)
    driver.settle()
    assert driver.window.scene.title == "B wins"
    assert screen.animation.signs.recent_signs(1) == []


def test_a_pool_is_built_and_shared_and_one_that_cannot_start_is_refused(driver):
    for spot in ("tensai:set-up", "pool", "empty", "more:d6", "more:d6", "start"):
        driver.click(spot)
    assert "at least 2 dice" in driver.window.scene.text
    for spot in (
        "ok",
        "trait:brass",
        "more:d8",
        "more:d8",
        "more:d8",
        "trait:blank",
        "more:d4",
        "margin",
        "start",
    ):
        driver.click(spot)
    setup = driver.window.scene.playthrough.setup
    assert [side.army for side in setup.players] == [("d6", "d8 brass")] * 2
    assert (setup.options.obstacles, setup.options.margin) == (("d4 blank",), "roll")
