"""The campaign, codes and the history, through the window."""

import pygame
import pytest
from msgspec.structs import replace

from game import folders
from game.dungeon.descriptor import DUNGEON
from game.dungeon.generator.codes import seed_code
from game.packs.yaml.tree import parse
from game.packs.yaml.writer import to_yaml
from game.playthrough.records import RecordWriter
from game.rules.medals import Medals
from game.scenes.campaign.progress import Progress
from game.storage import save_listing
from game.storage.saved_games import Autosave
from game.storage.statistics.finished_games import FinishedGames
from game.storage.statistics.summary import Seat, Summary
from tests.helpers import new_dungeon, new_tensai, play_randomly
from tests.scenes.staging import from_title
from tests.scenes.typist import press
from tools.screenshots.progress import finish

pytestmark = pytest.mark.usefixtures("said")


def gentler(library):
    """Any game in the campaign's dungeons earns bronze, and none played at random earns silver."""
    keys = [chapter.id for chapter in Progress(DUNGEON, library, ()).chapters]
    pack = {
        section: {key: replace(library.section(section)[key], medals=Medals(-90, 98, 99)) for key in keys}
        for section in ("dungeons", "twists")
    }
    return library.under(parse(to_yaml(pack), "gentler.yaml"), ())


@pytest.fixture
def chapters(driver, library, monkeypatch):
    """As if these medals were shipped; from a pack they would be house rules."""
    gentle = driver.app.library = gentler(library)
    monkeypatch.setattr("game.playthrough.house_rules.shipped_library", lambda: gentle)
    return [chapter.id for chapter in Progress(DUNGEON, library, []).chapters]


def playing(driver):
    return driver.window.scenes[0].playthrough


def won(key):
    return Summary(f"{key}.yaml", "2025-03-09 21:40:00", "dungeon", (Seat("Aki"),), key, medal="bronze")


def test_a_bronze_opens_the_next_dungeon_and_is_remembered(driver, chapters, said):
    from_title(driver, "campaign", f"chapter:{chapters[1]}", "play")
    assert "First win a medal in The Open Gate." in driver.window.scene.text
    for spot in ("ok", f"chapter:{chapters[0]}", "play"):
        driver.click(spot)
    game = playing(driver)
    assert not game.setup.options.missions
    finish(driver, game)
    assert {
        "Bronze medal",
        f"{98 - game.result.scores[0]} more glory for silver",
        "Your first score here",
    } <= said
    driver.click("onward")
    press(driver, "play")
    assert playing(driver).setup.dungeon == chapters[1]
    assert Progress(DUNGEON, driver.app.library, FinishedGames().games).next.id == chapters[1]


def test_a_chapter_is_played_with_its_twist_and_a_new_game_after_it_without(driver, chapters, said):
    driver.app.preferences.change(name="Mei")
    from_title(driver, "campaign", "play")
    game = playing(driver)
    assert (game.setup.twist, game.names, driver.has("twist")) == (True, ["Mei"], True)
    assert {"A Parting Gift", "Start with 2 potions."} <= said
    finish(driver, game)
    for spot in ("new", "start"):
        driver.click(spot)
    setup = playing(driver).setup
    assert (setup.dungeon, setup.twist, driver.has("twist")) == (chapters[0], False, False)


@pytest.mark.parametrize(
    "way", ["dungeon:quick", "dungeon:set-up start", "daily dungeon:play", "campaign play", "dungeon:learn"]
)
def test_every_new_game_has_distinct_faces(driver, way):
    from_title(driver, *way.split())
    assert playing(driver).setup.options.distinct_faces


def test_only_a_first_campaign_game_leaves_the_missions_out(driver, chapters):
    from_title(driver, "campaign", "play")
    assert not playing(driver).setup.options.missions
    driver.app.files.finished.enter(won(chapters[0]))
    from_title(driver, "campaign", "play")
    assert playing(driver).setup.options.missions


def test_a_game_by_house_rules_says_why_it_sets_no_best(driver, library, said):
    driver.app.library = gentler(library)
    from_title(driver, "campaign", "play")
    finish(driver, playing(driver))
    assert any("A game with house rules earns bronze at most" in text for text in said)
    assert "Your first score here" not in said
    from_title(driver, "history")
    driver.settle()
    assert "Played with house rules" in said


def test_the_history_passes_over_a_later_releases_games_and_names_its_bots(driver, said):
    seats = Seat("Aki", won=True), Seat("Deep", "master")
    driver.app.files.finished.enter(replace(won("a"), game="chess"), replace(won("b"), seats=seats))
    from_title(driver, "history")
    driver.settle()
    assert {"Past games (1)", "Aki, Deep (master)"} <= said


def test_the_last_medal_leads_to_the_ending(driver, chapters, said):
    driver.app.files.finished.enter(*map(won, chapters[:-1]))
    from_title(driver, "campaign", "ending")
    assert driver.window.scene.text.startswith("One dungeon still lies")
    for spot in ("ok", "play"):
        driver.click(spot)
    finish(driver, playing(driver))
    driver.click("onward")
    driver.settle()
    assert "Heroes of the Realm" in said


