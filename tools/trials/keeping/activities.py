"""What a window does in these trials, and what a start finds stored.

Both are told in facts, which are short texts. After each change, an activity yields the facts that it has
made and that should now be on the disk. `side` is 0 or 1, and keeps two windows' changes apart.
"""

import itertools
import random
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pygame

from game import folders
from game.dungeon.descriptor import DUNGEON
from game.dungeon.editor.drafts.draft_file import open_drafts
from game.dungeon.editor.screen import Editor
from game.dungeon.new_game import dungeon_setup
from game.dungeon.on_paper.files import read_evening
from game.dungeon.on_paper.table.screen import PaperTable
from game.packs.files import read_tree
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.scenes.daily.targets import Finish, Targets, load_targets
from game.scenes.packs.pack_list import PackList
from game.scenes.review.remembering import blank_review, remembered
from game.storage import last_set_up, save_listing
from game.storage.packs.pack_folder import out_of_play, packs_in
from game.storage.statistics.mistakes import with_review
from game.tensai.puzzles.progress import PuzzleProgress
from game.tensai.rules.schema import PUZZLES
from tools.driver import Driver
from tools.screenshots.progress import finish, past_games
from tools.screenshots.puzzles import solve

Facts = set[str]
Activity = Callable[[Driver, random.Random, int], Iterator[Facts]]


def stored(driver: Driver) -> Facts:
    app, files = driver.app, driver.app.files
    while app.catch_up():
        pass
    last_set_up.recall(DUNGEON.id, app.library, files.queue)
    evenings = [*folders.saves().glob("*-paper.yaml"), *save_listing.finished_on_paper()]
    seeds = {game.record: game.seed for game in files.finished.games}
    names = (it.name for section in ("fields", "dungeons") for it in app.library.section(section).values())
    return {
        *(_fact("draft", it.draft.sheet) for it in open_drafts(files).value.drafts),
        *(_fact("evening", read_evening(read_tree(it), app.library).evening) for it in evenings),
        *(f"result {seed}" for seed in seeds.values()),
        *(f"review {seeds.get(it.record)}" for it in remembered(files).value.reviews),
        *(f"target {code}" for code in load_targets(files).value.codes),
        *(f"made {name}" for name in names if isinstance(name, str) and name.startswith("Mine")),
        *_solved(driver),
        *_chosen(driver, 0),
        *_chosen(driver, 1),
        *_places(""),
    }


def drafts(driver: Driver, chance: random.Random, side: int) -> Iterator[Facts]:
    """Add and remove traps, and now and then begin another draft."""
    driver.click("editor")
    editor, earlier = driver.window.scenes[0], set[str]()
    assert isinstance(editor, Editor)
    if not editor.opened.resumed:
        driver.click("size:12x12")
    yield {_fact("draft", editor.opened.draft.sheet)} & stored(driver)
    while True:
        driver.click("tool:trap")
        cells = (it.id for it in driver.window.canvas.spots if it.id.startswith("cell:"))
        free = [it for it in cells if it[5:] not in editor.opened.draft.card.bosses.values()]
        for room in chance.sample(free[side::2], 6):
            driver.click(driver.spot(room).box.centre)
            yield (now := earlier | {_fact("draft", editor.opened.draft.sheet)})
        earlier = now
        driver.click("new")
        driver.click("size:12x12")


def paper(driver: Driver, chance: random.Random, _side: int) -> Iterator[Facts]:
    """Go on with the last evening, and begin another when it is over."""
    earlier: Facts = set()
    while True:
        _click(driver, *(["continue"] if driver.has("continue") else ["dungeon:set-up", "on-paper", "add"]))
        table = driver.window.scenes[0]
        assert isinstance(table, PaperTable)
        while True:
            yield (now := earlier | {_fact("evening", table.evening.evening)})
            if table.evening.step.kind == "podium":
                break
            claims = driver.lit("seat:", "gems:", "missions:", "card:") if chance.random() < 0.3 else []
            ways = claims or [it for it in ("anyway", "done", "throw", "next") if it in driver.lit()]
            _click(driver, *ways[:1])
        earlier = now
        driver.app.show_title()
        driver.settle()


def cabinet(driver: Driver, chance: random.Random, side: int) -> Iterator[Facts]:
    """Choose dice in the cabinet or, in the other window, a size of text."""
    past_games(driver, 3, 6)
    driver.click("settings" if side else "cabinet")
    while True:
        yield _chosen(driver, side)
        if side:
            driver.click(chance.choice(driver.lit("text_size:")))
        else:
            _click(driver, f"finish:{chance.choice(('ivory', 'wood', 'marble'))}", "choose")


