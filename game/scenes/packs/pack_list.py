"""The player's packs: what each holds, why any was left out, and the controls that manage them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game import folders
from game.drawing.palette import CARD, INK, RED, SOFT_INK, STONE, mix
from game.drawing.theme import BODY, GAP, MARGIN, TIGHT
from game.games import GAMES
from game.packs import stray_files
from game.packs.library import Definitions, mark_of
from game.packs.notices import collect_notices
from game.packs.problems import BadFile, Problem
from game.playthrough.records import read_heading
from game.storage.packs.needs import held_by
from game.storage.packs.pack_folder import PackFolder, is_listed, packs_in
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer, Dialog, Message
from game.ui.layout import Item, column, grow, pad, row, sized, space
from game.ui.system import open_file
from game.ui.text.typesetting import enlarged
from game.ui.widgets.controls import Button, Hotspot, checkbox
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import card, plate
from game.ui.window import Window
from game.words import _, listed, local, ngettext

_PER_PAGE = 4
_ROW_HEIGHT, _SWITCH_WIDTH = 72, 76
_PADDING = 12, TIGHT


class _Entry(NamedTuple):
    pack: Path
    words: str
    bad: BadFile | None
    remarks: tuple[Problem, ...] = ()
    in_play: bool = False
    name: str = ""  # of the thing that the file is named after


class PackActions(NamedTuple):
    read_again: Callable[[], object]
    switch_on: Callable[[Path], object]
    take_out: Callable[[Path, Path], object]  # It is given the pack, and the folder that it goes to.
    export: Callable[[Path], object]


class PackList(Dialog):
    width = 900

    def __init__(self, window: Window, folder: PackFolder, actions: PackActions) -> None:
        answers = [
            Answer("folder", _("Open the folder"), self._open_folder),
            Answer("read-again", _("Read again"), actions.read_again),
            Answer("ok", _("Done")),
        ]
        super().__init__(window, "", answers)
        self._actions = actions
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
        pack, actions = entry.pack, self._actions
        off, removed = pack.parent == folders.switched_off_packs(), pack.parent == folders.removed_packs()
        lettering, colour = BODY.soft if off or removed else BODY, RED if entry.bad else SOFT_INK
        title = " · ".join(filter(None, (entry.name, folders.shown(Path(pack.name)))))
        name = Label(title, lettering.bold, lines=1)
        words: Item = column(name, Label(entry.words, lettering, lines=3), gap=0, justify="centre")
        if entry.bad or entry.remarks:
            flagged = row(icon("ui-warning", 32, colour), grow(words), gap=GAP)
            words = Hotspot(f"pack:{index}", flagged, partial(self._explain, entry))
        switch, buttons = None, []
        if entry.in_play or off:
            buttons.append(Button(f"export:{index}", _("Export"), partial(actions.export, pack), small=True))
        if removed:
            buttons.append(
                Button(f"remove:{index}", _("Bring back"), partial(actions.switch_on, pack), small=True)
            )
        elif off or is_listed(pack):
            turn_off = partial(actions.take_out, pack, folders.switched_off_packs())
            turn = partial(actions.switch_on, pack) if off else turn_off
            switch = checkbox(f"switch:{index}", _("Off") if off else _("On"), "", not off, turn)
            remove = partial(actions.take_out, pack, folders.removed_packs())
            buttons.append(Button(f"remove:{index}", _("Remove"), remove, small=True))
        left = sized(column(switch, justify="centre"), enlarged(_SWITCH_WIDTH))
        body = row(left, grow(words), [column(it, justify="centre") for it in buttons], gap=GAP)
        fill = mix(CARD, STONE, 0.6) if off or removed else CARD
        edge = INK if entry.in_play and not entry.remarks else colour
        return card(sized(body, height=_ROW_HEIGHT - 2 * TIGHT), fill, edge, padding=_PADDING)

    def _explain(self, entry: _Entry) -> None:
        if entry.bad:
            report(self.window, entry.bad, entry.pack)
        else:
            _tell(self.window, entry.remarks)

    def set_folder(self, folder: PackFolder) -> None:
        remarks = [*folder.notices, *folder.library.overruled(lambda file: Path(file).name)]
        loaded = [_loaded_entry(pack, held, remarks) for pack, held in folder.definitions().items()]
        off = map(_entry_out_of_play, packs_in(folders.switched_off_packs()))
        self.rows = [
            *(_Entry(pack, _problem_words(bad.problems, pack), bad) for pack, bad in folder.skipped.items()),
            *map(_postponed_entry, folder.postponed),
            *(entry for entry in loaded if entry.remarks),
            *map(_stray_entry, folder.strays),
            *sorted([*(it for it in loaded if not it.remarks), *off], key=lambda it: it.pack.name.casefold()),
            *(
                _entry_out_of_play(pack, _("Removed, but not deleted."))
                for pack in packs_in(folders.removed_packs())
            ),
        ]
        left_out = ngettext("A pack has been left out", "{n} packs have been left out", len(folder.skipped))
        self.title = left_out if folder.skipped else _("Your packs")
        self._pager = Pager(_PER_PAGE, len(self.rows))

    def follow(self, folder: PackFolder, moved: Mapping[Path, Path]) -> None:
        """Show a change with every pack where it was, so that a second click undoes a slip."""
        places = {moved.get(entry.pack, entry.pack): at for at, entry in enumerate(self.rows)}
        first = self._pager.shown.start
        self.set_folder(folder)
        self.rows.sort(key=lambda entry: places.get(entry.pack, len(places)))
        self._pager.turn_to(first)

    def _open_folder(self) -> None:
        with suppress(OSError):
            folders.packs().mkdir(parents=True, exist_ok=True)
            if open_file.show(folders.packs()):
                return
        text = _("Look for it in your file manager: {folder}", folder=folders.packs())
        self.window.push(Message(self.window, _("The folder cannot be opened"), text))


def report(window: Window, bad: BadFile, file: Path, title: str = "") -> None:
    lines = [
        *_problem_lines(bad.problems, 6),
        _("The file has been left as it was, in {folder}", folder=file.parent),
    ]
    window.push(Message(window, title or _("This file cannot be used"), "\n".join(lines)))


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
    return _Entry(
        pack, _problem_words(own, pack) if own else _holdings(held), None, own, True, _name(pack, held)
    )


def _entry_out_of_play(pack: Path, words: str = "") -> _Entry:
    held = held_by(pack)
    return _Entry(pack, words or _holdings(held), None, name=_name(pack, held))


def _name(pack: Path, held: Definitions) -> str:
    """Return the name of what was saved under this file's name, which holds only its Latin words."""
    names = [name for (_section, id), node in held.items() if id == pack.stem and (name := node.get("name"))]
    if not names:
        return ""
    return names[-1].text or local({key.text: it.text or "" for key, it in names[-1].pairs or ()})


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
    counts = Counter(mark_of(node) or section for (section, _id), node in held.items())
    parts: dict[str, tuple[Callable[[int], str], int]] = {}
    for game in GAMES.values():
        for sections, words in game.holdings().items():
            # What two games word alike is counted together.
            _same, earlier = parts.pop(words(1), (words, 0))
            parts[words(1)] = words, earlier + sum(counts[section] for section in sections)
    parts["rules"] = (
        lambda n: ngettext("{n} house rule", "{n} house rules", n),
        counts["replaces"] + counts["rules"],
    )
    parts["names"] = lambda n: ngettext("{n} new name", "{n} new names", n), counts["renames"]
    return listed([words(count) for words, count in parts.values() if count])
