"""Medals and bests belong to the map on which they were won, and no undo takes them away."""

import json
import shutil
from datetime import date, datetime

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from game import folders
from game.dungeon.generator.codes import daily_code
from game.dungeon.rules.schema import BOSSES, DUNGEONS, SHEETS, Contents
from game.games import GAMES
from game.packs.yaml.tree import parse
from game.packs.yaml.writer import to_yaml
from game.playthrough.library import shipped_library
from game.playthrough.records import RecordWriter
from game.rules.medals import Medals
from game.scenes.campaign.progress import Progress
from game.scenes.daily.played_days import PlayedDays, earns_star
from game.scenes.daily.targets import Finish
from game.storage.statistics import totals
from game.storage.statistics.finished_games import FinishedGames
from game.storage.statistics.summary import Seat, Summary, map_of, summarise
from game.tensai.rules.schema import PUZZLES, SCENARIOS, Stars
from game.tensai.rules.statistics_groups import puzzle_fingerprint
from game.words import figure
from tests.helpers import SAMPLES, new_dungeon, play_randomly
from tests.scenes.staging import from_title

SHIPPED = shipped_library()
GATE = SHIPPED[DUNGEONS]["open-gate"]
SHEET = replace(SHIPPED[SHEETS][GATE.sheet], water=())
EASY, HARD = Medals(-99, -98, -97), Medals(900, 901, 902)


def with_pack(**sections):
    return SHIPPED.under(parse(to_yaml(sections), "mine.yaml"), ())


def with_cave(key="cave", sheet=SHEET, **changes):
    card = replace(GATE, **{"sheet": key, "medals": EASY, **changes})
    return with_pack(sheets={key: sheet}, dungeons={key: card})


REDRAWN = with_cave(sheet=replace(SHEET, walls=SHEET.walls[1:]))


def standing(library, games, key="cave", kind="dungeon"):
    chapter = Progress(GAMES[kind], library, games).chapter(key)
    return chapter.medal, chapter.best


@pytest.fixture(scope="module")
def game():
    return play_randomly(new_dungeon(with_cave(), dungeon="cave"))


@pytest.fixture(scope="module")
def won(game):
    return summarise(game, "dungeon-1.yaml", datetime(2025, 3, 9))


@pytest.mark.parametrize(
    "library",
    [
        REDRAWN,
        with_cave(sheet=replace(SHEET, rooms=dict(list(SHEET.rooms.items())[1:]))),
        with_cave(sheet=replace(SHEET, entrances=SHEET.entrances[1:])),
        with_cave(bosses=dict(zip(GATE.bosses, reversed(GATE.bosses.values()), strict=True))),
    ],
)
def test_a_later_map_with_the_same_id_has_no_medal_and_no_best(won, library):
    assert standing(with_cave(), [won]) == ("gold", won.score)
    assert standing(library, [won]) == (None, None)
    later = replace(won, record="later.yaml", map=map_of("dungeon", "cave", library))
    assert totals.best_on([won], "cave", later.map) is None
    assert totals.best_before([won], later, False) == (None, True)
    assert len(totals.bests([won, later])) == 2


def test_names_looks_medals_and_the_order_of_a_packs_lines_make_no_other_map(won):
    turned = tuple("-".join(reversed(wall.split("-"))) for wall in reversed(SHEET.walls))
    rooms = {"a1": Contents(), **dict(reversed(SHEET.rooms.items()))}
    sheet = replace(SHEET, name="New", floor="marble", walls=(*GATE.walls, *turned), rooms=rooms)
    library = with_cave(sheet=sheet, name="Renamed", story="Retold", walls=(), medals=HARD)
    assert standing(library, [won]) == ("gold", won.score)


def test_under_another_id_a_map_keeps_its_best_but_not_a_medal_from_easier_thresholds(won):
    assert standing(with_cave("grotto"), [won], "grotto") == ("gold", won.score)
    assert standing(with_cave("grotto", medals=HARD), [won], "grotto") == (None, won.score)


def test_a_packs_own_boss_is_part_of_its_map():
    (key, lair), *others = GATE.bosses.items()
    boss, card = SHIPPED[BOSSES][key], replace(GATE, bosses={"mine": lair, **dict(others)})

    def map_with(**changes):
        library = with_pack(bosses={"mine": replace(boss, **changes)}, dungeons={"cave": card})
        return map_of("dungeon", "cave", library)

    assert map_with() == map_with(name="Other") != map_with(reward=replace(boss.reward, glory=99))


def test_stars_belong_to_a_scenarios_armies_table_and_opponents():
    model = next(iter(SHIPPED[SCENARIOS].values()))
    model = replace(model, dice=(*model.dice, "d20"), start=None, accuracy=None, stars=Stars(2, 3))

    def library(**changes):
        return with_pack(scenarios={"mine": replace(model, **changes)})

    seats, id = (Seat("Aki", None, 3, True), Seat("Pip", "easy")), "campaign:mine"
    battle = Summary("t.yaml", "2025-03-09 21:40:00", "tensai", seats, id, medal="gold")
    games = [replace(battle, map=map_of("tensai", id, library()))]
    alike = library(name="Renamed", stars=Stars(90, 99), dice=model.dice[::-1])
    assert standing(alike, games, "mine", "tensai") == ("gold", 3)
    for other in (
        library(dice=(*model.dice, "d4")),
        library(start=SHIPPED[SCENARIOS]["first-blows"].start),
        library(options=replace(model.options, beat_limit=7)),
        library(opponents=(replace(model.opponents[0], style=list(SHIPPED.ids("styles"))[-1]),)),
    ):
        assert standing(other, games, "mine", "tensai") == (None, None)