def puzzles(driver: Driver, _chance: random.Random, _side: int) -> Iterator[Facts]:
    driver.click("puzzles")
    while len(solved := _solved(driver)) < len(driver.app.library[PUZZLES]):
        yield solved
        driver.click("next" if driver.has("next") else "play")
        solve(driver)


def packs(driver: Driver, chance: random.Random, side: int) -> Iterator[Facts]:
    """Drop a pack that is a file and one that is a folder, and then switch, remove and export them."""
    outside = folders.home() / f"outside-{side}"
    for file in (f"side{side}-file.yaml", f"side{side}-folder/pack.yaml"):
        name = Path(file).parts[0]
        if not _places(name):
            (outside / file).parent.mkdir(parents=True, exist_ok=True)
            army = f"{{name: {name}, about: Cubes., dice: [d6, d6, d6]}}"
            (outside / file).write_text(f"format: 1\narmies: {{{name}: {army}}}\n", "utf-8")
            yield _places(f"side{side}")
            driver.drop(outside / name)
            _click(driver, "ok")
    driver.app.pack_manager.show()
    while True:
        yield _places(f"side{side}")
        driver.window.refresh()
        driver.wait()
        shown = driver.window.scene
        assert isinstance(shown, PackList)
        own = [at for at, row in enumerate(shown.rows) if row.pack.name.startswith(f"side{side}")]
        kinds = ("switch", "switch", "remove", "export")
        driver.click(chance.choice(driver.lit(*(f"{kind}:{at}" for kind in kinds for at in own))))
        if driver.window.scene is not shown:
            driver.click("ok")


def making(driver: Driver, chance: random.Random, _side: int) -> Iterator[Facts]:
    """Save fields and dungeons as packs, by turns."""
    made: Facts = set()
    field, dungeon = (
        ("tensai:set-up", "edit-field", "add:book"),
        ("editor", "new", "start:copy", "from:open-gate"),
    )
    for spots in itertools.cycle(chance.sample((field, dungeon), 2)):
        yield made
        driver.app.show_title()
        driver.wait()
        _click(driver, *spots, "save")
        driver.key(pygame.K_a, pygame.KMOD_CTRL)
        driver.type(name := f"Mine {chance.randrange(10**9)}")
        driver.key(pygame.K_RETURN)
        made = made | {f"made {name}"}


def results(driver: Driver, chance: random.Random, _side: int) -> Iterator[Facts]:
    """Finish games. Their reviews and the bots' targets are stored directly, to spare the thinking."""
    app, made = driver.app, set[str]()
    while True:
        seed = chance.randrange(10**9)
        setup = dungeon_setup(app.library, (Player(name="Aki"),), seed)
        game: AnyPlaythrough = Playthrough(DUNGEON, setup, app.library, seed)
        last_set_up.remember(game, app.files.queue)
        yield made
        finish(driver, game)
        yield (made := made | {f"result {seed}"})
        summary = next(it for it in app.files.finished.games if it.seed == seed)
        remembered(app.files).change(partial(with_review, blank_review(summary, 0), save_listing.finished()))
        yield (made := made | {f"review {seed}"})
        load_targets(app.files).change(partial(Targets.with_one, code=str(seed), finish=Finish((1,))))
        made = made | {f"target {seed}"}


ACTIVITIES: dict[str, Activity] = {
    it.__name__: it for it in (drafts, paper, cabinet, puzzles, packs, making, results)
}


def _fact(kind: str, value: object) -> str:
    return f"{kind} {zlib.crc32(repr(value).encode()):08x}"


def _click(driver: Driver, *spots: str) -> None:
    """Click those of these spots that are there."""
    for spot in filter(driver.has, spots):
        driver.click(spot)
        driver.wait(2, 2)
    driver.wait(2, 2)


def _solved(driver: Driver) -> Facts:
    progress = PuzzleProgress(driver.app.files, driver.app.library)
    return {f"solved {key}" for key in driver.app.library[PUZZLES] if progress.is_solved(key)}


def _chosen(driver: Driver, side: int) -> Facts:
    settings = driver.app.preferences.settings
    return {f"text {settings.text_size}" if side else f"dice {settings.finish}"}


def _places(start: str) -> Facts:
    every = (*packs_in(folders.packs()), *out_of_play())
    return {f"{it.name} in {it.parent.name}" for it in every if it.name.startswith(start or "side")}
