"""The page on which the host enters each finished sheet, by typing digits or by clicking."""

from functools import partial

import pygame

from game.drawing.box import Box
from game.drawing.palette import FAINT_INK, RED
from game.drawing.theme import BODY, GAP, HEADING, SMALL, TIGHT, WIDE
from game.dungeon.on_paper.entries import Entry, entries
from game.dungeon.on_paper.in_progress import EveningInProgress
from game.dungeon.on_paper.players import PlayersPage
from game.dungeon.on_paper.questions import questions
from game.dungeon.rules.score import score
from game.dungeon.sheet.symbols import score_names
from game.scenes.app import App
from game.scenes.player_names import readable
from game.ui.canvas import Canvas, Spot
from game.ui.dialogs.dialog import Answer, Message
from game.ui.grids import flow, grid
from game.ui.input import keyboard
from game.ui.layout import Custom, Item, column, grow, row, sized, stack
from game.ui.scene import Scene
from game.ui.text.typesetting import enlarged, largest_text
from game.ui.widgets.controls import Button, ButtonStyle
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.panels import card, choice_card, show_page
from game.ui.widgets.scroll import Scroll
from game.words import _, figure

_SUMS_WIDTH, _PICTURE, _COLUMNS = 190, 28, 8
_ONWARD = *keyboard.ENTER, pygame.K_SPACE
_DIGITS = {key: str(n) for n in range(10) for key in keyboard.digit_keys(n)}


