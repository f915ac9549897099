"""The screenshots of an evening on paper, with a full table of long names."""

from collections.abc import Iterator

import pygame

from game.dungeon.on_paper.evening import Counts, Evening, EveningStep
from game.dungeon.on_paper.in_progress import EveningInProgress
from game.dungeon.on_paper.table.screen import PaperTable
from tools.driver import Driver

NAMES = (
    "Aki",
    "Bartholomew Featherstone",
    "Chiyo",
    "長谷川ひなたのお父さん",
    "Emma",
    "Wilhelmina Montgomery",
    "Go",
    "Hana",
)


def on_paper(driver: Driver) -> Iterator[str]:
    evening = EveningInProgress(
        Evening(dungeon="open-gate", seed=7, step=EveningStep("deal")), driver.app.library
    )
    for name in NAMES:
        evening.add(name)
    driver.window.show(PaperTable(driver.app, evening))
    driver.settle()
    for spot in ("card:1", "card:4", "next", "card:2"):
        driver.click(spot)
    yield "on-paper-deal"
    for spot in ("seat:7", "next"):
        driver.click(spot)
    yield "on-paper-start"
    for claims in (("gems:", 0, 1), ("missions:", 1, 3, 4), ("gems:", 2, 5)):
        driver.click("throw")
        driver.settle()
        driver.click(driver.lit(claims[0])[claims[1]])
        for seat in claims[2:]:
            driver.click(f"seat:{seat}")
        if claims[0] == "missions:":
            yield "on-paper-claim"
        driver.click("done")
    yield "on-paper-round"
    driver.click("rounds")
    yield "on-paper-rolls"
    for spot in ("done", "menu"):
        driver.click(spot)
    yield "on-paper-menu"
    for spot in ("back", "next"):
        driver.click(spot)
    for strength in ("13", "17", "", "9", "7", "17", "14", "11"):
        for digit in strength:
            driver.key(ord(digit))
        if strength == "14":
            yield "on-paper-strengths"
        driver.key(pygame.K_RETURN)
    yield "on-paper-fight"
    for seat in evening.present:
        levels = dict.fromkeys(evening.book.heroes, 2 + seat % 4)
        evening.edit(seat, counts=Counts(levels, gems=8 - seat, minions=3 + seat, damage=seat))
    evening.change(step=EveningStep("podium"))
    driver.window.show(PaperTable(driver.app, evening))
    yield "on-paper-podium"


def names_and_counts(driver: Driver) -> Iterator[str]:
    driver.app.show_title()
    driver.settle()
    driver.click("dungeon:set-up")
    yield "on-paper-set-up"
    driver.click("on-paper")
    driver.settle()
    for name in NAMES[:6]:
        driver.type(name)
        driver.key(pygame.K_RETURN)
    yield "on-paper-names"
    for spot in ("add", "add", "deals", "done"):
        driver.click(spot)
    table = driver.window.scenes[0]
    assert isinstance(table, PaperTable)
    table.evening.change(step=EveningStep("scores"))
    driver.window.show(PaperTable(driver.app, table.evening))
    driver.settle()
    for name, digits in (("damage", "453721000002611"), ("cards", "170")):
        for digit in digits:
            driver.key(ord(digit))
        yield f"on-paper-counts-{name}"
    for spot in ("answer:3", "answer:16", "sheet:7", "next"):
        driver.click(spot)
    yield "on-paper-doubts"
    driver.click("anyway")
    driver.app.show_title()
    driver.settle()
    driver.click("history")
    driver.click("tab:paper")
    driver.wait(2)
    yield "on-paper-history"
