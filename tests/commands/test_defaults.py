"""Commands, the API, the window and the PDF all play one game, with the same packs."""

from game.playthrough.records import read_record

ONE_GAME = "--games", 1, "--seed", 1, "--jobs", 1


def test_saving_simulated_games_replaces_no_file(inkdice, write, library):
    pack = write("format: 1\n", "games/dungeon-1.yaml")
    call = "simulate", "dungeon", "--players", "random", "--games", 2, "--seed", 1, "--jobs", 1
    ran = inkdice(*call, "--save", pack.parent)
    assert (ran.status, pack.read_text()) == (0, "format: 1\n")
    assert ran.err == f"{pack}:1: this file is left as it is, and the record is saved as dungeon-1-2.yaml\n"
    assert read_record(pack.with_stem("dungeon-1-2"), library).seed == 1
    pack.unlink()
    assert inkdice(*call, "--save", pack.parent).err == ""  # The second game is there already.
    assert {it.stem for it in pack.parent.iterdir()} == {"dungeon-1", "dungeon-1-2", "dungeon-2"}
