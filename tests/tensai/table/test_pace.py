"""What is certain takes little time, what is learnt goes away, and what matters is given its moment."""

import pytest

from game.storage.settings import peek_settings
from game.tensai.rules.analysis import odds, orders
from game.tensai.rules.encirclement import encircled_by
from game.ui import animation_speed
from tests.helpers import from_text, texts
from tests.tensai.play.staging import FACING, apart, sit, words
from tests.tensai.rules.staging import EAST, box, die, stage, way

pytestmark = pytest.mark.usefixtures("unpainted")

BEATEN = f"""{{format: 1, game: tensai, seed: 1, moves: [{FACING}, resign],
  players: [{{name: A, army: [d6, d6]}}, {{name: B, bot: easy, army: [d6, d6]}}]}}"""


def order_of(game, order=orders.ADVANCE):
    return orders.obey(game.engine, game.position, die(game, "a1"), order)


def test_orders_go_on_past_an_attack_that_cannot_remove(library):
    hopeless, hopeful = (stage(library, ["1 0 0"], [f"2 32.5 0: {kind}"]) for kind in ("d2", "d6"))
    [blow] = odds.blows(hopeless.engine.book, hopeless.position, way(hopeless, "a1", EAST))
    assert blow.chance == 0
    for order in (orders.ADVANCE, orders.Order("march", (-90, 0))):
        assert order_of(hopeless, order) and not order_of(hopeful, order)


def test_orders_stop_for_a_hopeless_attack_that_sets_up_a_friend(library):
    alone, helped = (stage(library, ["1 0 0", *more], ["2 28 0: d2"]) for more in ([], ["1 46 34"]))
    assert order_of(alone) and not order_of(helped)


def test_orders_stop_for_a_tip_that_encircles_an_enemy(library):
    for encircle, asks in (("at-once", True), ("when-due", False)):
        walls = ["6 0 18", "6 0 -18", "6 16.5 0"]
        game = stage(library, ["1 -34 0", *walls], ["6 0 0"], encircle=encircle)
        assert (order_of(game) is None) == asks


def test_orders_never_encircle_a_friend(library):
    game = stage(library, ["1 -34 0", "5 0 0", *box(0, 0)[1::2]], ["6 16.5 0"], size=7, encircle="at-once")
    assert encircled_by(game.engine.book, game.position, way(game, "a1", EAST))
    assert order_of(game) not in (None, way(game, "a1", EAST))


@pytest.mark.parametrize(("enemy", "certain"), [("d2", True), ("d6", False)])
def test_a_certain_fight_is_over_in_a_moment_and_both_rolls_are_recorded(driver, enemy, certain):
    screen = sit(driver, apart("2 32.5 0"), ("d6, d6", f"{enemy}, d6"))
    screen.play(*map(screen.engine.parse, ("tip a1 2", "roll 1", "roll 1")))
    seconds = 0
    while screen.animation.busy:
        screen.animation.update(0.02)
        seconds += 0.02
    assert (seconds < 1.1) == certain
    assert texts(screen.playthrough)[-2:] == ["roll 1", "roll 1"] and len(screen.animation.rolls) == 2


@pytest.mark.parametrize("reduced", [False, True])
def test_an_encircled_die_is_ringed_and_named_before_it_goes(driver, library, drawn, reduced):
    driver.app.preferences.change(animation="reduced" if reduced else "normal")
    walls = ["6 0 18", "6 0 -18", "6 16.5 0"]
    game = stage(library, ["1 -34 0", *walls], ["6 0 0"], size=7, encircle="at-once")
    driver.app.play(game)
    driver.settle()
    animation, ringed = driver.window.scene.animation, 0
    driver.click(f"way:{way(game, 'a1', EAST).move}")
    for _frame in range(30):
        driver.wait(0.1)
        if animation.signs.encircled:
            ringed += 1
            assert "b1" in animation.dice and not animation.poses()
            if ringed == 5:
                assert drawn("closing_ring") and "no way to tip" in words(drawn("sign"))
    assert animation_speed.reduced() == reduced
    assert ringed >= 10 and "b1" not in animation.dice


def test_the_card_on_how_to_move_goes_for_good_after_ten_tips(driver):
    screen = sit(driver, apart("6 100 0"))
    for _tip in range(10):
        assert not screen.app.preferences.settings.controls_learnt
        driver.click(driver.lit("way:")[0])
        driver.settle()
    driver.app.close()
    assert peek_settings().controls_learnt == ("tensai",)


@pytest.mark.parametrize("learnt", [(), ("tensai",)])
def test_only_a_new_player_sees_the_card_on_how_to_move(driver, drawn, learnt):
    driver.app.preferences.change(controls_learnt=learnt)
    sit(driver, FACING)
    assert ("Giving orders" in words(drawn("tooltip", again=False))) == (not learnt)


def test_a_win_is_celebrated_until_a_click_and_is_still_under_reduced_motion(driver, drawn):
    screen = sit(driver, FACING)
    screen.play(*map(screen.engine.parse, ("tip a1 2", "roll 1", "roll 6")))
    while driver.window.scene is screen:
        driver.wait(0.2)
    assert not driver.window.scene.celebration.done
    driver.click(screen.camera.box.centre)
    assert driver.window.scene.celebration.done and drawn("medallion")
    driver.app.preferences.change(animation="reduced")
    driver.window.scene.cancel()
    driver.wait()
    driver.click("result")
    assert driver.window.scene.celebration.done


def test_a_loss_to_a_bot_is_not_celebrated(driver):
    driver.app.preferences.change(animation="reduced")
    driver.app.play(from_text(BEATEN, driver.app.library))
    driver.settle()
    assert driver.has("rematch") and driver.window.scene.celebration is None
