"""The daily page, through the window."""

import shutil
import threading
import time
import zlib
from datetime import date, datetime
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from msgspec.structs import replace

from game import folders
from game.bots.bot_turns import next_moves, play_out
from game.dungeon.generator.codes import daily_code
from game.dungeon.generator.game_from_code import coded_game
from game.dungeon.rules.setup import TABLE_OPTIONS
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import RecordWriter
from game.rules.players import Player
from game.scenes.daily import calendar, played_days, streaks, wording
from game.scenes.daily.bot_results import BotResults, bots_result
from game.scenes.daily.game_interface import dailies
from game.scenes.daily.played_days import PlayedDays
from game.scenes.daily.streaks import DAY
from game.scenes.daily.targets import LEVELS, Finish, key_of, load_targets
from game.storage import save_listing
from game.storage.statistics.summary import summarise
from game.tensai.rules.moves import Resign
from game.words import figure
from tests.helpers import from_text
from tests.scenes.drawn import watching
from tests.scenes.typist import press
from tools.screenshots.daily import battle_on, dungeon_on, know_targets
from tools.screenshots.progress import finish

TODAY = date(2030, 1, 7)  # a Monday, whose battle is the shortest


@pytest.fixture(autouse=True)
def clock(monkeypatch, said):
    def put(day):
        monkeypatch.setattr(played_days, "today", lambda: day)

    put(TODAY)
    return put


@pytest.fixture
def page(driver):
    """Opens the page with these games finished, and with no wait for the expert."""

    def show(*games):
        for day in streaks.near(TODAY):
            know_targets(driver, day)
        driver.app.files.finished.enter(*games)
        driver.app.show_title()
        driver.wait()
        driver.click("daily")
        return driver.window.scene

    return show


def playing(driver):
    return driver.window.scenes[0].playthrough


def test_the_target_is_the_experts_game_on_the_same_dice_and_is_kept(driver, said):
    driver.click("daily")
    assert "is playing it now…" in said
    driver.settle()
    code = daily_code(TODAY)
    [glory] = play_out(coded_game(code, [Player(name="A", bot="expert")], TABLE_OPTIONS)).scores
    kept = load_targets(driver.app.files).value.codes
    assert (kept[str(code)], len(kept["TEN-20300107"].scores)) == (Finish((glory,)), 2)
    for level in ("easy", "normal"):
        [less] = play_out(coded_game(code, [Player(name="A", bot=level)], TABLE_OPTIONS)).scores
        assert (kept[f"{code}/{level}"], figure(less) in said) == (Finish((less,)), True)
    driver.click("back")
    said.clear()
    driver.click("daily")
    assert (f"{glory} glory" in said, "is playing it now…" in said) == (True, False)


def test_the_calendar_gets_the_star_of_a_day_that_was_left_before_the_expert_finished(driver, page):
    earlier = TODAY - 3 * DAY
    page(dungeon_on(earlier, 500))
    driver.settle()
    canvas = driver.window.canvas
    with watching(canvas) as seen:
        driver.window.scene.draw(canvas)
    [cell] = (it for it in seen if it.box == driver.spot(f"day:{earlier}").box)
    assert (driver.window.scene.day, cell.pictures) == (TODAY, ("star",))
    known = load_targets(driver.app.files).value.codes
    assert dailies()["tensai"].code(earlier) not in known  # A game that nobody played is not worked out.


def test_a_dungeon_is_resumed_finished_compared_and_then_known(driver, page, said):
    page()
    press(driver, "dungeon:play")
    driver.settle()
    game, (save,) = playing(driver), save_listing.unfinished()
    assert (game.setup.dungeon, game.helped) == (daily_code(TODAY).id, set())
    page()
    assert "under way" in said
    driver.click("dungeon:play")
    assert driver.window.scene.progress.autosave.name == save.name
    finish(driver, game := playing(driver), save)
    assert stars_lit(driver, "daily-stars") == [game.result.scores[0] >= it for it in (48, 80, 112)]
    driver.click("copy")
    assert pygame.scrap.get_text() == str(daily_code(TODAY))
    driver.click("daily")
    assert f"{112 - game.result.scores[0]} short of the expert" in said
    driver.click("dungeon:play")
    assert (playing(driver).seed, playing(driver).helped) == (game.seed, {"retry"})
    driver.app.show_title()
    driver.wait()
    for spot in ("history", "tab:past"):
        driver.click(spot)
    assert f"Daily dungeon · {daily_code(TODAY)}" in said


