"""The screenshots of the daily page, the player's name and the comparisons."""

import random
from collections.abc import Iterator
from datetime import date

from game.dungeon.generator.codes import daily_code
from game.dungeon.statistics import score_lines
from game.scenes.daily import played_days
from game.scenes.daily.game_interface import dailies
from game.scenes.daily.streaks import DAY
from game.scenes.daily.targets import LEVELS, Finish, Targets, key_of, load_targets
from game.storage.statistics.summary import Seat, Summary
from game.tensai.daily import battle_of
from tools.driver import Driver
from tools.screenshots.progress import finish, played_at_random


def dungeon_on(day: date, score: int, played: date | None = None) -> Summary:
    """An invented result of a day's dungeon."""
    code, seats = daily_code(day), (Seat("Aki", None, score, True),)
    return Summary(
        f"d-{day}-{score}.yaml", f"{played or day} 20:00:00", "dungeon", seats, code.id, seed=code.seed
    )


def battle_on(day: date, ours: int, theirs: int) -> Summary:
    seats = Seat("Aki", None, ours, ours > theirs), Seat("Blue", "normal", theirs, theirs > ours)
    army, seed = battle_of(day).army, dailies()["tensai"].seed(day)
    return Summary(f"t-{day}.yaml", f"{day} 20:20:00", "tensai", seats, army, seed=seed)


def know_targets(driver: Driver, day: date) -> None:
    """Invented ones, which spare the wait for the bots."""
    targets = load_targets(driver.app.files)
    dungeon, battle = (dailies()[game].code(day) for game in ("dungeon", "tensai"))
    glory = Finish((48,)), Finish((80,)), Finish((112,))
    dice = Finish((2, 6), (1,)), Finish((5, 4)), Finish((6, 3))
    known = {
        key_of(code, level): finish
        for code, finishes in ((dungeon, glory), (battle, dice))
        for level, finish in zip(LEVELS, finishes, strict=True)
    }
    targets.change(lambda it: Targets(codes=it.codes | known))


def daily(driver: Driver) -> Iterator[str]:
    today = played_days.today()
    for back in range(16):
        know_targets(driver, today - back * DAY)
    driver.app.show_title()
    driver.wait()
    driver.click("person")
    driver.type("Aki")
    yield "name"
    for spot in ("ok", "daily"):
        driver.click(spot)
    yield "daily-new"
    games = [dungeon_on(today - back * DAY, 84 + 15 * back) for back in (0, 1, 2, 3, 4, 8, 9, 15)]
    games += [battle_on(today - back * DAY, 7 - 2 * back, 3) for back in (0, 1, 3, 9)]
    driver.app.files.finished.enter(*games, dungeon_on(today - 6 * DAY, 70, today))
    yield "daily"
    driver.click("enter-code")
    driver.type("1BCD-FGHJ")
    driver.click("ok")
    yield "daily-code"
    for spot in ("cancel", "enter-code"):
        driver.click(spot)
    driver.type(dailies()["tensai"].code(today - 2 * DAY))
    driver.click("ok")
    driver.hover("dungeon:copy")
    driver.wait(1)
    yield "daily-earlier"
    driver.click("back")
    yield "title-streak"
    for game in dailies():
        playthrough = dailies()[game].start(driver.app, today - 5 * DAY)
        if game == "dungeon":
            played_at_random(playthrough, 50)
        driver.app.play(playthrough)
        driver.settle()
        driver.hover("daily-stars")
        yield f"daily-{game}"
    driver.app.show_title()
    yield "title-continue"
    driver.click("delete")
    yield "title-deleted"
    for spot in ("undo", "history"):
        driver.click(spot)
    driver.settle()
    driver.click("delete:0")
    yield "history-deleted"
    finish(driver, dailies()["dungeon"].start(driver.app, today))
    yield "final-daily"
    driver.app.play(dailies()["tensai"].start(driver.app, today))
    driver.settle()
    for spot in ("menu", "resign", "yes"):
        driver.click(spot)
    yield "result-daily"


def comparison(driver: Driver) -> Iterator[str]:
    chance, games = random.Random(3), []

    def seat(name: str) -> Seat:
        lines = {
            it.id: round(it.experts * chance.uniform(0.4, 1.1) - chance.random()) for it in score_lines()
        }
        return Seat(name, None, sum(lines.values()), False, lines)

    for n in range(14):
        seats = tuple(map(seat, ("Aki", "Ben", "Chiyo")[: 1 + n % 3]))
        played = f"2025-05-{n + 1:02} 20:00:00"
        games.append(Summary(f"table-{n}.yaml", played, "dungeon", seats, "open-gate", standard=not n % 3))
    driver.app.files.finished.enter(*games)
    driver.app.preferences.change(name="Aki")
    driver.app.show_title()
    driver.wait()
    for spot in ("history", "tab:comparison"):
        driver.click(spot)
    yield "history-comparison"
    driver.click("tab:statistics")
    yield "history-person"
