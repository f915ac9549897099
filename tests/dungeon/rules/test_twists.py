"""The campaign's twists, and what they leave alone."""

import shutil
from datetime import datetime

import pytest
from msgspec.structs import replace

from game import folders
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.dungeon.rules.marking import minion_damage
from game.dungeon.rules.rulebook import book_of
from game.dungeon.rules.schema import DUNGEONS, TWISTS, Perks
from game.dungeon.rules.wording.cards import effect_text, twist_kind
from game.packs.problems import BadFile
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import RecordWriter, read_record
from game.rules.setups import Refused
from game.scenes.campaign.progress import Progress
from game.storage.statistics.finished_games import FinishedGames
from game.storage.statistics.summary import summarise
from game.storage.statistics.totals import bests
from tests.helpers import AKI, SAMPLES, from_text, play, play_randomly, texts

BEFORE = SAMPLES / "chapter-before-twists.yaml"


def chapter(library, dungeon, twist=True):
    return Playthrough(DUNGEON, dungeon_setup(library, (AKI,), 1, dungeon, twist=twist), library, 1)


def with_cards(library, dungeon, twist=True):
    game = chapter(library, dungeon, twist)
    game.play(game.draw())
    return play(game, "deal elite rooms seer scout,keep elite scout")


def summary(game):
    return summarise(game, "a.yaml", datetime.now())


def test_every_chapter_has_a_twist_of_its_own(library):
    twists = library[TWISTS]
    assert list(twists) == [chapter.id for chapter in Progress(DUNGEON, library, ()).chapters]
    assert len({twist.effect for twist in twists.values()}) == len(twists)
    assert {twist_kind(twist.effect) for twist in twists.values()} == {"Boon", "Bargain", "Curse"}


def test_a_twist_comes_with_the_power_and_only_in_the_campaign(library):
    assert [with_cards(library, "open-gate", on).position.party.potions for on in (True, False)] == [2, 0]
    assert with_cards(library, "siege").position.party.perks == Perks(-2, trap_proof=True, cross_walls=True)


def test_curses_harm_and_say_so(library):
    cursed, plain = (with_cards(library, "cave-in", on) for on in (True, False))
    book = cursed.engine.book
    room = next(room for room in book.map.rooms if room.minion)
    assert (
        minion_damage(book, cursed.position.party, room)
        == minion_damage(book, plain.position.party, room) + 2
    )
    assert "2 levels lower against minions" in effect_text(book, book.twist.effect)
    assert (book.brew(Perks(brew=-1)), book.brew(Perks(brew=-9))) == (1, 1)


def test_a_chapters_record_carries_its_twist_and_has_its_own_medals_and_best(library):
    game = play_randomly(chapter(library, "low-tide"))
    again = from_text(RecordWriter(game).text(), library)
    assert (again.position, texts(again), summary(again).marks) == (game.position, texts(game), ())
    assert DUNGEON.describe(game.setup, library).medals == library[TWISTS]["low-tide"].medals
    assert "low-tide" not in bests([summary(game)])
    assert Progress(DUNGEON, library, [summary(game)]).chapter("low-tide").best == game.result.scores[0]


def test_a_save_from_before_the_twists_is_the_same_game_with_the_same_medal(library):
    game = read_record(BEFORE, library)
    stated = "{missions: true, distinct_faces: true, real_dice: false}"
    before = BEFORE.read_text("utf-8").partition("\n")[2]
    assert RecordWriter(game).text() == before.replace("{distinct_faces: true}", stated)
    assert (game.engine.book.twist, game.result.scores) == (None, (79,))
    assert (summary(game).id, summary(game).medal, summary(game).marks) == ("cave-in", "silver", ())
    assert Progress(DUNGEON, library, [summary(game)]).chapter("cave-in").medal == "silver"


def test_medals_in_old_statistics_stay_won(library):
    folders.statistics().mkdir(parents=True, exist_ok=True)
    shutil.copy(SAMPLES / "statistics-format-1.json", folders.statistics() / "games-1.json")
    games = FinishedGames().games
    first, second, *_rest = Progress(DUNGEON, library, games).chapters
    assert (first.medal, second.open, bests(games)["open-gate"].score) == ("gold", True, 109)


def test_free_play_is_judged_by_the_dungeons_own_medals(library):
    medals, game = library[DUNGEONS]["siege"].medals, summary(play_randomly(chapter(library, "siege", False)))
    assert medals != library[TWISTS]["siege"].medals == book_of(library, "siege", twist=True).medals
    for score, medal in ((medals.silver, "silver"), (medals.silver - 1, "bronze")):
        scored = replace(game, seats=(replace(game.seats[0], score=score),), medal=None)
        assert Progress(DUNGEON, library, [scored]).chapter("siege").medal == medal


def test_a_twist_needs_its_dungeon_and_rising_medals(library, write):
    with pytest.raises(Refused, match="has no twist"):
        chapter(library, "proving-1")
    pack = "format: 1\ntwists:\n  seige: {name: X, effect: {}, medals: {bronze: 3, silver: 2, gold: 4}}\n"
    with pytest.raises(BadFile, match=r"(?s):3: .*seige.*:3: medals rise"):
        load_library([write(pack)])