def test_the_same_dice_again_in_a_battle_is_the_same_position(driver, page, said):
    page()
    driver.click("tensai:play")
    game = playing(driver)
    placed = list(game.moves())[:10]
    driver.settle()
    driver.window.scene.play(Resign())
    driver.settle()
    driver.click("again")
    assert (list(playing(driver).moves())[:10], playing(driver).helped) == (placed, {"retry"})
    page()
    assert "The expert did better" in said
    assert len(PlayedDays(driver.app.files.finished.games).tries("tensai", TODAY)) == 1


def test_a_weeks_battles_never_change(driver):
    games = [dailies()["tensai"].start(driver.app, TODAY + n * DAY) for n in range(7)]
    assert zlib.crc32(" ".join(str(move) for game in games for move in game.moves()).encode()) == 3748397153


def test_a_battle_with_a_days_seed_counts_only_with_the_days_army_opponent_and_rules():
    true = battle_on(TODAY, 6, 3)
    person, bot = true.seats
    others = [
        replace(true, id="battle"),
        replace(true, seats=(person, replace(bot, bot="easy"))),
        replace(true, marks=("house-rules",)),
        replace(true, seed=10**20),
    ]
    assert PlayedDays([*others, true]).tries("tensai", TODAY) == [true]


def test_each_days_battle_counts_even_when_resumed_under_a_pack_that_replaces_its_army(driver, write):
    armies = ", ".join(
        f"{key}: {{replaces: true, name: Mine, dice: [d4, d4]}}" for key in ("skirmish", "scuffle", "battle")
    )
    library = load_library([write(f"format: 1\narmies: {{{armies}}}")])
    for day in (TODAY - back * DAY for back in range(7)):
        resumed = from_text(RecordWriter(dailies()["tensai"].start(driver.app, day)).text(), library)
        assert played_days.day_of(summarise(resumed, "", datetime(2030, 1, 7))) == day


def test_only_an_unaided_game_earns_a_star(driver, page, said):
    page(replace(dungeon_on(TODAY, 130), marks=("hint",)), battle_on(TODAY, 6, 3))
    assert {"Ahead of the expert, with help", "You equalled the expert!"} <= said
    assert "You beat the expert!" not in said
    page(dungeon_on(TODAY, 113))
    assert {"You beat the expert!", "113 glory"} <= said


LOST, DREW, WON_BY_1, WON_BY_3 = Finish((4, 6), (1,)), Finish((5, 5), (0, 1)), Finish((5, 4)), Finish((6, 3))


def ending(finish):
    """Today's game, with this result."""
    if finish.solo:
        return dungeon_on(TODAY, finish.scores[0])
    game = battle_on(TODAY, *finish.scores)
    seats = (replace(seat, won=at in finish.winners) for at, seat in enumerate(game.seats))
    return replace(game, seats=tuple(seats))


@pytest.mark.parametrize(
    ("target", "aim", "enough", "too_little"),
    [
        (Finish((112,)), "112", Finish((112,)), Finish((111,))),
        (Finish((-2,)), "−2", Finish((-2,)), Finish((-3,))),
        (WON_BY_3, "Win by 3", Finish((9, 6)), Finish((3, 1))),
        (WON_BY_1, "Win", Finish((4, 4)), DREW),
        (DREW, "Draw", DREW, LOST),
        (LOST, "Draw", DREW, Finish((10, 2), (1,))),
    ],
)
def test_the_aim_names_the_least_that_earns_a_star(target, aim, enough, too_little):
    assert wording.need(target) == aim
    assert [played_days.earns_star(ending(it), target) for it in (enough, too_little)] == [True, False]


