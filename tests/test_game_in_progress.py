"""A game in progress, with no screen."""

import time
from contextlib import closing

import pytest

from game.bots.worker import BotWorker
from game.game_in_progress import GameInProgress
from game.playthrough.lessons import Lesson
from game.playthrough.records import read_record
from game.rules.protocol import IllegalMove
from game.storage import save_listing
from game.storage.player_files import PlayerFiles
from game.storage.settings import load_settings
from tests.helpers import AKI, BOT, new_dungeon, texts


@pytest.fixture
def begin():
    with closing(BotWorker()) as worker:
        yield lambda game: GameInProgress(game, PlayerFiles(load_settings()), worker, None)


def test_moves_hints_undo_and_a_bots_turn_are_all_saved(begin, library):
    progress = begin(game := new_dungeon(library, (AKI, BOT), missions=False))

    def saved():
        return read_record(progress.autosave.path, library)

    progress.play(game.draw())
    with pytest.raises(IllegalMove, match="Nothing to undo"):
        progress.undo()
    progress.toggle_hint()
    while not progress.update():
        time.sleep(0.01)
    progress.play(*progress.hints.advice.moves)
    assert (texts(saved()), saved().helped, saved().coached) == (texts(game), {"hint"}, {1})
    progress.undo()
    assert len(saved().steps) == 1
    progress.redo()
    progress.play(game.draw())
    while not (moves := progress.take_bot_moves()):
        progress.update()
        time.sleep(0.01)
    assert {step.seat for step in progress.play(*moves)} == {1}
    assert texts(saved()) == texts(game)


def test_a_lesson_keeps_to_its_script_and_is_saved_only_once_it_is_left(begin):
    lesson = Lesson("tensai", ["Aki", "Bot"])
    progress = begin(game := lesson.game)
    progress.lesson, move = lesson, game.engine.legal(game.position)[0]
    for attempt in (lambda: progress.play(move), progress.undo, progress.toggle_hint):
        with pytest.raises(IllegalMove, match="First press Next"):
            attempt()
    progress.save()
    assert not save_listing.unfinished()
    progress.leave_lesson()
    progress.play(move)
    assert [save_listing.is_own(path.name) for path in save_listing.unfinished()] == [False]
