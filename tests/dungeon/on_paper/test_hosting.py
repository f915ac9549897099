"""Beginning an evening, entering its sheets, and finding it again."""

import pygame
import pytest

from game import folders
from game.dungeon.on_paper.counts import CountsPage
from game.dungeon.on_paper.evening import Counts, EveningStep
from game.dungeon.on_paper.files import keep_saved, read_evening
from game.dungeon.rules.score import standing
from game.packs.files import read_tree
from game.packs.problems import BadFile
from game.playthrough.library import shipped_library
from game.storage import save_listing
from game.storage.saved_games import SavedGames
from game.storage.write_queue import WriteQueue
from tests.helpers import SAMPLES

SAMPLE = SAMPLES / "evening-format-1.yaml"
pytestmark = pytest.mark.usefixtures("unpainted")


def hosted(driver):
    return driver.window.scenes[0].evening


def keys(driver, text):
    for key in text:
        driver.key(pygame.K_RETURN if key == "\n" else ord(key), unicode=key)
    driver.wait()


def test_names_are_typed_one_after_another_and_the_evening_continues_from_the_title(driver):
    driver.click("dungeon:set-up")
    driver.click("on-paper")
    driver.wait()
    for name in ("Aki", "no: [1", "花子"):
        driver.type(name)
        keys(driver, "\n")
    driver.click("remove:0")
    driver.click("deals")
    driver.click("done")
    before = hosted(driver).evening
    assert ([guest.name for guest in before.guests], before.step) == (
        ["no: [1", "花子"],
        EveningStep("round", 1),
    )
    driver.app.show_title()
    driver.wait()
    driver.click("continue")
    assert hosted(driver).evening == before


def test_a_sheet_is_typed_and_a_doubt_does_not_keep_the_podium_away(driver):
    driver.drop(SAMPLE)
    driver.settle()
    evening = hosted(driver)
    evening.edit(0, counts=Counts(), power=None, objective=None)
    driver.click("undo")
    driver.wait()
    assert isinstance(driver.window.scene, CountsPage)
    keys(driver, "45\n37" + "21000002" + "3\n" + "11" + "5" + "0" + "12")
    guest = evening.guests[0]
    assert list(guest.counts.levels.values()) == [4, 5, 3, 7]
    assert list(guest.counts.halves.values()) == [2, 1, 0, 0, 0, 0, 0, 2]
    assert (guest.counts.gems, guest.counts.minions, guest.counts.damage) == (3, 11, 5)
    assert (guest.power, guest.objective) == (guest.deal.powers[0], guest.deal.objectives[1])
    driver.click("sheet:2")
    keys(driver, "\n")
    driver.click("anyway")
    assert evening.step == EveningStep("podium")


def test_a_finished_evening_is_in_the_history_and_counts_for_nothing(driver):
    driver.drop(SAMPLE)
    driver.settle()
    hosted(driver).edit(0, name="Kai")
    driver.app.show_title()
    driver.wait()
    assert not driver.has("continue")
    driver.click("history")
    driver.wait(2)
    assert not driver.app.files.finished.games
    (path,) = save_listing.finished_on_paper()
    driver.click("delete:0")
    assert not path.exists()
    driver.click("restore:0")
    assert path.exists()
    driver.click("resume:0")
    assert (hosted(driver).name(0), hosted(driver).step) == ("Kai", EveningStep("podium"))


def test_the_sample_opens_whole_without_its_pack():
    evening = read_evening(read_tree(SAMPLE), shipped_library())
    assert tuple(standing(evening.book, evening.final_position())) == ((1,), (5, 23, 16))


def test_two_windows_keep_both_their_evenings_and_a_damaged_save_is_mended(driver, library):
    first = read_evening(read_tree(SAMPLE), library)
    keep_saved(first, WriteQueue())
    first.back()
    (path,) = save_listing.unfinished()
    second, file = SavedGames(WriteQueue()).read_with(path, lambda it: read_evening(read_tree(it), library))
    keep_saved(second, WriteQueue(), file)
    first.edit(0, name="First")
    second.edit(0, name="Second")
    assert len(list(folders.saves().glob("*.yaml"))) == 2
    path.write_bytes(path.read_bytes()[:200])
    driver.app.resume(path)
    assert hosted(driver).name(0) == "First"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("damage: ", "damage: 99999", "too large"),
        ("kind: podium", "kind: boss", "no such step"),
        ("  dungeon: proving-1", "  dungeon: nowhere", "nowhere"),
        ("    power: ", "    power: x", "unknown"),
        ("rolls: {}", "rolls: {1: [1, 2]}", "cannot show"),
        ("rolls: {}", "rolls: {1: [1, 2, 3, 4, 5, 6]}", "cannot show"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(write, library, old, new, cause):
    with pytest.raises(BadFile, match=cause):
        read_evening(read_tree(write(SAMPLE.read_text("utf-8").replace(old, new, 1))), library)


@pytest.mark.parametrize(
    ("call", "status", "cause"),
    [
        (("replay", SAMPLE), 1, "played on paper"),
        (("review", SAMPLE), 1, "played on paper"),
        (("play", "tensai", "--on-paper"), 2, "--on-paper is for dungeon"),
        (("play", "dungeon", "--on-paper", "--players", "human,easy"), 2, "takes no --players"),
    ],
)
def test_the_command_line_says_what_it_cannot_do(inkdice, call, status, cause):
    ran = inkdice(*call)
    assert ran.status == status
    assert cause in ran.err
