import dataclasses

import pytest
from msgspec.structs import replace

from game.drawing.box import Box
from game.drawing.figure import Text
from game.dungeon.rules.bosses import prospect
from game.dungeon.rules.wording import gain_text
from game.dungeon.scenes.arrangement import Arrangement
from game.dungeon.sheet import boss_cards, cards
from game.dungeon.sheet.races import Standing
from game.ui.text import fit
from game.words.catalogue import choose_language
from tests.helpers import AKI, new_dungeon

CROWD = tuple(Standing(seat, 20 + seat) for seat in range(8))


def test_every_card_fits_its_face_small_and_large(driver, library):
    canvas = driver.window.canvas
    table, large = Arrangement(canvas.box, True, 3, 3, 0), Box(0, 0, *cards.LARGE)
    for dungeon in ("proving-1", "proving-2", "proving-3", "proving-4"):
        game = new_dungeon(library, dungeon=dungeon)
        book = game.engine.book
        for lair in book.lairs:
            for box in (*table.bosses[:2], Box(0, 0, *boss_cards.LARGE)):
                canvas.draw(
                    box, boss_cards.boss, book, lair, prospect(book, game.position.party, lair), False
                )
    for key in book.missions:
        for box in (table.missions[0], large):
            canvas.draw(box, cards.mission, book, key, cards.Progress(1, 4))
    for key in book.objectives:
        for box in (table.objective, large):
            canvas.draw(box, cards.objective, book, key, 12)
    for key in book.powers:
        for box in (table.power, large):
            canvas.draw(box, cards.power, book, key)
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
            faces = boss_cards.boss(opened, book, lair, fight, False, CROWD) + boss_cards.boss(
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
        cards.mission(box.missions[0], book, key, cards.Progress(1, 4, race=CROWD)) for key in book.missions
    )
    texts = [part for face in faces for part in face if isinstance(part, Text) and not part.name]
    assert texts and [text.text for text in texts if not fit(text, 1).whole] == []
