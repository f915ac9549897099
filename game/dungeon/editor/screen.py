"""The editor's screen: the sheet, the card beside it, and their buttons."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame

from game.drawing.box import Box
from game.drawing.guide_topics import chapter
from game.drawing.theme import GAP, HEADING, SMALL, TIGHT, WIDE
from game.dungeon.editor.card_panel import CardPanel
from game.dungeon.editor.dialogs import ShrinkQuestion
from game.dungeon.editor.draft_list import DraftList
from game.dungeon.editor.drafts import edits
from game.dungeon.editor.drafts.bot_games import BotGames, solo_game
from game.dungeon.editor.drafts.checked_draft import CheckedDraft
from game.dungeon.editor.drafts.counts import lost_by_shrinking
from game.dungeon.editor.drafts.draft import USUAL_SIZE, Draft, blank
from game.dungeon.editor.drafts.draft_file import KeptDraft
from game.dungeon.editor.drafts.open_draft import OpenDraft
from game.dungeon.editor.map_view import SIDES, MapView
from game.dungeon.editor.new_draft import NewDraft
from game.dungeon.editor.saving import DraftSaving
from game.dungeon.editor.tool_panels import ToolPanels
from game.dungeon.editor.tools import FOR_CARDS, HeldTool
from game.dungeon.editor.trial_game import TrialGame
from game.dungeon.guide import editor_topics
from game.dungeon.rules.schema import HEROES, Minion
from game.dungeon.sheet.blank_sheet import paper
from game.dungeon.sheet.layout import SHEET
from game.playthrough.seed import fresh_seed
from game.rules.setups import Refused
from game.scenes.app import App
from game.scenes.guide.screen import Guide
from game.scenes.play.undo_keys import asks_for_redo, asks_for_undo, redo_label, undo_label
from game.scenes.top_bar import Refusal, draw_bar, under_bar
from game.ui import sound
from game.ui.canvas import Canvas, Priority
from game.ui.dialogs.dialog import Answer, Menu
from game.ui.grids import flow
from game.ui.input import keyboard
from game.ui.layout import Item, grow
from game.ui.scene import Scene
from game.ui.text.typesetting import enlarged
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.controls import Button, ButtonStyle
from game.ui.widgets.labels import Label, line_height
from game.ui.widgets.scroll import Scroll
from game.words import _

_TOOLS, _SETTINGS, _CARD = 226, 168, 340  # the panels' widths, which grow with the text in a wide window
_MAP = 490, 534  # the room for the largest map, with its rim
_REMARK_LINES = 3


def show_editor(app: App) -> None:
    app.window.show(editor := Editor(app))
    if not editor.opened.resumed:
        editor.offer_starts()


class Editor(Scene):
    def __init__(self, app: App) -> None:
        self._app, self._window = app, app.window
        self.opened = opened = OpenDraft(app.library, app.files, blank(app.library, *USUAL_SIZE))
        self._held = HeldTool("wall", Minion(next(iter(app.library[HEROES])), 3))
        self._map_view = MapView(opened, self._held, app.window.mouse.pointer, self._edit)
        self._panels = ToolPanels(opened, self._held, self._edit, self._take, self._resize)
        self._card = CardPanel(app.window, opened, self._held, self._map_view, self._edit)
        self.bot_games: BotGames | None = None
        self._refusal, self._saving = Refusal(), DraftSaving(app, opened)
        self._scrolls = {name: Scroll(name) for name in ("settings", "remarks", "card")}
        self._follow_draft()

    def draw(self, canvas: Canvas) -> None:
        room, panels = under_bar(canvas.box), _TOOLS + _SETTINGS + _CARD
        fixed = _MAP[0] + 2 * WIDE + GAP
        stretch = min(enlarged(1), (room.w - 2 * GAP - fixed) / panels)
        table = Box.around(room.centre, fixed + panels * stretch, min(room.h, enlarged(SHEET.h)))
        side, sheet = table.cut_right(_CARD * stretch, GAP)
        tools, rest = sheet.inset(WIDE, 12).cut_left(_TOOLS * stretch)
        settings, middle = rest.cut_right(_SETTINGS * stretch)
        # The card shows the name too, so the title gives way where the remarks need its room.
        titled = middle.h - _MAP[1] >= line_height(HEADING) + _REMARK_LINES * line_height(SMALL)
        title, rest = middle.cut_top(line_height(HEADING) if titled else 0)
        map_area, remarks = rest.cut_top(_MAP[1])
        remarks = remarks.inset(GAP, -TIGHT / 2).moved(0, TIGHT / 2)  # They reach into the sheet's margin.
        version_of_buttons = self._measure_label(), bool(self.opened.checked.mistakes)
        buttons = canvas.laid_out("buttons", (self, version_of_buttons), self._buttons)
        foot, card = side.cut_bottom(buttons.height(canvas, side.w).wanted, GAP)
        layout, by_keys = self._map_view.layout, canvas.pointer.by_keys
        if canvas.pointer.pressed not in (None, "name", "story", "card"):
            self._card.blur()

        def draw_papers() -> None:
            canvas.wood()
            canvas.draw(sheet, paper, layout.look)
            canvas.draw(card, decorations.panel)

        canvas.still("papers", canvas.box, (layout.look, card), draw_papers)
        self._map_view.draw_map(canvas, map_area)
        if titled:
            name = Label(self.opened.name, HEADING.coloured(layout.look.accent), "centre", lines=1)
            name.draw(canvas, title)
        version = self.opened.draft.sheet.size, self._held.tool, self.opened.draft.borrowed, by_keys
        self._draw_panel(canvas, "tools", tools, version, partial(self._panels.tools, by_keys))
        self._panels.draw_counts(canvas)
        self._draw_panel(canvas, "settings", settings, self._panels.settings_version, self._panels.settings)
        self._draw_panel(canvas, "remarks", remarks, self.opened.checked, self._panels.remarks)
        version_of_card = self._card.version(self.bot_games)
        card_item = partial(self._card.item, self.bot_games)
        self._draw_panel(canvas, "card", card.inset(20, 16), version_of_card, card_item)
        self._draw_panel(canvas, "buttons", foot, version_of_buttons, lambda: buttons)
        self._draw_bar(canvas)
        self._map_view.draw(canvas, self.bot_games)
        self._card.draw_carried(canvas)

    def _draw_panel(
        self, canvas: Canvas, name: str, box: Box, version: object, item: Callable[[], Item]
    ) -> None:
        """Lay a panel out only when it has changed, since the screen is drawn at every move over the map."""
        scroll, pointer, outer = self._scrolls.get(name), canvas.pointer, box.inset(-TIGHT)
        in_use = outer.contains(pointer.point) or pointer.pressed == name
        pointed = in_use and (pointer.over, pointer.pressed, pointer.dragging and pointer.point)
        version = version, self._map_view.layout.look, scroll and scroll.offset, pointed
        canvas.still(
            name, outer, version, lambda: (scroll.around(item()) if scroll else item()).draw(canvas, box)
        )

    def update(self, seconds: float) -> bool:
        faded = self._refusal.update(seconds)
        return bool(self.bot_games and self.bot_games.update()) or faded

    def key(self, event: pygame.Event) -> None:
        pressed = event.type == pygame.KEYDOWN
        if pressed and (command := self._command_for(event)):
            self._card.blur()
            self._try(command)
        elif self._card.type(event) or not pressed:
            return
        elif event.key in SIDES and keyboard.is_bare(event):
            self._map_view.draw_on_side(event.key)
        elif event.key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            self._map_view.erase()
        elif event.key == pygame.K_F1:
            self._show_help()
        elif event.key == pygame.K_ESCAPE and not self._release_tool():
            self._show_menu()

    def cancel(self) -> None:
        if not self._release_tool():
            self._map_view.erase()

    def packs_changed(self) -> None:
        self.opened.packs_changed(self._app.library)
        self._follow_draft()

    text_changed = packs_changed

    def close(self) -> None:
        self._card.blur()
        if self.bot_games:
            self.bot_games.stop()

    def offer_starts(self) -> None:
        self._window.push(NewDraft(self._window, self.opened, self._begin))

    @property
    def refusal(self) -> str:
        return self._refusal.reason

    def _command_for(self, press: pygame.Event) -> Callable[[], object] | None:
        """Return what a key does even while a name is being typed."""
        if asks_for_undo(press):
            return self.opened.undo
        if asks_for_redo(press):
            return self.opened.redo
        return self._saving.save if keyboard.with_command(press) and press.key == pygame.K_s else None

    def _draw_bar(self, canvas: Canvas) -> None:
        tools = (
            Answer("undo", undo_label(), partial(self._try, self.opened.undo), "ui-undo"),
            Answer("redo", redo_label(), partial(self._try, self.opened.redo), "ui-redo"),
            Answer("help", _("Help (F1)"), self._show_help, "ui-help"),
            Answer("menu", _("Menu (Esc)"), self._show_menu, "ui-menu"),
        )
        status = _("Draft, kept as you draw") if self.opened.kept else _("Draft, not saved")
        status = _("Saved in your packs") if self.opened.saved else status
        prompt = _("Type, and press Enter") if canvas.typed_in else self._held.prompt(canvas.pointer.by_keys)
        drafts = Answer("drafts", _("Your dungeons"), self._show_drafts, "map")
        draw_bar(canvas, status, prompt, tools, drafts, self.refusal)

    def _buttons(self) -> Item:
        def button(
            id: str, label: str, act: Callable[[], object], about: str, style: ButtonStyle = "dark"
        ) -> Item:
            click, tip = partial(self._try, act), tooltips.says(label, about)
            enabled = id == "new" or not self.opened.checked.mistakes
            return grow(Button(id, label, click, style, enabled=enabled, tip=tip, priority=Priority.NONE))

        about_measure = _("Measure has the bots play it, shows where they walk, and proposes medals.")
        return flow(
            button(
                "try", _("Try it"), self._play, _("Play it now. The game is not saved or counted."), "plain"
            ),
            button("measure", self._measure_label(), self._measure, about_measure, "plain"),
            button("save", _("Save"), self._saving.save, _("Put it among your dungeons, as a pack."), "main"),
            button("new", _("New…"), self.offer_starts, _("Start another. This one is kept.")),
            button("print", _("Print"), self._saving.print, _("Make a PDF to play on paper.")),
            button("export", _("Export"), self._saving.export, _("Make one file to send to a friend.")),
            gap=TIGHT,
            row_gap=TIGHT,
        )

    def _measure_label(self) -> str:
        return _("Measure") if not self.bot_games else _("Hide trails") if self.bot_games.done else _("Stop")

    def _try(self, act: Callable[[], object]) -> bool:
        """Do something, and return whether it was allowed. If it was refused, the bar says why."""
        try:
            act()
        except Refused as refused:
            self._refusal.give(str(refused))
            return False
        self._refusal.clear()
        self._follow_draft()
        return True

    def _edit(self, change: Callable[[Draft], Draft]) -> None:
        before = self.opened.draft
        if self._try(lambda: self.opened.change(change(before))) and self.opened.draft != before:
            sound.play("pencil")

    def _follow_draft(self) -> None:
        """Bring the map and the held tool up to date, and drop the bots' games if the map has changed."""
        held, draft = self._held, self.opened.draft
        if self._map_view.lay_out():
            if self.bot_games:
                self.bot_games.stop()
            self.bot_games, held.first = None, None
        if held.minion.hero not in self.opened.library[HEROES]:
            held.minion = Minion(next(iter(self.opened.library[HEROES])), held.minion.level)
        gone = held.tool == "boss" and held.boss not in draft.card.bosses
        if gone or (draft.borrowed and held.tool not in FOR_CARDS):
            self._take_first_tool()

    def _take_first_tool(self) -> None:
        self._held.take("card-wall" if self.opened.draft.borrowed else "wall")

    def _take(self, tool: str) -> bool:
        def take() -> None:
            if self.opened.draft.borrowed and tool not in FOR_CARDS:
                raise Refused(edits.sheet_is_fixed())
            self._held.take(tool)

        return self._try(take)

    def _release_tool(self) -> bool:
        """Give up placing a boss, a hall or a tunnel, and return whether one was being placed."""
        busy = bool(self._held.first) or self._held.tool == "boss"
        if self._held.tool == "boss":
            self._take_first_tool()
        self._held.first = None
        return busy

    def _begin(self, kept: KeptDraft) -> None:
        self._try(partial(self.opened.begin, kept))
        self._take_first_tool()

    def _show_drafts(self) -> None:
        def delete(kept: KeptDraft) -> None:
            self._try(partial(self.opened.delete, kept))

        self._window.push(DraftList(self._window, self.opened, self._begin, delete, self.offer_starts))

    def _resize(self, columns: int, rows: int) -> None:
        resize = partial(edits.resize, columns=columns, rows=rows)
        change, draft = partial(self._edit, resize), self.opened.draft
        with suppress(Refused):  # The change itself then says why.
            if lost := lost_by_shrinking(draft, resize(draft)):
                book = self.opened.checked.book
                self._window.push(ShrinkQuestion(self._window, book, (columns, rows), lost, change))
                return
        change()

    def _play(self) -> None:
        self.opened.playable()
        # Without its medals, which a trial cannot win.
        checked = CheckedDraft(
            edits.with_card(self.opened.draft, name=self.opened.name, medals=None), self.opened.library
        )
        self._window.push(TrialGame(self._app, solo_game(checked, self._app.person(), fresh_seed())))

    def _measure(self) -> None:
        if self.bot_games is None:
            self.bot_games = BotGames(self.opened.playable(), self._app.worker)
        elif self.bot_games.done:
            self.bot_games = None
        else:
            self.bot_games.stop()

    def _show_help(self) -> None:
        topics = [
            *chapter(_("The editor"), editor_topics.editor()),
            *chapter(_("Your packs"), editor_topics.packs()),
        ]
        self._window.push(Guide(self._window, _("Help"), topics))

    def _show_menu(self) -> None:
        choices = [
            Answer("help", _("Help"), self._show_help),
            Answer("packs", _("Your packs"), self._app.pack_manager.show),
            Answer("title", _("Title screen"), self._app.show_title),
        ]
        self._window.push(Menu(self._window, _("Menu"), choices, Answer("back", _("Back to the editor"))))
