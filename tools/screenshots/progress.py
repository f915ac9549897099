"""The screenshots of the campaign, the codes and the history."""

import datetime
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from game import folders
from game.bots.bot_turns import play_out
from game.dungeon.descriptor import DUNGEON
from game.dungeon.generator.codes import seed_code
from game.dungeon.new_game import dungeon_setup
from game.dungeon.rules.setup import Options
from game.dungeon.setup import codes
from game.packs.library import Library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.medals import medal_for
from game.rules.players import Player
from game.rules.setups import ResultTag
from game.scenes.campaign.progress import Progress
from game.scenes.play.screen import PlayScreen
from game.storage.saved_games import Autosave
from game.storage.statistics.summary import Seat, Summary
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from game.tensai.table.emblems import side_names
from tools.driver import Driver

_RIVALS: tuple[Literal["easy", "normal"], ...] = ("easy", "normal")
_AKI = Player(name="Aki")


def past_games(driver: Driver, chapters: int, count: int, day: int = 0) -> None:
    """Invented results, with a medal in each of so many of the campaign's dungeons."""
    library, chance, games = driver.app.library, random.Random(chapters), []
    won = Progress(DUNGEON, library, ()).chapters[:chapters]
    for n in range(count):
        chapter = won[n * len(won) // count]
        played = str(datetime.datetime(2025, 3, 1, 20) + datetime.timedelta(days=day + n, minutes=7 * n))
        card = library.section("dungeons")[chapter.id]
        record, boss = f"invented-{day + n}.yaml", list(card.bosses)[-1]
        score = card.medals.bronze + (chance.randrange(-20, 26) + n // 4 if n % 2 else chance.randrange(12))
        marks: tuple[ResultTag, ...] = ("hint",) if n % 7 == 3 else ()
        medal = medal_for(card.medals, score, bool(marks))
        seats = (Seat("Aki", None, score, True),)
        games.append(Summary(record, played, "dungeon", seats, chapter.id, card.name, boss, marks, medal))
        if n % 2:
            bot, wins = chance.choice(_RIVALS), chance.random() < 0.6
            sides = Seat("Aki", None, 2 + 3 * wins, wins), Seat(side_names()[1], bot, 5 - 3 * wins, not wins)
            army = library.section("armies")["duel"].name
            games.append(Summary(f"t-{record}", played, "tensai", sides, "duel", army))
    driver.app.files.finished.enter(*games)


def played_at_random(game: AnyPlaythrough, moves: int) -> AnyPlaythrough:
    chance = random.Random(1)
    while not game.result and len(game.steps) < moves:
        legal = game.engine.legal(game.position)
        game.play(chance.choice(legal) if legal else game.draw())
    return game


def _well_played(library: Library, dungeon: str) -> AnyPlaythrough:
    """A person's game, with a bot's moves."""

    def new(player: Player) -> AnyPlaythrough:
        return Playthrough(DUNGEON, dungeon_setup(library, (player,), 2, dungeon), library, 2)

    model, game = new(Player(name="Aki", bot="normal")), new(_AKI)
    play_out(model)
    for step in model.steps[len(game.steps) :]:
        game.play(step.move)
    return game


def finish(driver: Driver, game: AnyPlaythrough, save: Path | None = None) -> None:
    """Play at random up to the final score. The last move is made at the table, so that the game counts."""
    last = played_at_random(game, 1000).steps[-1].move
    game.undo()
    driver.app.play(game, save)
    screen = driver.window.scene
    assert isinstance(screen, PlayScreen)
    screen.play(last)
    driver.settle()
    while driver.has("continue"):
        driver.click("continue")
        driver.settle()


def _from_title(driver: Driver, *spots: str) -> None:
    driver.app.show_title()
    driver.wait()
    for spot in spots:
        driver.click(spot)


def cabinet(driver: Driver) -> Iterator[str]:
    library = driver.app.library
    past_games(driver, 2, 30)
    finish(driver, _well_played(library, Progress(DUNGEON, library, ()).chapters[5].id))
    yield "new-dice"
    _from_title(driver, "cabinet")
    yield "cabinet"
    driver.click("dice:tensai")
    driver.click("finish:glass")
    yield "cabinet-locked"
    driver.click("finish:marble")
    yield "cabinet-earned"


def history(driver: Driver) -> Iterator[str]:
    library = driver.app.library
    _from_title(driver, "history")
    yield "history-empty"
    past_games(driver, 5, 30)
    sides = [_AKI, Player(name=side_names()[1], bot="expert")]
    for kind, setup in (
        (DUNGEON, dungeon_setup(library, (_AKI,), 1)),
        (TENSAI, preset_army_setup(library, sides, "duel")),
    ):
        Autosave(played_at_random(Playthrough(kind, setup, library, 1), 30)).save()
    (folders.saves() / "damaged.yaml").write_text("format: 1\ngame: [", "utf-8")
    _from_title(driver)
    yield "title-later"
    driver.click("history")
    for tab in ("unfinished", "past", "statistics"):
        driver.click(f"tab:{tab}")
        yield f"history-{tab}"


def campaign(driver: Driver) -> Iterator[str]:
    library = driver.app.library
    past_games(driver, 5, 30)
    _from_title(driver, "campaign")
    yield "campaign"
    chapters = Progress(DUNGEON, library, ()).chapters
    driver.click(f"chapter:{chapters[-1].id}")
    yield "campaign-locked"
    finish(
        driver,
        Playthrough(
            DUNGEON,
            dungeon_setup(library, (_AKI,), 2, chapters[0].id, options=Options(missions=False)),
            library,
            2,
        ),
    )
    yield "final-no-medal"
    helped = _well_played(library, chapters[5].id)
    helped.helped.add("hint")
    finish(driver, helped)
    yield "final-medal"
    past_games(driver, len(chapters), 2 * len(chapters), 40)
    _from_title(driver, "campaign")
    yield "campaign-won"
    driver.click("ending")
    yield "campaign-ending"


def generated(driver: Driver) -> Iterator[str]:
    _from_title(driver, "dungeon:set-up", "all")
    yield "dungeon-chooser"
    for spot in ("cancel", "enter-code"):
        driver.click(spot)
    driver.type("1BCD-FGHJ")
    driver.click("ok")
    yield "dungeon-code"
    driver.click("cancel")
    driver.click("enter-code")
    driver.type(str(seed_code(5)))
    for spot in ("ok", *["add"] * 7):
        driver.click(spot)
    yield "dungeon-generated"
    finish(driver, codes.game_of(seed_code(5), [_AKI]))
    yield "final-code"
