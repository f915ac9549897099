"""A programmer's own bot in the window."""

import time
from datetime import datetime

import pytest

from game.bots.own_bot_process import OwnBots
from game.playthrough.records import read_record
from game.rules.players import OWN_BOT, Player
from game.storage import save_listing
from game.storage.statistics.summary import summarise
from game.ui.window import Window
from tests.helpers import AKI, new_dungeon, play_randomly, texts

MINE = Player(name="Mine", bot=OWN_BOT)
BOT = "import os, time\nclass Mine:\n    def choose(self, view):\n        {}\n"


def until(done, frame=lambda: None):
    for _frame in range(6000):
        if done():
            return
        frame()
        time.sleep(0.005)
    raise TimeoutError


def at_its_turn(library, players=(MINE, AKI)):
    game = new_dungeon(library, players, missions=False)
    game.play(game.draw())
    return game


@pytest.mark.parametrize(
    ("code", "line", "cause"),
    [
        ("os._exit(3)", 3, "its process ended with status 3"),
        ("while True: time.sleep(1)", 4, "no answer after"),
    ],
)
def test_a_bot_that_never_answers_is_found_at_its_line(library, write, monkeypatch, code, line, cause):
    monkeypatch.setattr("game.bots.own_bot_process.PATIENCE", 0)
    bots, file = OwnBots(), write(BOT.format(code), "mine.py")
    bots.addresses = {"Mine": f"{file}:Mine"}
    bot = bots.ask(at_its_turn(library), 0)
    until(lambda: bot.fault and bot.fault[:2] == (str(file), line) and cause in bot.fault.cause)
    bots.close()
    until(lambda: not bot.thinking)


def test_a_faulty_bot_is_mended_and_tried_again(unpainted, driver, library, write, capsys):
    file = write(BOT.format("return 1 / 0"), "mine.py")
    driver.app.own_bots.addresses = {"Mine": f"{file}:Mine"}
    driver.app.play(game := at_its_turn(library))
    until(lambda: driver.has("again"), lambda: driver.wait(0.5))
    assert f"{file}:4: {file}:Mine, move 2: ZeroDivisionError" in capsys.readouterr().err
    write(BOT.format("return view.legal[0]"), "mine.py")
    driver.click("again")
    until(lambda: game.turn == 1, lambda: driver.wait(0.5))
    assert (game.setup.players[0], game.helped) == (MINE, set())


@pytest.mark.parametrize(("answer", "bot"), [("seat-person", None), ("seat-easy", "easy")])
def test_a_save_asks_who_takes_the_seat_and_goes_on_in_its_file(unpainted, driver, library, answer, bot):
    game = play_randomly(at_its_turn(library, (AKI, MINE)), most=8)
    driver.app.play_scene(game).progress.save()
    (save,) = save_listing.unfinished()
    driver.app.resume(save)
    driver.wait(0.5)
    driver.click(answer)
    after = read_record(save, library)
    assert (save_listing.unfinished(), texts(after)[: len(game.steps)]) == ([save], texts(game))
    assert (after.setup.players[1].bot, after.helped, driver.has(answer)) == (bot, {"retry"}, False)


def test_what_it_scores_alone_is_no_result_of_a_person(library):
    summary = summarise(
        play_randomly(new_dungeon(library, (MINE,), dungeon="open-gate")), "a", datetime.now()
    )
    assert (summary.solo, summary.medal) == (False, None)


@pytest.mark.parametrize("game", ["dungeon", "tensai"])
def test_the_command_names_the_code_and_the_record_does_not(inkdice, unpainted, monkeypatch, write, game):
    file, seen = write("raise SystemExit", "My Bots/Mine.py"), []

    def look_and_close(window):
        scene = window.scenes[0]
        scene.progress.save()
        seen.extend((scene.app.own_bots.addresses, scene.progress.autosave.path.read_text("utf-8")))
        window.quit()

    monkeypatch.setattr(Window, "run", look_and_close)
    monkeypatch.setattr("pygame.quit", lambda: None)
    assert inkdice("play", game, "--players", f"human,{file}:Mine").status == 0
    assert (seen[0], "bot: own" in seen[1], ".py" in seen[1]) == ({"Mine": f"{file}:Mine"}, True, False)
    assert inkdice("play", game, "--players", "human,absent.py:Mine").status == 1
