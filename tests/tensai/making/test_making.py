"""Puzzles, battles and fields that are made in the window, and then played without any other pack."""

import random

import pygame
import pytest
from msgspec.structs import replace

from game import folders
from game.bots.worker import Question
from game.packs.yaml.writer import to_yaml
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.rules.players import Player
from game.scenes.setup.new_game import show_set_up
from game.tensai.descriptor import TENSAI
from game.tensai.making import goals
from game.tensai.making.definitions import Copies, as_scenario, why_no_battle, why_no_puzzle
from game.tensai.making.goals import Goal
from game.tensai.making.verdict import verdict
from game.tensai.new_game import scenario_setup, tensai_setup
from game.tensai.puzzles.solving.search import Search
from game.tensai.rules.position import Phase
from game.tensai.rules.schema import FIELDS, PUZZLES, SCENARIOS, Options
from game.tensai.yours import offers
from tools.screenshots.puzzles import solve

pytestmark = pytest.mark.usefixtures("unpainted")
_NAME = "no: ../*a #1 {詰}"
_PACK = """format: 1
solids:
  cube: {size: 16, faces: [[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, -1], [0, -1, 0], [-1, 0, 0]]}
traits:
  heavy: {name: Heavy, value_times: 3, kinds: [d6]}
fields:
  pub: {name: Pub, corners: [[0, 0], [150, 0], [150, 130], [0, 130]], things: [{across: 20, at: [40, 40]}]}
"""
_ARMY = ("d6 heavy", "d6 fraction", "d4", "cube doubled", "d8", "d8", "d10")


def played(library, moves, sides=2):
    """A game at random with all that a position can hold: a pack's field and die, fractions and a blank."""
    options = Options(scatter="mixed", margin="roll", field="pub", field_scale=1.2, obstacles=("d6 blank",))
    players = [Player(name=name) for name in ("Aki", "Bo", "Cy")[:sides]]
    game = Playthrough(TENSAI, tensai_setup(library, players, [_ARMY] * sides, options), library, 4)
    chance = random.Random(1)
    while not game.result and (len(game.steps) < moves or game.position.phase is not Phase.TIP):
        game.play(game.draw() if game.turn is None else chance.choice(game.engine.legal(game.position)))
    return game


@pytest.fixture
def pub(write):
    return load_library([write(_PACK)])


def turns(game):
    return [n for n in range(len(game.steps) + 1) if game.position_after(n).phase is Phase.TIP]


def seen_by_mover(position, sides):
    def turned(side):
        return side if side < 0 else (side - position.seat) % sides

    dice = {
        (
            turned(it.side),
            it.x,
            it.y,
            it.heading,
            it.kind.title,
            it.value,
            it.pressure,
            it.side >= 0 and it.due,
        )
        for it in position.dice
    }
    return dice, position.beat, turned(position.lead), [turned(it) for it in position.tipped]


def save_as(driver, name):
    driver.type(name)
    driver.key(pygame.K_RETURN)
    driver.wait(1)


def packs():
    return sorted(folders.packs().iterdir())


@pytest.mark.parametrize("sides", [2, 3])
def test_a_battle_starts_from_exactly_the_position_with_no_other_pack(pub, write, sides):
    game = played(pub, 150, sides)
    book, positions = game.engine.book, [game.position_after(n) for n in turns(game)]
    positions = [it for it in positions if not it.fallen][::5]
    assert any(it.beat % 1 for it in positions) and any(die.pressure for it in positions for die in it.dice)
    copies, opponents = Copies(book, "x"), [("Blue", "bookish")] * (sides - 1)
    made = {f"s{n}": as_scenario(book, it, copies, "S", opponents) for n, it in enumerate(positions)}
    friend = load_library([write(to_yaml({"format": 1, **copies.sections, "scenarios": made}), "b.yaml")])
    for key, position in zip(made, positions, strict=True):
        battle = Playthrough(TENSAI, scenario_setup(friend, Player(name="Di"), key), friend, 1)
        assert seen_by_mover(battle.position, sides) == seen_by_mover(position, sides)
        assert replace(battle.setup.options, field="pub") == game.setup.options


def test_a_puzzle_has_the_chances_of_the_games_own_position(pub):
    game, seen = played(pub, 150), set()
    for at in turns(game)[::3]:
        position, table = game.position_after(at), goals.table_at(game, at)
        for n, die in enumerate(position.of(1 - position.seat), 1):
            task = goals.with_goal(table, Goal("remove", f"b{n}", 1))
            puzzle = replace(task.puzzle, die=die.id)
            real = task._replace(puzzle=puzzle, engine=game.engine, start=position, side=position.seat)
            saved, original = ([way.chance for way in Search(it).choices(it.start)] for it in (task, real))
            assert saved == original
            seen.update(saved)
    assert len(seen) > 3


