"""Who is seated, and which dice are dealt, when a game starts from a command or from a replay."""

import pytest
from msgspec.structs import replace

from game.storage.settings import load_settings
from game.ui.window import Window
from tests.helpers import new_dungeon, play_randomly, texts


@pytest.mark.parametrize(
    ("name", "arguments", "people"),
    [
        ("Aki", ["dungeon"], ["Aki"]),
        ("Aki", ["dungeon", "--daily"], ["Aki"]),
        ("Red", ["tensai", "--players", "easy,human,human"], ["Red", "Player 2"]),
        ("", ["tensai"], ["Player 1"]),
    ],
)
def test_the_play_command_seats_the_person_of_the_settings(
    inkdice, unpainted, monkeypatch, name, arguments, people
):
    seated = []

    def look_and_close(window):
        seated.extend(player for player in window.scenes[0].playthrough.setup.players if not player.bot)
        window.quit()

    monkeypatch.setattr(Window, "run", look_and_close)
    monkeypatch.setattr("pygame.quit", lambda: None)
    load_settings().change(lambda settings: replace(settings, name=name))
    assert inkdice("play", *arguments).status == 0
    assert [player.name for player in seated] == people
    assert seated[0].named == (name == "Red")


@pytest.mark.parametrize("finished", [False, True])
def test_play_from_here_keeps_the_dice_only_of_a_finished_game(unpainted, driver, library, finished):
    game = play_randomly(new_dungeon(library))
    choices = [at for at, step in enumerate(game.steps) if step.seat is not None]
    if not finished:
        game.rewind(choices[8])
    driver.app.show_replay(game, choices[4])
    driver.wait()
    driver.click("retry")
    again = driver.window.scenes[0].playthrough
    assert texts(again) == texts(game)[: choices[4]]
    assert (again.seed == game.seed, again.helped) == (finished, {"retry"})
