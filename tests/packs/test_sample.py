from game.playthrough.library import load_library
from tests.helpers import ROOT, new_dungeon, new_tensai, play, play_randomly


def test_a_pack_of_format_1_opens_whole_and_plays():
    library = load_library([ROOT / "tests" / "samples" / "pack-format-1.yaml"])
    assert (library.section("powers")["wrecker"].glory, library.section("items")["crown"].glory) == (-3, 3)
    game = play(
        new_dungeon(library, dungeon="spring-tide"),
        "missions shore-walk gems-4 items-4, deal elite gems wrecker seer, keep gems wrecker",
    )
    assert play_randomly(game).result
    assert play_randomly(
        new_tensai(library, [library.section("armies")["phalanx"].dice] * 2, beat_limit=3)
    ).result
