"""The player's packs: where they are kept, what each holds, and why any was left out."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game import folders
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Picture, Text
from game.drawing.figure import Path as Shape
from game.drawing.palette import CARD, GREEN, INK, LIGHT, RED, SOFT_INK, mix
from game.games import GAMES
from game.packs import stray_files
from game.packs.library import Definitions, is_house_rule
from game.packs.notices import noticing
from game.packs.problems import BadFile, Problem
from game.playthrough.records import read_heading
from game.storage.pack_folder import PackFolder
from game.ui.canvas import Canvas, Spot
from game.ui.system import open_file
from game.ui.widgets import decorations
from game.ui.widgets.dialog import Answer, Dialog, Message
from game.ui.widgets.pager import Pager
from game.ui.window import Window
from game.words import _, listed, ngettext

_PAGE = 4
_ROW, _GAP = 76, 6
_ABOVE, _PAGER = 126, 38


class _Row(NamedTuple):
    pack: Path
    words: str
    bad: BadFile | None
    remarks: tuple[Problem, ...] = ()
    in_play: bool = False


class PackList(Dialog):
    def __init__(self, window: Window, folder: PackFolder, read_again: Callable[[], object]) -> None:
        answers = [
            Answer("folder", _("Open the folder"), self._open_folder),
            Answer("read-again", _("Read again"), read_again),
            Answer("ok", _("Done")),
        ]
        super().__init__(window, "", answers)
        self.set_folder(folder)

    def announce(self, pack: Path, remark: str) -> None:
        """Put a pack that has just arrived at the top."""
        if row := next((row for row in self.rows if row.pack == pack and row.in_play), None):
            self.rows.remove(row)
            self.rows.insert(0, row._replace(words=f"{row.words}\n{remark}".strip()))
            self.title = _("Pack added")

    def give(self, answer: Answer) -> None:
        """Act on an answer. Only Done closes the list."""
        (answer.then or self.window.pop)()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        self._pager.wheel(turns)

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        rows = max(1, min(_PAGE, len(self.rows)))
        return 820, _ABOVE + rows * (_ROW + _GAP) + _PAGER * (len(self.rows) > _PAGE)

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        above, box = box.cut_top(_ABOVE - 12, 12)
        about, place = above.cut_top(66, 4)
        words = _(
            "A pack is a YAML file or a zip with your own dungeons, cards, armies or house rules.\n"
            "Drop one on the window, or put it in this folder:"
        )
        canvas.write(Text(words, about, 17, align="centre"))
        canvas.draw(place, decorations.plate, INK, 0.1)
        canvas.write(Text(str(folders.packs()), place.inset(10, 2), 17, "bold", align="centre", name=True))
        if not self.rows:
            canvas.write(Text(_("There are no packs yet."), box, 17, "italic", SOFT_INK, "centre"))
        self._pager.draw_compact(canvas, "packs", Box.around(box.cut_bottom(_PAGER)[0].centre, 200, 32))
        for index, row in enumerate(self._pager.of(self.rows)):
            place, box = box.cut_top(_ROW, _GAP)
            explain = partial(self._explain, row)
            told = row.bad or row.remarks
            hovered = bool(told and canvas.add(Spot(f"pack:{index}", place, explain, lit=True)))
            colour = RED if row.bad else SOFT_INK if row.remarks else GREEN
            canvas.draw(place, _row, row.pack.name, row.words, colour, hovered)

    def _explain(self, row: _Row) -> None:
        if row.bad:
            report(self.window, row.bad, row.pack)
        else:
            _tell(self.window, row.remarks)

    def set_folder(self, folder: PackFolder) -> None:
        remarks = [*folder.notices, *folder.library.overruled(lambda file: Path(file).name)]
        loaded = [_loaded_row(pack, held, remarks) for pack, held in folder.definitions().items()]
        self.rows = [
            *(_Row(pack, _problem_words(bad.problems, pack), bad) for pack, bad in folder.skipped.items()),
            *map(_postponed_row, folder.postponed),
            *(row for row in loaded if row.remarks),
            *map(_stray_row, folder.strays),
            *(row for row in loaded if not row.remarks),
        ]
        left_out = ngettext("A pack has been left out", "{n} packs have been left out", len(folder.skipped))
        self.title = left_out if folder.skipped else _("Your packs")
        self._pager = Pager(_PAGE, len(self.rows))

    def _open_folder(self) -> None:
        with suppress(OSError):
            folders.packs().mkdir(parents=True, exist_ok=True)
            if open_file.show(folders.packs()):
                return
        text = _("Look for it in your file manager: {folder}", folder=folders.packs())
        self.window.push(Message(self.window, _("The folder cannot be opened"), text))


def report(window: Window, bad: BadFile, file: Path) -> None:
    lines = [
        *_problem_lines(bad.problems, 6),
        _("The file has been left as it was, in {folder}", folder=file.parent),
    ]
    window.push(Message(window, _("This file cannot be used"), "\n".join(lines)))


def tell_notices(window: Window, record: Path) -> None:
    """Say so if YAML has shortened a name in a record that has just been opened."""
    with noticing() as notices, suppress(BadFile):
        read_heading(record)
    if notices:
        _tell(window, notices)


def _tell(window: Window, notices: Sequence[Problem]) -> None:
    window.push(Message(window, _("About this file"), "\n".join(_problem_lines(notices, 6)), icon="book"))


def _loaded_row(pack: Path, held: Definitions, remarks: Sequence[Problem]) -> _Row:
    own = tuple(remark for remark in remarks if Path(remark.file).is_relative_to(pack))
    return _Row(pack, _problem_words(own, pack) if own else _holdings(held), None, own, in_play=True)


def _postponed_row(pack: Path) -> _Row:
    remark = Problem(str(pack), 1, _("You skipped this pack, so it is not in play. “Read again” loads it."))
    return _Row(pack, remark.cause, None, (remark,))


def _stray_row(stray: Path) -> _Row:
    remark = Problem(str(stray), 1, stray_files.advice(stray.name))
    return _Row(stray, remark.cause, None, (remark,))


def _problem_words(problems: Sequence[Problem], pack: Path) -> str:
    first = problems[0]
    whole_file = len(problems) == 1 and (first.file, first.line) == (str(pack), 1)
    return first.cause if whole_file else " ".join(_problem_lines(problems, 1))


def _problem_lines(problems: Sequence[Problem], most: int) -> list[str]:
    lines = [
        _(
            "{file}, line {line}: {cause}",
            file=Path(problem.file).name,
            line=problem.line,
            cause=problem.cause,
        )
        for problem in problems[:most]
    ]
    more = len(problems) - most
    return (
        [*lines, ngettext("…and one more problem.", "…and {n} more problems.", more)] if more > 0 else lines
    )


def _holdings(held: Definitions) -> str:
    counts = Counter("rules" if is_house_rule(node) else section for (section, _id), node in held.items())
    parts: dict[str, tuple[Callable[[int], str], int]] = {}
    for game in GAMES.values():
        for sections, words in game.holdings().items():
            # What two games word alike is counted together.
            _same, earlier = parts.pop(words(1), (words, 0))
            parts[words(1)] = words, earlier + sum(counts[section] for section in sections)
    parts["rules"] = lambda n: ngettext("{n} house rule", "{n} house rules", n), counts["rules"]
    return listed([words(count) for words, count in parts.values() if count])


def _row(box: Box, name: str, words: str, colour: str, hovered: bool) -> Figure:
    sound = colour != RED
    icon, rest = box.inset(12, 5).cut_left(34, 12)
    title, rest = rest.cut_top(26)
    return [
        Shape(
            paths.rounded(box, 7), mix(CARD, LIGHT, 0.3 * hovered), INK if sound else RED, 1 if sound else 2
        ),
        Picture("ui-tick" if colour == GREEN else "ui-warning", icon.centre, 32, ink=colour),
        Text(name, title, 18, "bold", name=True),
        Text(words, rest, 16, top=True, name=True),
    ]
