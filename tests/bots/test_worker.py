import gc
import multiprocessing
import time
import weakref
from concurrent.futures import Future

import pytest

from game.bots.bot_turns import bot_move, next_moves, play_out
from game.bots.worker import BotWorker, Question
from tests.helpers import BOT, new_dungeon, play_randomly


@pytest.fixture
def worker():
    worker = BotWorker()
    yield worker
    worker.close()


def test_the_worker_answers_as_the_bot_would_here_also_after_the_game_went_another_way(library, worker):
    game = new_dungeon(library, [BOT])
    for choices in (1, 2):
        game.restart()
        play_randomly(game, choices, most=8)
        assert worker.ask(game, next_moves).answer()[0] == str(bot_move(game, 0))


def test_a_dropped_question_loses_no_move(library, worker):
    game = play_randomly(new_dungeon(library), most=20)
    worker.ask(game, getattr, "seed").answer()
    game.rewind(15)
    for _question in range(8):
        worker.ask(play_randomly(game, 3, most=1), getattr, "seed").drop()
    assert worker.ask(game, getattr, "position").answer() == game.position


@pytest.mark.parametrize("begun", [False, True])
def test_a_dropped_long_question_is_called_off_or_its_answer_ignored(begun, caplog):
    asked = Future()
    if begun:
        asked.set_running_or_notify_cancel()
    Question(asked, list).never_blocking().drop()
    if begun:
        asked.set_result([])
    assert (asked.cancelled(), caplog.text) == (not begun, "")


def test_the_worker_is_never_told_the_seed(library, worker):
    assert worker.ask(new_dungeon(library, seed=7), getattr, "seed").answer() is None


def test_a_game_goes_on_if_the_worker_dies(library, worker):
    game = play_randomly(new_dungeon(library, [BOT]), most=2)
    others = set(multiprocessing.active_children())
    expected = worker.ask(game, next_moves).answer()
    (process,) = set(multiprocessing.active_children()) - others
    process.kill()
    time.sleep(0.05)
    assert [worker.ask(game, next_moves).answer() for _ in range(2)] == [expected] * 2


def test_an_error_in_the_worker_comes_back_with_the_answer(library, worker):
    with pytest.raises(AttributeError, match="nothing"):
        worker.ask(new_dungeon(library), getattr, "nothing").answer()


def test_bots_let_go_of_earlier_games(library):
    earlier, later = (new_dungeon(library, players=(BOT,), seed=seed) for seed in (1, 2))
    play_out(earlier)
    held = weakref.ref(earlier)
    del earlier
    play_out(later)
    gc.collect()
    assert held() is None
