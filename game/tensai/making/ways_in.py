"""The two answers that lead from a game or its replay to making a puzzle or a battle."""

from functools import partial

from game.playthrough.records import AnyPlaythrough
from game.scenes.app import App
from game.scenes.play.screen import PlayScreen
from game.tensai.making.battle_dialog import BattleDialog
from game.tensai.making.definitions import why_no_battle
from game.tensai.making.goals import table_at
from game.tensai.making.puzzle_screen import PuzzleMaker
from game.tensai.puzzles.solving.position_and_goal import BadPuzzle
from game.tensai.rules.position import Phase
from game.tensai.rules.rulebook import Rulebook
from game.ui.dialogs.dialog import Answer, Message
from game.words import _


def making_answers(app: App, game: AnyPlaythrough, book: Rulebook, at: int) -> list[Answer]:
    """Return the answers for the position after `at` moves."""
    return [
        Answer("make-puzzle", _("Make a puzzle"), partial(_make, app, game, book, at, True)),
        Answer("make-battle", _("Make a battle"), partial(_make, app, game, book, at, False)),
    ]


def _make(app: App, game: AnyPlaythrough, book: Rulebook, at: int, puzzle: bool) -> None:
    """During a fight, or after the end, the last position in which a side was to tip is taken."""
    title = _("This position cannot be used")
    turns = [n for n in range(len(game.steps) + 1) if game.position_after(n).phase is Phase.TIP]
    if not turns:
        app.tell(title, _("Throw the dice first. A position begins when a side is to tip."))
        return
    at = max((n for n in turns if n <= at), default=turns[0])
    if not puzzle:
        if cause := why_no_battle(book, game.position_after(at)):
            app.tell(title, cause)
        else:
            app.window.push(BattleDialog(app, book, game.position_after(at)))
        return
    try:
        table_at(game, at)
    except BadPuzzle as bad:
        app.tell(title, str(bad))
        return

    def begin() -> None:
        if not game.result:
            _mark_as_helped(app, game)
        app.window.push(PuzzleMaker(app, game, book, turns, at))

    if game.result or "hint" in game.helped:
        begin()
        return
    text = _(
        "The proof shows what works in this game, so the game will be marked as played with hints. "
        "Once it is over, you can make puzzles from its replay without that."
    )
    answers = [Answer("yes", _("Make a puzzle"), begin), Answer("back", _("Play on"))]
    app.window.push(Message(app.window, _("This counts as a hint"), text, answers, "ui-hint"))


def _mark_as_helped(app: App, game: AnyPlaythrough) -> None:
    game.mark_coached(len(game.steps))
    game.helped.add("hint")
    for scene in app.window.scenes:  # A replay of a game in progress lies over that game's own screen.
        if isinstance(scene, PlayScreen) and scene.playthrough is game:
            scene.progress.save()