@pytest.mark.parametrize(
    ("lowest", "rank"), [("bronze", "Heroes"), ("silver", "Champions"), ("gold", "Legends")]
)
def test_the_rank_goes_by_the_lowest_medal(driver, chapters, said, lowest, rank):
    games = (replace(won(key), medal="gold" if at else lowest) for at, key in enumerate(chapters))
    driver.app.files.finished.enter(*games)
    from_title(driver, "campaign", "ending")
    driver.settle()
    assert f"{rank} of the Realm" in said


def test_a_game_counts_once_however_often_it_is_undone_and_reopened(driver, library):
    game = new_dungeon(library)
    finish(driver, game)
    driver.click("look")
    for spot in ("undo", "redo"):
        driver.click(spot)
    driver.app.open(save_listing.find(save_listing.finished()[0]))
    driver.settle()
    for spot in ("look", "undo", "redo"):
        driver.click(spot)
    from_title(driver, "history")
    driver.settle()
    assert [it.score for it in FinishedGames().games] == list(game.result.scores)


def test_somebody_elses_record_does_not_count(driver, chapters, write, said):
    game = play_randomly(new_dungeon(driver.app.library, dungeon=chapters[0]))
    driver.post(pygame.DROPFILE, file=str(write(RecordWriter(game).text())))
    driver.settle()
    assert not driver.has("onward")
    assert any("left out of your medals" in text for text in said)
    for spot in ("look", "undo", "redo"):
        driver.click(spot)
    from_title(driver, "history")
    driver.settle()
    assert (len(save_listing.finished()), FinishedGames().games) == (1, [])


def test_a_new_dungeons_code_gives_a_friend_the_same_game(driver):
    from_title(driver, "dungeon:set-up", "generate", "copy", "start")
    ours = playing(driver)
    from_title(driver, "dungeon:set-up", "enter-code", "paste", "ok", "real-dice", "start")
    theirs = playing(driver)
    assert theirs is not ours
    assert (theirs.setup.dungeon, theirs.seed, theirs.setup.options.real_dice) == (
        ours.setup.dungeon,
        ours.seed,
        True,
    )


def test_a_mistyped_code_is_explained_and_can_be_mended(driver, said):
    code = seed_code(5)
    from_title(driver, "dungeon:set-up", "enter-code")
    driver.type(str(code).lower()[:-1])
    driver.key(pygame.K_RETURN)
    assert "A code has 8 letters and digits, not 7" in said
    driver.key(pygame.K_END)
    driver.type(str(code)[-1])
    driver.key(pygame.K_RETURN)
    driver.click("print")
    assert driver.window.scene.dungeons[0].book.setup.dungeon == code.id


def test_the_set_up_follows_packs_that_come_and_go(driver, library):
    from_title(driver, "dungeon:set-up", "all")
    cards = {f"more-{n}": library.section("dungeons")["proving-1"] for n in range(30)}
    shelf = driver.app.pack_manager.folder
    driver.app.pack_manager.use(
        shelf._replace(library=library.under(parse(to_yaml({"dungeons": cards}), "more.yaml"), ()))
    )
    driver.key(pygame.K_END)
    driver.click("dungeon:more-29")
    assert driver.window.scene.setup(0).dungeon == "more-29"
    driver.app.pack_manager.use(shelf)
    driver.click("start")
    assert playing(driver).setup.dungeon == "open-gate"


def test_any_unfinished_game_can_be_resumed_beside_one_that_cannot_be_read(driver, library):
    for seed in range(8):
        Autosave(new_dungeon(library, seed=seed)).save()
    (folders.saves() / "bad.yaml").write_bytes(b"\x00\x01")
    order = save_listing.unfinished()
    bad = order.index(folders.saves() / "bad.yaml")
    from_title(driver, "history")
    if bad >= 7:
        driver.click("page:next")
    driver.settle()
    driver.click(f"why:{bad}")
    assert "bad.yaml, line 1" in driver.window.scene.text
    driver.click("ok")
    del order[bad]
    driver.wheel(-1)
    driver.settle()
    last = driver.lit("resume:")[-1]
    driver.click(last)
    assert driver.window.scene.progress.autosave.name == order[int(last.removeprefix("resume:"))].name


@pytest.mark.parametrize("kind", ["dungeon", "tensai"])
def test_a_past_game_is_replayed_and_reviewed_and_both_lead_back(driver, library, kind):
    game = (
        new_dungeon(library) if kind == "dungeon" else new_tensai(library, [("d6", "d8")] * 2, beat_limit=2)
    )
    autosave = Autosave(play_randomly(game))
    autosave.save()
    from_title(driver, "history")
    driver.settle()
    history = driver.window.scene
    press(driver, "replay:0")
    driver.key(pygame.K_END)
    assert driver.window.scene.position == game.position
    driver.key(pygame.K_ESCAPE)
    driver.click("review:0")
    assert type(driver.window.scene).__name__ == "ReviewScene"
    driver.key(pygame.K_ESCAPE)
    autosave.path.unlink()
    driver.click("replay:0")
    assert (driver.window.scenes[0], driver.window.scene.title) == (history, "The record is gone")


def test_the_statistics_of_a_single_game_of_no_glory_are_drawn(driver, said):
    driver.app.files.finished.enter(won("open-gate"))
    from_title(driver, "history", "tab:statistics")
    assert {"one solo game", "not met yet"} <= said
    assert not any(text.startswith("mean of the last") for text in said)