# These had no point. They still count for those who solved them.
REPLACED_PUZZLES = {
    "blank-2", "blank-4", "brass-1", "brass-2", "brass-3", "brass-4", "counterattack-4", "encirclement-3",
    "large-4", "lead-5", "margin-4", "margin-5", "plush-1", "plush-3", "pressure-6", "timing-2", "timing-5",
    "timing-6",
}  # fmt: skip


def test_shipped_maps_and_puzzles_keep_the_fingerprints_that_players_files_hold():
    """If this fails, players would lose medals. Note the earlier fingerprint; never edit the sample."""
    released = json.loads((SAMPLES / "fingerprints.json").read_bytes())
    puzzles = released.pop("puzzles")
    shipped = {key: puzzle_fingerprint(key, SHIPPED, SHIPPED) for key in SHIPPED[PUZZLES]}
    assert {key for key in puzzles if shipped.get(key) != puzzles[key]} == REPLACED_PUZZLES
    assert not REPLACED_PUZZLES & shipped.keys()  # The first format of progress goes by id.
    for kind, maps in released.items():
        chapters = GAMES[kind].campaign.chapters(SHIPPED)
        earlier = {id: chapter.earlier_maps for chapter in chapters for id in chapter.medals_by_id}
        for id, map in maps.items():
            assert map in (map_of(kind, id, SHIPPED), *earlier.get(id, ())), id
    assert len(set(shipped.values())) == len(shipped)


def store_in_first_format(summary):
    entry = to_builtins(replace(summary, map=None, seats=(replace(summary.seats[0], lines={}),)))
    folders.statistics().mkdir(parents=True, exist_ok=True)
    (folders.statistics() / "games-1.json").write_text(json.dumps({"format": 1, "games": [entry]}))


def filled_in(library):
    ledger = FinishedGames()
    ledger.refresh()
    while ledger.fill_in(library):
        pass
    return FinishedGames().games


@pytest.mark.parametrize("way", [(), ("campaign",), ("history",)])
def test_an_old_entry_gets_its_map_and_lines_from_its_record(driver, game, won, way):
    store_in_first_format(won)
    folders.finished().mkdir(parents=True, exist_ok=True)
    (folders.finished() / won.record).write_text(RecordWriter(game).text(), "utf-8")
    driver.app.library = REDRAWN
    from_title(driver, *way)
    driver.settle()
    driver.wait()
    assert FinishedGames().games == [won]


def test_an_old_entry_without_a_record_stays_with_the_map_that_has_its_id(won):
    store_in_first_format(won)
    assert standing(with_cave(), filled_in(SHIPPED)) == ("gold", won.score)
    games = filled_in(with_cave())
    assert (standing(with_cave(), games), standing(REDRAWN, games)) == (("gold", won.score), (None, None))


def test_an_old_medal_in_a_shipped_dungeon_is_not_given_to_a_house_rule_that_replaces_it():
    folders.statistics().mkdir(parents=True, exist_ok=True)
    shutil.copy(SAMPLES / "statistics-format-1.json", folders.statistics() / "games-1.json")
    assert standing(SHIPPED, filled_in(with_cave("open-gate")), "open-gate")[0] == "gold"


def ended(game, score, **changes):
    return replace(game, seats=(replace(game.seats[0], score=score),), **changes)


@pytest.mark.parametrize("again", [{"score": 40}, {"score": 120, "marks": ("hint",), "medal": "bronze"}])
def test_ending_again_counts_once_and_takes_no_best_or_medal(won, again):
    first, later = ended(won, 100), ended(won, **{"medal": None, **again})
    for ending in (first, later, later):
        FinishedGames().enter(ending)
    (entry,) = games = FinishedGames().games
    assert (entry.endings[:-1], replace(entry, undone=())) == ([first], later)
    assert standing(with_cave(medals=HARD), games) == ("gold", 100)
    assert list(totals.bests(games).values()) == [first]
    assert totals.best_before(games, entry, False) == (100, False)


def test_coming_back_to_an_ending_keeps_its_date_and_adds_nothing(won):
    first, worse = ended(won, 100), ended(won, 40)
    FinishedGames().enter(first, worse, replace(first, played="2025-04-01 10:00:00"))
    (entry,) = FinishedGames().games
    assert (entry.endings[:-1], replace(entry, undone=())) == ([worse], first)


def test_a_days_star_and_streak_outlast_a_worse_ending_on_a_later_day(won):
    day, target = date(2025, 3, 9), Finish((90,))
    first = ended(won, 100, id=daily_code(day).id, seed=daily_code(day).seed)
    FinishedGames().enter(first, ended(first, 40, played="2025-04-01 10:00:00"))
    diary = PlayedDays(FinishedGames().games)
    assert earns_star(diary.best("dungeon", day, target), target)
    assert (diary.kept, len(diary.tries("dungeon", day))) == ({day}, 1)


def test_the_result_and_the_history_tell_of_a_better_ending_that_was_undone(driver, game, said):
    worse = new_dungeon(with_cave(medals=HARD), dungeon="cave")
    worse.play(*game.moves())
    driver.app.library = worse.library
    entry = summarise(worse, "dungeon-1.yaml", datetime.now())
    folders.finished().mkdir(parents=True, exist_ok=True)
    (path := folders.finished() / entry.record).write_text(RecordWriter(worse).text(), "utf-8")
    driver.app.files.finished.enter(ended(entry, 950, medal="gold"), entry)
    driver.app.open(path)
    driver.settle()
    assert "Your best here is 950" in said
    assert any("Kept from before the undo: Gold medal." in text for text in said)
    from_title(driver, "history", "tab:past")
    assert {"Past games (1)", f"{figure(entry.score)} glory", "Before an undo: 950 glory"} <= said
