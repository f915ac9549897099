"""The ledger of finished games, and the bests, tallies and campaign that follow from it."""

import json
import re
import shutil
from datetime import datetime

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from game import folders
from game.dungeon.descriptor import DUNGEON
from game.packs.files import MOST_BYTES, read_tree
from game.packs.yaml.reader import Reader
from game.packs.yaml.tree import parse
from game.packs.yaml.writer import to_yaml
from game.playthrough.records import RecordWriter
from game.rules.medals import Medals, medal_for
from game.scenes.campaign.progress import Progress
from game.storage import save_listing
from game.storage.saved_games import Autosave, SavedGames
from game.storage.statistics import totals
from game.storage.statistics.finished_games import VOLUME, FinishedGames, Volume
from game.storage.statistics.summary import Seat, Summary, summarise
from game.storage.write_queue import WriteQueue
from tests.helpers import ROOT, SAMPLES, new_dungeon, play_randomly

SAMPLE = SAMPLES / "statistics-format-1.json"


def solo(n, score=50, id="open-gate", **more):
    return Summary(f"{n}.yaml", "2025-03-09 21:40:00", "dungeon", (Seat("Aki", score=score),), id, **more)


def match(*seats):
    return Summary("m.yaml", "2025-03-09 21:40:00", "tensai", tuple(Seat("", *seat) for seat in seats))


def caught_up(library):
    ledger = FinishedGames()
    ledger.refresh()
    while ledger.pick_up(library):
        pass
    return ledger


def notices(ledger):
    told = []
    ledger.queue.notices.listen(told.append)
    return [notice.text for notice in told]


@pytest.fixture
def first(home):
    (home / "statistics").mkdir()
    return home / "statistics" / "games-1.json"


@pytest.fixture
def finished(library):
    autosave = Autosave(game := play_randomly(new_dungeon(library)))
    autosave.save()
    return game, autosave.path


@pytest.mark.parametrize("sample", [SAMPLE, SAMPLES / "statistics-format-2.json"], ids=lambda it: it.stem)
def test_a_sample_is_read_and_written_back_whole_in_the_newest_format(first, sample):
    shutil.copy(sample, first)
    ledger = FinishedGames()
    assert [game.score for game in ledger.games] == [109, 120, 1]
    ledger.enter(ledger.games[0])
    assert first.read_text("utf-8") == sample.read_text("utf-8").replace('"format": 1', '"format": 2')


def test_the_manuals_example_is_read(first):
    page = (ROOT / "docs" / "history.md").read_text("utf-8")
    first.write_text(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1], "utf-8")
    assert FinishedGames().games[0].medal == "gold"


def test_two_running_copies_keep_each_others_games_and_count_each_once():
    one, other = FinishedGames(), FinishedGames()
    assert one.games == other.games == []
    one.enter(solo(1))
    other.enter(solo(2))
    one.enter(solo(3), solo(2, 70))
    other.refresh()
    assert [game.score for game in other.games] == [50, 70, 50]
    assert other.games == one.games == FinishedGames().games


def test_ten_thousand_games_stay_within_the_readers_limits(home):
    crowd = tuple(Seat("長" * 48, "expert", 100, True) for _ in range(8))
    FinishedGames().enter(*(replace(solo(n), seats=crowd) if n < VOLUME else solo(n) for n in range(10_000)))
    ledger = FinishedGames()
    ledger.enter(solo(5000, 99), solo("new"))
    assert len(FinishedGames().games) == 10_001
    assert FinishedGames().games[5000].score == 99
    files = list((home / "statistics").glob("games-*[0-9].json"))
    assert len(files) == 11
    largest = max(files, key=lambda path: path.stat().st_size)
    assert largest.stat().st_size < MOST_BYTES / 2
    assert len(read_tree(largest).get("games").entries) == VOLUME


def test_the_usual_reader_takes_the_file_the_same_way(first):
    shutil.copy(SAMPLES / "statistics-format-2.json", first)
    assert list(Reader().read(read_tree(first).without("format"), Volume).games) == FinishedGames().games


@pytest.mark.parametrize(
    "damage", [b"", b"\xff\x00\x01", b'{"format": 1, "games": [{"record": 3}]}', b"[" * 5000]
)
def test_a_damaged_file_is_kept_and_its_spare_is_used(first, damage):
    FinishedGames().enter(solo(1))
    first.write_bytes(damage)
    ledger = FinishedGames()
    assert ledger.games == [solo(1)]
    assert "last good copy" in notices(ledger)[0]
    assert first.with_suffix(".damaged-1.json").read_bytes() == damage


def test_a_file_from_a_newer_release_is_left_alone(first):
    first.write_text(text := json.dumps({"format": 3, "games": {}}))
    ledger = FinishedGames()
    ledger.enter(solo(1))
    assert (ledger.games, first.read_text()) == ([solo(1)], text)
    assert "format 3" in notices(ledger)[0]