def test_what_cannot_be_made_is_refused_with_its_cause(pub, monkeypatch):
    three, game = played(pub, 0, 3), played(pub, 0)
    assert "two sides" in why_no_puzzle(three.engine.book, three.position)
    assert "fallen" in why_no_battle(three.engine.book, replace(three.position, fallen=frozenset([1])))
    at, far = len(game.steps), max(game.position.of(0), key=lambda it: it.due)
    assert "safe whatever" in verdict(goals.Proof(Goal("survive", far.id, 1), [("a", 1), ("b", 1)], False))
    assert "No tip reaches" in verdict(goals.prove(game, at, Goal("fall", None, 1)))
    monkeypatch.setattr(goals, "MOST_FOR_A_PROOF", 20)
    assert "proof stops" in verdict(goals.prove(game, at, Goal("fall", None, 4)))
    game.engine.book.rules = replace(game.engine.book.rules, fall_percent=10)
    assert "house rule" in why_no_battle(game.engine.book, game.position)


def test_a_puzzle_from_a_game_in_progress_marks_it_and_passes_check(driver, pub, inkdice, monkeypatch):
    screen = driver.app.play(game := played(pub, 49))
    driver.settle()
    while driver.window.scene is not screen:  # The notice of the pack's dice.
        driver.window.pop()
    for id in ("menu", "make-puzzle"):
        driver.click(id)
    assert not game.helped
    driver.click("yes")
    assert "helped: [hint]" in next(folders.home().rglob(screen.progress.autosave.name)).read_text("utf-8")
    maker = driver.window.scene
    at = maker.at
    with monkeypatch.context() as patch:
        patch.setattr(Question, "ready", False)
        driver.click("search")
        driver.click("stop")
    driver.settle()
    assert maker.at == at and not maker.proof
    driver.click("search")
    driver.settle()
    driver.post(pygame.QUIT)
    driver.click("stay")
    driver.click("save")
    save_as(driver, _NAME)
    (pack,) = packs()
    assert [*load_library([pack])[PUZZLES].values()][-1].name == _NAME and "Aki" not in pack.read_text(
        "utf-8"
    )
    assert inkdice("check", str(pack))[0] == 0
    driver.click("play")
    solve(driver)
    driver.click("next")
    driver.click("back")
    assert driver.window.scene is screen


def test_a_battle_from_a_replay_is_played_at_once_and_overwrites_nothing(driver, pub):
    driver.app.show_replay(game := played(pub, 60), len(game.steps))
    for answer in ("ok", "play"):
        driver.settle()
        driver.click("make-battle")
        save_as(driver, _NAME)
        driver.click(answer)
    assert {it.name for it in load_library(packs())[SCENARIOS].values() if isinstance(it.name, str)} == {
        _NAME,
        f"{_NAME} (2)",
    }
    battle = driver.window.scenes[0].playthrough
    assert seen_by_mover(battle.start, 2) == seen_by_mover(game.position, 2) and not game.helped
    assert [it.detail for it in offers(driver.app)] == ["Battle against Blue"] * 2  # and not their fields
    assert {it.name for it in driver.app.pack_manager.show().rows} >= {_NAME, f"{_NAME} (2)"}


def test_no_die_is_marked_where_any_loss_is_fatal(driver, pub):
    game = played(pub, 10**6)
    driver.app.play(game)
    driver.settle()
    while not driver.has("menu"):  # The notice of the pack's dice.
        driver.window.pop()
        driver.settle()
    for id in ("menu", "make-puzzle"):  # The menu opens from the result.
        driver.click(id)
    maker = driver.window.scene
    driver.settle()
    assert [it.goal.aim for it in maker.found] == ["fall"]
    driver.click("aim:remove")
    assert maker.goal.aim == "fall"


def test_a_field_is_arranged_by_mouse_and_keys_and_edited_again(driver):
    show_set_up(driver.app, "tensai")
    driver.wait()
    driver.click("edit-field")
    editor = driver.window.scene
    for _cup in range(8):
        driver.click("add:mug")
    assert "no room" in editor.preview.refusal
    while editor.draft.things:
        driver.click("thing:0")
        driver.key(pygame.K_DELETE)
    driver.click("add:book")
    driver.key(pygame.K_q)
    x, y = driver.aim("thing:0")
    driver.drag("thing:0", (x + 60, y))
    (book,) = editor.draft.things
    assert book.turn == 15 and book.at[0] > 10 and book.at[1] == 0 and not editor.preview.refusal
    driver.drag("thing:0", (5, 700))
    assert editor.draft.things == (book,)
    while driver.window.focus.id != "thing:0":
        driver.key(pygame.K_TAB)
    for key in (pygame.K_g, pygame.K_UP, pygame.K_RETURN, pygame.K_ESCAPE):
        driver.key(key)
    assert editor.draft.things[0].at[1] > 0
    driver.click("stay")
    for name, things in ((_NAME, [1]), ("", [2]), ("Other", [2, 3])):
        driver.click("save")
        save_as(driver, name)
        driver.click("ok")
        own = {it.name: it for it in load_library(packs())[FIELDS].values() if isinstance(it.name, str)}
        assert sorted(len(it.things) for it in own.values()) == things
        assert driver.app.library[FIELDS][driver.window.scene.setup(0).options.field] == own[name or _NAME]
        driver.click("edit-field")
        driver.click("add:stone")
