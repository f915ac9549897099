import dataclasses

import pytest
from msgspec.structs import replace

from game.drawing.box import Box
from game.drawing.figure import Text
from game.dungeon.cards import bosses, goals_and_powers
from game.dungeon.cards.races import Standing
from game.dungeon.play.table.arrangement import Arrangement
from game.dungeon.rules.bosses import prospect
from game.dungeon.rules.wording.cards import gain_text
from game.ui.text.typesetting import fit
from game.words.catalogue import choose_language
from tests.helpers import AKI, new_dungeon

CROWD = tuple(Standing(seat, 20 + seat) for seat in range(8))


def test_every_card_fits_its_face_small_and_large(driver, library):
    canvas = driver.window.canvas
    table, large = Arrangement(canvas.box, True, 3, 3, 0), Box(0, 0, *goals_and_powers.LARGE)
    for dungeon in ("proving-1", "proving-2", "proving-3", "proving-4"):
        game = new_dungeon(library, dungeon=dungeon)
        book = game.engine.book
        for lair in book.lairs:
            for box in (*table.bosses[:2], Box(0, 0, *bosses.LARGE)):
                canvas.draw(box, bosses.boss, book, lair, prospect(book, game.position.party, lair), False)
    for key in book.missions:
        for box in (table.missions[0], large):
            canvas.draw(box, goals_and_powers.mission, book, key, goals_and_powers.Progress(1, 4))
    for key in book.objectives:
        for box in (table.objective, large):
            canvas.draw(box, goals_and_powers.objective, book, key, 12)
    for key in book.powers:
        for box in (table.power, large):
            canvas.draw(box, goals_and_powers.power, book, key)
    assert canvas.cut_short == set()


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("seasons", [3, 4])
def test_boss_cards_cut_no_words_and_the_open_one_has_the_reward(driver, library, language, seasons):
    choose_language(language)
    opened, shut, *_rest = Arrangement(driver.window.canvas.box, True, 3, seasons, 0).bosses
    for dungeon in ("proving-1", "proving-2", "proving-3", "proving-4"):
        game = new_dungeon(library, [AKI] * 2, dungeon=dungeon)
        book = game.engine.book
        for lair in book.lairs:
            late = dataclasses.replace(lair, season=replace(lair.season, last_round=12))
            fight = prospect(book, game.position.party, lair)
            faces = bosses.boss(opened, book, lair, fight, False, CROWD) + bosses.boss(
                shut, book, late, fight, False
            )
            texts = [part for part in faces if isinstance(part, Text)]
            assert [text.text for text in texts if not fit(text, 1).whole] == []
            assert any(gain_text(lair.boss.reward) in text.text for text in texts)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("missions", [1, 2, 3, 4])
def test_every_mission_fits_however_many_are_in_play(driver, library, language, missions):
    choose_language(language)
    book, box = new_dungeon(library).engine.book, Arrangement(driver.window.canvas.box, True, missions, 3, 0)
    faces = (
        goals_and_powers.mission(box.missions[0], book, key, goals_and_powers.Progress(1, 4, race=CROWD))
        for key in book.missions
    )
    texts = [part for face in faces for part in face if isinstance(part, Text) and not part.name]
    assert texts and [text.text for text in texts if not fit(text, 1).whole] == []