class CountsPage(Scene):
    def __init__(self, app: App, evening: EveningInProgress) -> None:
        self._app, self._evening = app, evening
        self._scrolls = Scroll("sheet"), Scroll("answers"), Scroll("sums")
        self._open(next(filter(self._gaps, evening.present), evening.present[0]))

    def _entries(self, seat: int) -> list[Entry]:
        return [entry for line in entries(self._evening, seat) for entry in line]

    def _gaps(self, seat: int) -> list[Entry]:
        return [entry for entry in self._entries(seat) if entry.value is None]

    def _open(self, seat: int) -> None:
        """Show a sheet, at its first entry that is missing or questioned."""
        self._seat, sheet, asked = seat, self._entries(seat), dict(questions(self._evening, seat))
        self._go(next((at for at, it in enumerate(sheet) if it.value is None or it.id in asked), len(sheet)))

    def _go(self, at: int | None) -> None:
        """Go to an entry. After the last comes the main button, and None leaves the keys to the focus."""
        self._at, self._typed, self._went_by_itself = at, "", False

    def draw(self, canvas: Canvas) -> None:
        with largest_text():  # The players read along from their seats.
            show_page(canvas, "", self._page())

    def _page(self) -> Item:
        evening, (sheet_scroll, answers_scroll, sums_scroll) = self._evening, self._scrolls
        if self._seat not in evening.present:
            self._open(evening.present[0])
        sheet, asked = self._entries(self._seat), list(questions(evening, self._seat))
        current = sheet[self._at] if self._at is not None and self._at < len(sheet) else None
        heroes, items, tracks, cards = (
            [self._cell(it, sheet, it.id in dict(asked)) for it in line]
            for line in entries(evening, self._seat)
        )
        cells = column(
            grid(heroes, columns=_COLUMNS // 2, gap=TIGHT),
            grid(items, columns=_COLUMNS, gap=TIGHT),
            grid(tracks, cards, columns=_COLUMNS // 2, gap=TIGHT),
        )
        below = column(
            self._answers(current) if current else None,
            (row(icon("ui-warning", ink=RED), grow(Label(text, BODY.coloured(RED)))) for _id, text in asked),
            gap=TIGHT,
        )
        middle = column(sheet_scroll.around(cells), grow(answers_scroll.around(below)))
        last = self._seat == evening.present[-1]
        onward = Button("next", _("To the podium") if last else _("Next sheet"), self._next, "main")
        foot = row(
            Button("back", _("Back"), partial(self._leave, -1), icon="ui-left"),
            Button("players", _("Players"), self._show_players, icon="person"),
            grow(Label(_("Type each number; Enter moves on."), SMALL.italic.soft, "right")),
            stack(_typing("end") if self._at == len(sheet) else None, onward),
        )
        body = row(grow(middle), sized(sums_scroll.around(self._sums()), enlarged(_SUMS_WIDTH)), gap=WIDE)
        return column(self._tabs(), grow(body), foot)

    def _tabs(self) -> Item:
        def tab(seat: int) -> Item:
            done = not self._gaps(seat)
            sign = "ui-warning" if any(questions(self._evening, seat)) else "ui-tick" if done else None
            name, click = readable(self._evening.name(seat), seat), partial(self._open, seat)
            style: ButtonStyle = "dark" if seat == self._seat else "plain"
            return grow(
                sized(Button(f"sheet:{seat}", name, click, style, icon=sign, name=True, small=True), 0)
            )

        return row(map(tab, self._evening.present), gap=TIGHT)

    def _cell(self, entry: Entry, sheet: list[Entry], doubted: bool) -> Item:
        at = [it.id for it in sheet].index(entry.id)
        written = "" if entry.value is None else entry.choices.get(entry.value) or str(entry.value)
        style = (BODY if any(entry.choices.values()) else HEADING).pencil
        value = Label(written or " ", style.coloured(RED) if doubted else style, "centre", lines=1)
        look = column(
            Label(entry.name, SMALL.soft, "centre", lines=1),
            row(icon(entry.picture, _PICTURE), grow(value), gap=0),
            gap=0,
        )
        click, edge = partial(self._go, at), RED if doubted else FAINT_INK
        cell = choice_card(entry.id, look, click, chosen=at == self._at, edge=edge, padding=(TIGHT, 2))
        return sized(stack(_typing(entry.id) if at == self._at else None, cell), 0)

    def _answers(self, entry: Entry) -> Item:
        buttons = (
            Button(f"answer:{n}", f"{n}  {name}".strip(), partial(self._answer, entry, n), small=bool(name))
            for n, name in entry.choices.items()
        )
        return column(Label(entry.prompt, HEADING), flow(buttons, gap=TIGHT, row_gap=TIGHT), gap=TIGHT)

    def _sums(self) -> Item:
        lines = score(self._evening.book, self._evening.party(self._seat))
        rows = (
            row(grow(Label(name)), Label(figure(getattr(lines, key)), BODY.pencil))
            for key, name in score_names().items()
        )
        total = row(grow(Label(_("Glory"), HEADING)), Label(figure(lines.total), HEADING.pencil))
        return card(column(rows, total, gap=TIGHT, justify="centre"), edge=FAINT_INK, padding=(GAP, GAP))

    def _answer(self, entry: Entry, n: int) -> None:
        entry.put(n)
        self._go_on()

    def _go_on(self) -> None:
        """Go to the next entry, past the cards that are known."""
        sheet, at = self._entries(self._seat), (self._at or 0) + 1
        while at < len(sheet) and sheet[at].id in ("power", "objective") and sheet[at].value:
            at += 1
        self._go(at)

    def key(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN or self._at is None:
            super().key(event)
            return
        sheet, at, key = self._entries(self._seat), self._at, event.key
        backwards = key == pygame.K_TAB and event.mod & pygame.KMOD_SHIFT
        if key == pygame.K_ESCAPE or (key == pygame.K_TAB and not backwards and at >= len(sheet)):
            self._go(None)
        elif backwards or key in (pygame.K_LEFT, pygame.K_UP, pygame.K_BACKSPACE):
            self._go(at if self._typed and key == pygame.K_BACKSPACE else max(0, at - 1))
        elif at >= len(sheet):
            if key in _ONWARD:
                self._next()
        elif digit := event.unicode if event.unicode.isdecimal() else _DIGITS.get(key):
            self._type(sheet[at], digit)
        elif key in _ONWARD and self._went_by_itself:  # Enter after a number must not skip the next entry.
            self._went_by_itself = False
        elif key in _ONWARD:
            self._go_on()
        elif key in (pygame.K_TAB, pygame.K_RIGHT, pygame.K_DOWN):
            self._go(at + 1)

    def _type(self, entry: Entry, digit: str) -> None:
        """Take a digit, and move on if another would make the number too large."""
        self._typed, self._went_by_itself = self._typed + digit, False
        if 0 < int(self._typed) * 10 <= max(entry.choices):
            entry.put(int(self._typed))
        else:
            self._answer(entry, int(self._typed))
            self._went_by_itself = True

    def _next(self) -> None:
        evening = self._evening
        if later := [seat for seat in evening.present if seat > self._seat]:
            self._open(later[0])
            return
        doubts = []
        for seat in evening.present:
            gaps = [_("{what} has not been entered.", what=entry.name) for entry in self._gaps(seat)]
            doubts += [(seat, text) for text in [*dict(questions(evening, seat)).values(), *gaps][:1]]
        if not doubts:
            self._leave(1)
            return
        lines = (f"{readable(evening.name(seat), seat)} · {text}" for seat, text in doubts)
        answers = [
            Answer("anyway", _("Score them as they are"), partial(self._leave, 1)),
            Answer("check", _("Check the sheets")),
        ]
        self._open(doubts[0][0])
        self._app.window.push(Message(self._app.window, _("Is this right?"), "\n".join(lines), answers))

    def _show_players(self) -> None:
        self._go(None)
        self._app.window.push(PlayersPage(self._app, self._evening))

    def _leave(self, by: int) -> None:
        (self._evening.forward if by > 0 else self._evening.back)()
        self._app.window.pop()

    def cancel(self) -> None:
        self._leave(-1)


def _typing(id: str) -> Item:
    """Return a spot that makes the window send every key to the page."""

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.add(Spot(f"typing:{id}", box, typing=True))

    return Custom(draw)