@pytest.mark.parametrize(
    ("ours", "target", "verdict", "line"),
    [
        (Finish((10, 10), (1,)), LOST, "The expert lost too", "□□□□□□□□□□ Aki: Lost"),
        (Finish((10, 10), (1,)), DREW, "The expert did better", "□□□□□□□□□□ Aki: Lost"),
        (DREW, LOST, "You beat the expert!", "■■■■■■■■■■ Aki: Drew, 5 dice left to 5 ★★★"),
        (DREW, DREW, "You equalled the expert!", "■■■■■■■■■■ Aki: Drew, 5 dice left to 5 ★★★"),
        (DREW, WON_BY_1, "The expert did better", "■■■■■□□□□□ Aki: Drew, 5 dice left to 5"),
        (Finish((3, 1)), WON_BY_3, "1 short of the expert", "■■■■■■■□□□ Aki: Won, 3 dice left to 1"),
        (Finish((112,)), Finish((112,)), "You equalled the expert!", "■■■■■■■■■■ Aki: 112 glory ★★★"),
    ],
)
def test_the_verdict_the_calendar_and_the_lines_for_a_friend_agree(
    driver, said, ours, target, verdict, line, monkeypatch
):
    game, stamps = ending(ours), []
    know_targets(driver, TODAY)
    code = dailies()[game.game].code(TODAY)
    all_alike = {key_of(code, level): target for level in LEVELS}
    load_targets(driver.app.files).change(lambda it: replace(it, codes=it.codes | all_alike))
    driver.app.files.finished.enter(game)
    monkeypatch.setattr(calendar, "_day", lambda *args: stamps.extend(args[-1]) or [])
    driver.click("daily")
    driver.click(f"{game.game}:copy")
    assert verdict in said
    assert pygame.scrap.get_text().splitlines()[1] == line
    assert {stamp.starred for stamp in stamps} == {line.endswith("★")}


@pytest.mark.parametrize("kind", ["dungeon", "tensai"])
def test_a_person_who_makes_the_experts_moves_earns_the_star(driver, kind):
    game = dailies()[kind].start(driver.app, TODAY)
    result = bots_result(game, game.seed, "expert")
    players = tuple(replace(it, bot=it.bot or "expert") for it in game.setup.players)
    experts = Playthrough(game.kind, replace(game.setup, players=players), game.library, game.seed)
    experts.play(*game.moves())
    play_out(experts)
    while not game.result:
        if game.turn is None:
            game.play(game.draw())
        elif game.is_person(game.turn):
            game.play(experts.steps[len(game.steps)].move)
        else:
            next_moves(game)
    summary = summarise(game, "", datetime(2030, 1, 7))
    assert played_days.day_of(summary) == TODAY
    assert played_days.earns_star(summary, Finish(result.scores, result.winners))


def test_the_lines_for_a_friend_lead_to_the_same_day_from_another_time_zone(driver, page, clock):
    page(dungeon_on(TODAY - DAY, 60), dungeon_on(TODAY, 84))
    driver.click("dungeon:copy")
    assert pygame.scrap.get_text().splitlines() == [
        "Ink & Dice · Daily dungeon · 7 January 2030",
        "■■■■■■■□□□ Aki: 84 glory ★★",
        "■■■■■■■■■■ Expert: 112 glory",
        "2-day streak",
        f"Code: {daily_code(TODAY)}",
    ]
    clock(TODAY - DAY)
    friends = page()
    assert friends.day == TODAY - DAY
    for spot in ("enter-code", "paste", "ok"):
        driver.click(spot)
    assert friends.day == TODAY


def test_a_code_of_no_day_is_explained_and_can_be_mended(driver, page, said):
    shown = page()
    driver.click("enter-code")
    driver.type("ten 2o30010")
    driver.key(pygame.K_RETURN)
    assert any(text.startswith("No day has this code") for text in said)
    driver.key(pygame.K_END)
    driver.type("6")
    driver.key(pygame.K_RETURN)
    assert shown.day == TODAY - DAY


def test_earlier_days_can_be_played_and_later_ones_cannot(driver, page):
    know_targets(driver, eve := date(2029, 12, 31))
    page()
    assert driver.lit("day:")[-1] == f"day:{TODAY}"
    driver.key(pygame.K_PAGEUP)
    press(driver, f"day:{eve}")
    driver.click("dungeon:play")
    assert playing(driver).setup.dungeon == daily_code(eve).id


def test_the_page_turns_at_midnight(driver, page, clock):
    shown = page()
    clock(TODAY + DAY)
    driver.wait()
    assert shown.day == TODAY + DAY


@pytest.mark.parametrize(("moved", "streak"), [(0, 3), (1, 3), (-1, 3), (2, 0), (-9000, 0)])
def test_a_streak_outlasts_a_change_of_day_either_way(moved, streak):
    games = [dungeon_on(TODAY - 2 * DAY, 50), battle_on(TODAY - DAY, 0, 5), dungeon_on(TODAY, 50)]
    kept = PlayedDays(games).kept
    assert (streaks.streak(kept, TODAY + moved * DAY), streaks.longest(kept)) == (streak, 3)


