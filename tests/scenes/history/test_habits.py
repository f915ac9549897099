"""The history's habits: found by the worker, remembered, and tried again."""

from msgspec.structs import replace

from game import folders
from game.storage import save_listing
from game.storage.statistics import mistakes
from tests.helpers import SAMPLES, from_text, texts
from tests.scenes.review.test_tutor_and_retries import FACING, click

STORED = mistakes.FORMAT.read(SAMPLES / "mistakes-format-1.json")


def test_habits_are_the_kinds_that_recur_and_the_costliest_comes_first():
    assert not mistakes.habits([*STORED.reviews, replace(STORED.reviews[0], seat=1)])  # One game is no habit.
    found = mistakes.habits([*STORED.reviews, replace(STORED.reviews[0], record="other.yaml")])
    assert [(it.idea, it.cost) for it in found] == [("mission", 40), ("boss", 24), ("gem", 18)]
    assert [mistake.start for _game, mistake in found[1].examples] == [31, 31, 5, 5]


def test_what_is_remembered_is_bounded_and_leaves_with_its_game():
    stored, names = STORED, [f"{n}.yaml" for n in range(205)]
    for name in (*names, names[-1]):
        stored = mistakes.with_review(replace(STORED.reviews[0], record=name), set(names), stored)
    assert [it.record for it in stored.reviews] == names[5:]
    assert len(mistakes.with_review(stored.reviews[0], names[:7], stored).reviews) == 2


def test_a_repeated_mistake_is_named_remembered_tried_again_and_gone_with_its_game(driver, library):
    def open_habits():
        driver.app.show_title()
        driver.settle()
        click(driver, "history")
        driver.click("tab:habits")

    for _game in range(2):
        game = from_text(FACING % ("6 32", ", tip a1 5"), library)
        game.play(game.engine.parse("resign"))
        driver.app.play(game).progress.save()
    open_habits()
    driver.settle()
    history = driver.window.scene
    assert driver.has("retry:1")
    click(driver, "retry:0")
    past = driver.window.scene.progress.trial
    stored = mistakes.FORMAT.read(folders.statistics() / "mistakes.json").reviews
    assert past.advice.cost == mistakes.habits(stored)[0].examples[0][1].cost
    assert texts(driver.window.scene.playthrough) == texts(game)[: past.start]
    click(driver, "leave")
    assert driver.window.scene is history

    assert len(stored) == 4
    habit = mistakes.habits(stored)[0]
    assert all(mistake.causes[habit.idea] for _game, mistake in habit.examples)
    driver.app.worker.ask = None  # Nothing is reviewed twice.
    open_habits()
    driver.settle()
    assert driver.has("retry:1")
    for record in save_listing.finished():
        (folders.finished() / record).unlink()
    open_habits()
    driver.settle()
    assert not driver.has("retry:0")
