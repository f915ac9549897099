"""However `simulate` is stopped, it ends quietly and leaves no process behind."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time

import pytest

from game.commands.parallel_map import in_order

DYING = """
import os

class Dying:
    def choose(self, *arguments):
        os._exit(9)
"""


def test_answers_come_in_order_and_an_error_comes_after_those_before_it():
    answers = in_order(int, ["3", "1", "2", "x", "5"], jobs=2, at_once=2)
    assert [next(answers) for _n in range(3)] == [3, 1, 2]
    with pytest.raises(ValueError, match="'x'"):
        next(answers)


def test_workers_whose_answers_are_no_longer_wanted_are_not_waited_for():
    others = set(multiprocessing.active_children())
    answers = in_order(time.sleep, [0, *[3600] * 9], jobs=2, at_once=1)
    next(answers)
    answers.close()
    assert set(multiprocessing.active_children()) <= others


def test_a_worker_that_dies_ends_the_run_with_a_message(inkdice, write):
    ran = inkdice(
        "simulate", "dungeon", "--players", f"{write(DYING, 'dying.py')}:Dying", "--games", 4, "--jobs", 2
    )
    assert ran.status == 1 and "a worker process died" in ran.err


def test_an_interrupt_during_the_imports_is_quiet():
    code = (
        "import sys, game.cli\n"
        "class Interrupt:\n"
        "    def find_spec(self, name, *rest):\n"
        "        if name == 'yaml': raise KeyboardInterrupt\n"
        "sys.meta_path.insert(0, Interrupt())\n"
        "sys.exit(game.cli.main(['check']))"
    )
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (ran.returncode, ran.stderr) == (130, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups")
@pytest.mark.parametrize(("sign", "send"), [("SIGINT", "killpg"), ("SIGTERM", "kill")])
def test_a_signal_keeps_the_games_saved_and_ends_every_process(inkdice, tmp_path, sign, send):
    flags = "--players", "random", "--games", "10000", "--jobs", "2", "--seed", "1", "--save", tmp_path
    command = [sys.executable, "-m", "game", "simulate", "dungeon", *flags]
    # A shell starts a background job with SIGINT ignored, and children inherit that.
    hearing = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=hearing) as run:
        while not (tmp_path / "dungeon-1.yaml").exists() and run.poll() is None:
            time.sleep(0.02)
        getattr(os, send)(run.pid, getattr(signal, sign))
        # The pipe closes only once the last process that holds it has gone.
        assert run.communicate(timeout=30)[1] == b""
    assert run.returncode == 128 + getattr(signal, sign)
    assert inkdice("replay", tmp_path / "dungeon-1.yaml").status == 0
