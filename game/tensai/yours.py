"""The battles, armies, fields and puzzles of the player's packs, for the Yours screen."""

from collections.abc import Callable, Iterator
from functools import partial

from game.drawing.box import Box
from game.rules.players import Player
from game.scenes.app import App
from game.scenes.campaign.game_outcome import progress_of
from game.scenes.setup.new_game import show_set_up
from game.scenes.yours.offers import Offer, own_ids
from game.scenes.yours.screen import show_yours
from game.tensai.campaign.screen import battle_preview, is_battle, start_battle
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import Choices
from game.tensai.puzzles import cards, wording
from game.tensai.puzzles.progress import PuzzleProgress
from game.tensai.puzzles.screen import PuzzleScreen
from game.tensai.puzzles.solving.position_and_goal import load_puzzle
from game.tensai.rules.schema import ARMIES, FIELDS, PUZZLES, SCENARIOS, Options
from game.tensai.setup.preview import Preview
from game.tensai.setup.screen import TensaiSetUp
from game.tensai.table.emblems import side_names
from game.ui.canvas import Canvas
from game.words import _, listed, local


def offers(app: App) -> list[Offer]:
    return [*_battles(app), *_armies(app), *_fields(app), *_puzzles(app)]


def _battles(app: App) -> Iterator[Offer]:
    def draw(key: str, canvas: Canvas, box: Box) -> None:
        battle_preview(app.library, key).draw(canvas, box)

    progress = progress_of(app, TENSAI)
    for key in own_ids(app.library, SCENARIOS.name):
        scenario, chapter = app.library[SCENARIOS][key], progress.chapter(key)
        yield Offer(
            f"scenarios:{key}",
            local(scenario.name) or key,
            _("Battle against {names}", names=listed([local(it.name) for it in scenario.opponents])),
            partial(draw, key),
            partial(start_battle, app, key),
            (local(scenario.teaches), local(scenario.advice)),
            TENSAI.campaign.prize(chapter.medal)[0] if chapter and chapter.medal else "",
            partial(is_battle, key),
        )


def _armies(app: App) -> Iterator[Offer]:
    for key in own_ids(app.library, ARMIES.name):
        army = app.library[ARMIES][key]
        dice = army.side(0).dice, army.side(1).dice
        yield Offer(
            f"armies:{key}",
            local(army.name) or key,
            _("Army"),
            partial(_draw_table, app, Choices(dice, army.options, ())),
            partial(_set_up, app, TensaiSetUp.choose_army, key),
            (local(army.about), _("Set up a game with this army.")),
        )


def _fields(app: App) -> Iterator[Offer]:
    for key in own_ids(app.library, FIELDS.name):
        field = app.library[FIELDS][key]
        yield Offer(
            f"fields:{key}",
            local(field.name) or key,
            _("Field"),
            partial(_draw_table, app, Choices(((), ()), Options(field=key), ())),
            partial(_set_up, app, TensaiSetUp.choose_field, key),
            (local(field.about), _("Set up a game on this field.")),
        )


def _draw_table(app: App, choices: Choices, canvas: Canvas, box: Box) -> None:
    Preview(choices, [Player(name) for name in side_names()[:2]], app.library).draw(canvas, box)


def _set_up(app: App, choose: Callable[[TensaiSetUp, str], None], key: str) -> None:
    show_set_up(app, TENSAI.id)
    screen = app.window.scenes[0]
    assert isinstance(screen, TensaiSetUp)
    choose(screen, key)


def _puzzles(app: App) -> Iterator[Offer]:
    def draw(key: str, canvas: Canvas, box: Box) -> None:
        task = load_puzzle(key, app.library)
        canvas.draw(box, cards.diagram, *cards.in_view(task), task.puzzle.die)

    progress = PuzzleProgress(app.files, app.library)
    for number, key in enumerate(own_ids(app.library, PUZZLES.name), 1):
        puzzle = app.library[PUZZLES][key]
        yield Offer(
            f"puzzles:{key}",
            local(puzzle.name) or _("Puzzle {n}", n=number),
            _("Puzzle: {goal}", goal=wording.short_goal(puzzle)),
            partial(draw, key),
            partial(_open_puzzle, app, key),
            (wording.short_goal(puzzle),),
            {"perfect": "star", "solved": "ui-tick"}.get(progress.of(key) or "", ""),
        )


def _open_puzzle(app: App, key: str) -> None:
    back = partial(show_yours, app, TENSAI, f"puzzles:{key}")

    def go_on() -> None:
        keys = own_ids(app.library, PUZZLES.name)  # The packs may have changed meanwhile.
        if following := PuzzleProgress(app.files, app.library).next(keys, key):
            _open_puzzle(app, following)
        else:
            back()

    number, progress = (
        own_ids(app.library, PUZZLES.name).index(key) + 1,
        PuzzleProgress(app.files, app.library),
    )
    task = load_puzzle(key, app.library, side_names())
    app.window.show(PuzzleScreen(app, key, number, task, progress, back, go_on))