def test_finished_records_are_picked_up_once_and_outlive_their_files(library, finished):
    game, path = finished
    (bad := folders.finished() / "bad.yaml").write_text("format: 1\ngame: [")
    ledger = caught_up(library)
    assert [(it.record, it.score) for it in ledger.games] == [(path.name, game.result.scores[0])]
    assert ledger.unreadable == {bad}
    assert caught_up(library).games == ledger.games
    path.unlink()
    assert caught_up(library).games == ledger.games


def test_lessons_and_opened_records_are_not_picked_up(library, write):
    game = play_randomly(new_dungeon(library))
    Autosave(game, save_listing.LESSON).save()
    games = SavedGames(WriteQueue())
    (opened := games.autosave(game, write(RecordWriter(game).text()))).save()
    games.autosave(games.read(opened.path, library), opened.path).save()
    assert (len(list(folders.finished().iterdir())), caught_up(library).games) == (2, [])


def test_help_and_real_dice_are_marked(library):
    game = new_dungeon(library, real_dice=True)
    game.helped.add("hint")
    assert summarise(game, "a.yaml", datetime.now()).marks == ("hint", "real-dice")


@pytest.mark.parametrize(
    ("score", "unaided", "marked"),
    [(59, None, None), (60, "bronze", "bronze"), (80, "silver", "bronze"), (100, "gold", "bronze")],
)
def test_a_marked_game_earns_bronze_at_most(score, unaided, marked):
    medals = Medals(60, 80, 100)
    assert (medal_for(medals, score, False), medal_for(medals, score, True)) == (unaided, marked)


def test_bests_are_of_unaided_solo_games_but_a_codes_allows_second_tries():
    bot = replace(solo(5), seats=(Seat("Bot", "expert", 130),))
    games = [solo(1, 60), solo(2, 70), solo(3, 80, marks=("retry",)), solo(4, 90, marks=("hint",)), bot]
    assert totals.bests(games) == {"open-gate": games[1]}
    assert totals.best_before(games, solo(6, 75), coded=True) == (80, False)


def test_the_best_placed_person_meets_each_level_of_bot():
    games = [
        match((None, 3, False), ("easy", 2, False), ("expert", 5, True)),
        match((None, 1, False), (None, 4, True), ("easy", 4, True), ("easy", 0, False)),
        match((None, 4, False), ("easy", 4, True)),
        match(("easy", 1, False), ("expert", 4, True)),
    ]
    assert totals.against_bots(games, "tensai") == {
        "easy": {"won": 1, "drawn": 1, "lost": 1},
        "expert": {"lost": 1},
    }
    assert totals.against_bots(games, "dungeon") == {}


def test_the_campaign_opens_one_dungeon_at_a_time_and_is_won_with_all(library):
    keys = [chapter.id for chapter in Progress(DUNGEON, library, []).chapters]
    assert "proving-1" not in keys
    games = [solo(0, 0, keys[0], medal="bronze"), solo(1, 0, keys[1]), solo(2, 999, keys[-1])]
    campaign = Progress(DUNGEON, library, games)
    assert [chapter.id for chapter in campaign.chapters if chapter.open] == [keys[0], keys[1], keys[-1]]
    assert (campaign.next.id, campaign.won, campaign.chapters[-1].medal) == (keys[1], False, "gold")
    assert Progress(DUNGEON, library, [solo(key, 0, key, medal="bronze") for key in keys]).won


def test_a_later_releases_game_or_bot_is_no_damage_and_stays_in_the_file(library):
    strange = replace(solo(1), game="chess")
    FinishedGames().enter(strange, replace(solo(2), seats=(Seat("Deep", "master"),)))
    FinishedGames().enter(solo(3))
    assert [game.record for game in FinishedGames().games] == ["2.yaml", "3.yaml"]
    assert '"chess"' in (folders.statistics() / "games-1.json").read_text("utf-8")
    assert not list(folders.statistics().glob("*damaged*"))


def test_a_medal_in_old_statistics_stays_won_though_its_threshold_has_risen(library, first):
    chapters = Progress(DUNGEON, library, []).chapters[:4]
    cards = library.section("dungeons")
    games = [
        solo(n, cards[chapter.id].medals.bronze - 1, chapter.id, medal="bronze")
        for n, chapter in enumerate(chapters)
    ]
    first.write_text(json.dumps({"format": 1, "games": to_builtins(games)}), "utf-8")
    campaign = Progress(DUNGEON, library, caught_up(library).games)
    assert [chapter.medal for chapter in campaign.chapters[:5]] == [*["bronze"] * 4, None]
    assert campaign.chapters[4].open


@pytest.mark.parametrize(("medals", "marks"), [((58, 83, 100), ()), ((58, 83, 90), ("house-rules",))])
def test_an_earlier_releases_medals_are_no_house_rules(library, medals, marks):
    card = replace(library.section("dungeons")["open-gate"], medals=Medals(*medals))
    carried = library.under(parse(to_yaml({"dungeons": {"open-gate": card}}), "save.yaml"), ())
    assert summarise(new_dungeon(carried, dungeon="open-gate"), "a.yaml", datetime.now()).marks == marks
