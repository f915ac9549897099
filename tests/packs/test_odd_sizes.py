"""New cards, sheets of any shape and house rules of any count are drawn, played and printed."""

import itertools
import math
import random
from pathlib import Path

import pytest
from pypdf import PdfReader

from game.bots.bot_turns import play_out
from game.drawing.figure import Text
from game.dungeon.bots.planner import EXPERT, Planner
from game.dungeon.sheet.layout import Layout
from game.playthrough.library import load_library
from game.rules.players import Player
from game.ui.painting.pdf import Document
from tests.helpers import AKI, new_dungeon, play, play_randomly
from tools.clicker import dungeon_click

HERE = Path(__file__).parent
DEAL = "missions beat-the-bounds gems-4 items-4, deal elite gems trapper seer"
SIZES = ("odd-5x5", "odd-9x9", "odd-12x12", "odd-3x8", "odd-10x3")


@pytest.fixture(scope="module")
def odd():
    return load_library([HERE / "odd-sizes.yaml"])


@pytest.mark.parametrize(
    ("pack", "dungeon"),
    [("odd-sizes", "odd-5x5"), ("odd-sizes", "odd-9x9"), ("most", "open-gate"), ("least", "corridor")],
)
def test_it_is_played_to_the_end_by_mouse(unpainted, driver, pack, dungeon):
    driver.app.preferences.change(animation="reduced")
    game = new_dungeon(load_library([HERE / f"{pack}.yaml"]), dungeon=dungeon)
    if pack == "odd-sizes":
        play(game, f"{DEAL}, keep gems trapper, end")
    while game.position.round < game.engine.book.rounds - 2:  # The last three rounds, to be quick.
        play_randomly(game, len(game.steps), most=1)
    driver.app.play(game)
    driver.settle()
    chance = random.Random(1)
    assert any(not dungeon_click(driver, chance) for _click in range(900))
    assert game.result


@pytest.mark.parametrize("dungeon", SIZES)
def test_what_stands_in_a_room_stays_in_it_and_openings_stay_apart(odd, dungeon):
    layout = Layout(new_dungeon(odd, dungeon=dungeon).engine.book)
    plan = layout.book.map
    for room in plan.rooms:
        guard, things = layout.contents(room)
        for box in filter(None, (guard, *things)):
            assert layout.room(room).contains(box[:2]) and layout.room(room).contains(box.at(1, 1))
    mouths = [layout.mouth(room)[0] for ends in plan.tunnels for room in ends]
    openings = [*mouths, *map(layout.rim_point, plan.entrances)]
    assert min(math.dist(a, b) for a, b in itertools.combinations(openings, 2)) > 23


@pytest.mark.parametrize("dungeon", SIZES[:2])
def test_a_bot_uses_the_power_wins_the_mission_and_fights_the_boss(odd, dungeon):
    game = play(
        new_dungeon(odd, [Player(name="Bot", bot="expert")], 1, dungeon), f"{DEAL}, keep gems trapper"
    )
    play_out(game)
    party = game.position.parties[0]
    assert (party.visited & game.engine.book.map.traps).bit_count() >= 4
    assert "beat-the-bounds" in dict(party.missions)
    assert party.fights[0].tier


def test_a_bot_prices_a_power_by_the_sheet(odd, write):
    bare = """format: 1
sheets: {bare: {size: [5, 5], entrances: [a1]}}
dungeons: {bare: {sheet: bare, bosses: {golem: a1, giant: a2, lich: a3}}}"""
    library, kept = load_library([HERE / "odd-sizes.yaml", write(bare)]), []
    for dungeon in ("odd-9x9", "bare"):
        game = play(new_dungeon(library, [AKI], 1, dungeon), DEAL)
        kept.append(Planner(game.engine, EXPERT).best(game.position).party.power)
    assert kept == ["trapper", "seer"]


def test_it_prints(inkdice, tmp_path, monkeypatch):
    # Every figure is still described, but only the texts are read here, and the shapes are the slow part.
    paint = Document.paint
    monkeypatch.setattr(
        Document, "paint", lambda pdf, figure: paint(pdf, [it for it in figure if isinstance(it, Text)])
    )
    path = tmp_path / "odd.pdf"
    assert inkdice("print", "odd-9x9", "-o", path, "--pack", HERE / "odd-sizes.yaml").status == 0
    text = " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).lower().split())
    assert all(name in text for name in ("the undercity", "bog hag", "trapper", "beat the bounds"))
