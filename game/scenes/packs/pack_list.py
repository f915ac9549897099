"""The player's packs: where they are kept, what each holds, and why any was left out."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game import folders
from game.drawing.palette import GREEN, INK, RED, SOFT_INK
from game.drawing.theme import BODY, MARGIN, TIGHT, WIDE
from game.games import GAMES
from game.packs import stray_files
from game.packs.library import Definitions, is_house_rule
from game.packs.notices import collect_notices
from game.packs.problems import BadFile, Problem
from game.playthrough.records import read_heading
from game.storage.packs.pack_folder import PackFolder
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer, Dialog, Message
from game.ui.layout import Item, column, grow, pad, row, sized, space
from game.ui.system import open_file
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import card, choice_card, plate
from game.ui.window import Window
from game.words import _, listed, ngettext

_PER_PAGE = 4
_ROW_HEIGHT = 72
_PADDING = 12, TIGHT


class _Entry(NamedTuple):
    pack: Path
    words: str
    bad: BadFile | None
    remarks: tuple[Problem, ...] = ()
    in_play: bool = False


class PackList(Dialog):
    width = 820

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
        if entry := next((entry for entry in self.rows if entry.pack == pack and entry.in_play), None):
            self.rows.remove(entry)
            self.rows.insert(0, entry._replace(words=f"{entry.words}\n{remark}".strip()))
            self.title = _("Pack added")

    def give(self, answer: Answer) -> None:
        """Act on an answer. Only Done closes the list."""
        (answer.then or self.window.pop)()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        self._pager.wheel(turns)

    def corner(self) -> Item | None:
        return self._pager.arrows("packs")

    def body(self, canvas: Canvas) -> Item:
        about = _(
            "A pack is a YAML file or a zip with your own dungeons, cards, armies or house rules.\n"
            "Drop one on the window, or put it in this folder:"
        )
        cards = [self._card(index, entry) for index, entry in enumerate(self._pager.of(self.rows))]
        empty = pad(Label(_("There are no packs yet."), BODY.italic.soft, "centre"), 0, MARGIN)
        if self._pager.several:  # The dialog keeps its height on the last page.
            cards += [space(height=_ROW_HEIGHT)] * (_PER_PAGE - len(cards))
        return column(
            Label(about, BODY, "centre"),
            plate(Label(str(folders.packs()), BODY.bold, "centre", name=True), INK, 0.1),
            cards or empty,
        )

    def _card(self, index: int, entry: _Entry) -> Item:
        colour = RED if entry.bad else SOFT_INK if entry.remarks else GREEN
        words = column(
            Label(entry.pack.name, BODY.bold, lines=1), Label(entry.words, lines=3), gap=0, justify="centre"
        )
        sign = icon("ui-tick" if colour == GREEN else "ui-warning", 32, colour)
        body = sized(row(sign, grow(words), gap=WIDE), height=_ROW_HEIGHT - 2 * TIGHT)
        if colour == GREEN:
            return card(body, padding=_PADDING)
        return choice_card(
            f"pack:{index}", body, partial(self._explain, entry), edge=colour, padding=_PADDING
        )

    def _explain(self, entry: _Entry) -> None:
        if entry.bad:
            report(self.window, entry.bad, entry.pack)
        else:
            _tell(self.window, entry.remarks)

    def set_folder(self, folder: PackFolder) -> None:
        remarks = [*folder.notices, *folder.library.overruled(lambda file: Path(file).name)]
        loaded = [_loaded_entry(pack, held, remarks) for pack, held in folder.definitions().items()]
        self.rows = [
            *(_Entry(pack, _problem_words(bad.problems, pack), bad) for pack, bad in folder.skipped.items()),
            *map(_postponed_entry, folder.postponed),
            *(entry for entry in loaded if entry.remarks),
            *map(_stray_entry, folder.strays),
            *(entry for entry in loaded if not entry.remarks),
        ]
        left_out = ngettext("A pack has been left out", "{n} packs have been left out", len(folder.skipped))
        self.title = left_out if folder.skipped else _("Your packs")
        self._pager = Pager(_PER_PAGE, len(self.rows))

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
    with collect_notices() as notices, suppress(BadFile):
        read_heading(record)
    if notices:
        _tell(window, notices)


def _tell(window: Window, notices: Sequence[Problem]) -> None:
    window.push(Message(window, _("About this file"), "\n".join(_problem_lines(notices, 6)), icon="book"))


def _loaded_entry(pack: Path, held: Definitions, remarks: Sequence[Problem]) -> _Entry:
    own = tuple(remark for remark in remarks if Path(remark.file).is_relative_to(pack))
    return _Entry(pack, _problem_words(own, pack) if own else _holdings(held), None, own, in_play=True)


def _postponed_entry(pack: Path) -> _Entry:
    remark = Problem(str(pack), 1, _("You skipped this pack, so it is not in play. “Read again” loads it."))
    return _Entry(pack, remark.cause, None, (remark,))


def _stray_entry(stray: Path) -> _Entry:
    remark = Problem(str(stray), 1, stray_files.advice(stray.name))
    return _Entry(stray, remark.cause, None, (remark,))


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
