from game.bots.bot_turns import bot_move, play_out
from game.playthrough.library import load_library
from game.rules.players import Player
from tests.helpers import new_dungeon


def test_a_bot_plays_the_same_whatever_other_games_are_going_on():
    library = load_library()

    def games():
        return [
            new_dungeon(library, [Player(name="Bot", bot="normal")], seed, "open-gate") for seed in (1, 2, 3)
        ]

    alone, by_turns = games(), games()
    while going := [game for game in by_turns if not game.result]:
        for game in going:
            game.play(game.draw() if game.turn is None else bot_move(game, game.turn))
    assert [game.result.scores[0] for game in by_turns] == [63, 61, 89]
    assert [game.result for game in by_turns] == [play_out(game) for game in alone]
