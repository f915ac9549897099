"""What packs add is played from Yours, and lengthens nothing."""

import shutil

import pygame
import pytest
from msgspec.structs import replace

from game.dungeon.descriptor import DUNGEON
from game.packs.yaml.tree import parse
from game.packs.yaml.writer import to_yaml
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.scenes.cabinet.earning import goals
from game.scenes.campaign.progress import Progress
from game.storage.packs.pack_folder import load_pack_folder
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import scenario_setup
from tests.helpers import AKI, SAMPLES, play_randomly
from tests.scenes.staging import from_title
from tests.scenes.typist import press
from tools.driver import Driver
from tools.screenshots import campaigns, progress
from tools.screenshots.puzzles import solve
from tools.screenshots.yours import CLUB

pytestmark = pytest.mark.usefixtures("said")


@pytest.fixture
def club(driver):
    driver.app.library = load_library([CLUB])
    return driver


def prizes(driver):
    return {it.id: it.prize for it in driver.window.scene.offers if it.prize}


def towards_dice(driver):
    reached = goals(driver.app, driver.app.files.finished.games)
    return [reached[finish].so_far.reached for finish in ("marble", "stone", "glass")]


def test_an_empty_page_says_what_to_do_and_fills_when_a_pack_is_dropped(driver, said):
    from_title(driver, "tensai:yours")
    assert {"Make something", "Add a friend's pack"} <= said and driver.has("set-up")
    driver.drop(CLUB)
    driver.key(pygame.K_ESCAPE)
    assert driver.lit("scenarios:", "fields:") == ["scenarios:last-orders", "fields:pub-table"]


def test_a_battle_is_open_at_once_and_can_be_continued(club, said):
    from_title(club, "tensai:yours")
    assert {"0 of 12 won", "0 of 66 solved", "4 to play", "Last Orders"} <= said
    assert not {"0 of 13 won", "0 of 68 solved"} & said
    press(club, "scenarios:last-orders")
    club.settle()
    game = club.window.scenes[0].playthrough
    assert game.setup.scenario == "last-orders"
    club.window.scenes[0].play(game.draw())
    from_title(club, "tensai:yours", "scenarios:last-orders", "continue")
    assert club.window.scenes[0].playthrough.seed == game.seed


def test_a_battles_result_leads_back_to_its_stars_which_earn_no_dice(club):
    battle = club.app.library.section("scenarios")["last-orders"]
    brief = replace(battle, options=replace(battle.options, beat_limit=2), dice=(*battle.dice, "d6"))
    library = club.app.library = club.app.library.with_definitions({"scenarios": {"last-orders": brief}})
    setup = scenario_setup(library, AKI, "last-orders")
    games = (play_randomly(Playthrough(TENSAI, setup, library, seed)) for seed in range(20))
    campaigns.finish(club, next(game for game in games if game.result.winners == (0,)))
    club.click("onward")
    assert (list(prizes(club)), towards_dice(club)) == (["scenarios:last-orders"], [0, 0, 0])


def test_a_dungeons_result_leads_back_to_its_medal_which_earns_no_dice(club):
    from_title(club, "dungeon:yours", "dungeons:beer-cellar")
    progress.finish(club, club.window.scenes[0].playthrough)
    club.click("onward")
    assert (prizes(club), towards_dice(club)) == ({"dungeons:beer-cellar": "medal-bronze"}, [0, 0, 0])


def test_puzzles_lead_from_one_to_the_next_and_back(club):
    from_title(club, "tensai:yours", "puzzles:lower-blow")
    for key in ("lower-blow", "low-blow"):
        assert club.window.scene.id == key
        solve(club)
        club.click("next")
    assert (list(prizes(club).values()), towards_dice(club)) == (["star", "star"], [0, 0, 0])


def test_a_field_opens_the_set_up_with_it(club):
    from_title(club, "tensai:yours", "fields:pub-table", "start")
    assert club.window.scenes[0].playthrough.setup.options.field == "pub-table"


def test_a_replaced_chapter_keeps_its_place_and_is_open_under_yours(driver, library):
    last = Progress(TENSAI, library, ()).chapters[-1].id
    pack = {"scenarios": {last: replace(library.section("scenarios")[last], name="Ours")}}
    driver.app.library = library.under(parse(to_yaml(pack), "ours.yaml"), ())
    chapters = Progress(TENSAI, driver.app.library, ()).chapters
    assert (len(chapters), chapters[-1].title, chapters[-1].open) == (12, "Ours", False)
    from_title(driver, "tensai:yours", f"scenarios:{last}")
    assert driver.window.scenes[0].playthrough.setup.scenario == last


def test_what_was_won_on_packs_with_the_release_stays_and_still_earns_dice(home):
    shutil.copytree(
        SAMPLES / "home-with-pack-prizes", home, dirs_exist_ok=True, copy_function=shutil.copyfile
    )
    driver = Driver(load_pack_folder().library)
    from_title(driver, "dungeon:yours")
    driver.wait(1)
    assert prizes(driver) == {"dungeons:beer-cellar": "medal-bronze"}
    from_title(driver, "tensai:yours")
    assert prizes(driver) == {"scenarios:last-orders": "stars-3", "puzzles:low-blow": "star"}
    assert towards_dice(driver) == [1, 3, 1]
    assert len(Progress(DUNGEON, driver.app.library, driver.app.files.finished.games).chapters) == 12
    driver.close()
