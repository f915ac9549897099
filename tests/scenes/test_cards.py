from game.drawing.box import Box
from game.dungeon.bosses import prospect
from game.scenes.dungeon import cards
from game.scenes.dungeon.arrangement import Arrangement
from tests.helpers import new_dungeon


def test_every_card_fits_its_face_small_and_large(driver, library):
    canvas = driver.window.canvas
    table, large = Arrangement(canvas.box, True, 3, 3, 0), Box(0, 0, *cards.LARGE)
    for dungeon in ("proving-1", "proving-2", "proving-3", "proving-4"):
        game = new_dungeon(library, dungeon=dungeon)
        book = game.engine.book
        for lair in book.lairs:
            for box in (*table.bosses[:2], Box(0, 0, *cards.LARGE_BOSS)):
                canvas.draw(box, cards.boss, book, lair, prospect(book, game.position.party, lair), False)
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