def test_yesterday_can_be_made_up_but_not_the_day_before():
    games = [dungeon_on(TODAY - back * DAY, 50, played=TODAY) for back in range(3)]
    assert PlayedDays(games).kept == {TODAY, TODAY - DAY}


def test_a_daily_dungeon_of_an_earlier_release_counts_and_an_impossible_date_does_no_harm():
    old = replace(dungeon_on(TODAY, 50), seed=None)
    odd = [replace(old, played=f"{day} 00:00:00") for day in ("2030-13-45", "9999-12-31", "0001-01-01")]
    assert PlayedDays([old, *odd]).kept == {TODAY}


def test_damaged_targets_are_told_of_and_the_page_still_opens(driver, page):
    page()
    (folders.statistics() / "targets.json").write_text('{"codes": {"x": {"scores": []}}}')
    driver.click("back")
    driver.click("daily")
    driver.wait()
    assert "targets.json" in driver.window.scene.text
    driver.click("ok")
    assert driver.has("tensai:play")


def stars_lit(driver, id):
    box = driver.spot(id).box
    with watching(driver.window.canvas) as seen:
        driver.window.scene.draw(driver.window.canvas)
    drawn = (it for ground in seen for it in ground.labels or [ground] if box.contains(it.box.centre))
    return [
        it.alpha * part.opacity == 1
        for it in drawn
        for part in it.parts
        if getattr(part, "name", "") == "star"
    ]


def test_the_page_shows_the_stars_of_the_best_unaided_game(driver, page):
    page(dungeon_on(TODAY, 80), replace(dungeon_on(TODAY, 130), marks=("hint",)), battle_on(TODAY, 1, 5))
    assert stars_lit(driver, "dungeon:stars") == [True, True, False]
    assert stars_lit(driver, "tensai:stars") == [False] * 3


def test_the_last_releases_targets_stay_and_the_others_come_without_a_worker(driver, clock, monkeypatch):
    sample = Path(__file__).parents[2] / "samples/home-with-drafts/statistics"
    shutil.copytree(sample, folders.statistics(), dirs_exist_ok=True, copy_function=shutil.copyfile)
    threads, day = set(), date(2026, 12, 31)

    def no_pool():
        raise OSError

    def played(game):
        threads.add(threading.current_thread())
        return SimpleNamespace(scores=(7,), winners=(0,))

    monkeypatch.setattr("game.bots.worker._new_pool", no_pool)
    monkeypatch.setattr("game.scenes.daily.bot_results.play_out", played)
    results, limit = BotResults(driver.app), time.monotonic() + 30
    while not all(results.of("dungeon", day).values()) and time.monotonic() < limit:
        results.update()
        time.sleep(0.001)
    assert [it.scores for it in results.of("dungeon", day).values()] == [(7,), (7,), (112,)]
    assert threading.current_thread() not in threads


def test_a_deleted_daily_game_makes_the_next_a_second_try(driver, page):
    page()
    driver.click("dungeon:play")
    driver.settle()
    driver.app.files.games.delete(*save_listing.unfinished())
    page()
    driver.click("dungeon:play")
    assert playing(driver).helped == {"retry"}


def test_the_next_target_stands_beside_the_total_and_help_takes_the_stars(driver, page, said):
    page()
    load_targets(driver.app.files).change(lambda it: it.with_one(f"{daily_code(TODAY)}/easy", Finish((-50,))))
    driver.click("dungeon:play")
    driver.settle()
    assert (stars_lit(driver, "daily-stars"), "Goal 80" in said) == ([True, False, False], True)
    playing(driver).helped.add("hint")
    assert stars_lit(driver, "daily-stars") == [False] * 3


def test_stars_that_take_the_same_result_say_so_once(driver, page, said):
    page()
    driver.click("back")
    for level in LEVELS:
        key = key_of(dailies()["tensai"].code(TODAY), level)
        load_targets(driver.app.files).change(lambda it, key=key: it.with_one(key, Finish((10, 7))))
    driver.click("daily")
    assert "Win by 3 for all three stars" in said
    assert stars_lit(driver, "tensai:stars") == [False] * 3
