"""The editor's screen: the sheet, the card beside it, and their buttons."""

from collections.abc import Callable
from functools import partial

import pygame

from game.drawing.box import Box
from game.drawing.figure import Text
from game.drawing.topics import chapter
from game.dungeon.editor import help_topics
from game.dungeon.editor.card_panel import CardPanel
from game.dungeon.editor.drafts import edits
from game.dungeon.editor.drafts.bot_games import BotGames, solo_game
from game.dungeon.editor.drafts.checked_draft import CheckedDraft
from game.dungeon.editor.drafts.draft import USUAL_SIZE, Draft, blank
from game.dungeon.editor.drafts.draft_file import KeptDraft
from game.dungeon.editor.drafts.open_draft import OpenDraft
from game.dungeon.editor.map_view import SIDES, MapView
from game.dungeon.editor.new_draft import NewDraft
from game.dungeon.editor.saving import DraftSaving
from game.dungeon.editor.tool_panels import ToolPanels
from game.dungeon.editor.tools import FOR_CARDS, HeldTool
from game.dungeon.editor.trial_game import TrialGame
from game.dungeon.rules.schema import HEROES, Minion
from game.dungeon.sheet.layout import SHEET
from game.dungeon.sheet.printed import paper
from game.playthrough.seed import fresh_seed
from game.rules.setups import Refused
from game.scenes.app import App
from game.scenes.guide.screen import Guide
from game.scenes.play.top_bar import BAR, Refusal, draw_bar
from game.scenes.play.undo_keys import asks_for_redo, asks_for_undo, redo_label, undo_label
from game.ui import sound
from game.ui.canvas import Canvas, Priority
from game.ui.input import keyboard
from game.ui.scene import Scene
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.dialog import Answer, Menu
from game.words import _

_CARD = 340


def show_editor(app: App) -> None:
    app.window.show(editor := Editor(app))
    if not editor.desk.resumed:
        editor.offer_starts()


class Editor(Scene):
    def __init__(self, app: App) -> None:
        self._app, self._window = app, app.window
        self.desk = desk = OpenDraft(app.library, app.files, blank(app.library, *USUAL_SIZE))
        self._hand = HeldTool("wall", Minion(next(iter(app.library[HEROES])), 3))
        self._board = MapView(desk, self._hand, app.window.mouse.pointer, self._edit)
        self._margins = ToolPanels(desk, self._hand, self._edit, self._take)
        self._card = CardPanel(desk, self._hand, self._board, self._edit)
        self.survey: BotGames | None = None
        self._refusal, self._publishing = Refusal(), DraftSaving(app, desk)
        self._follow()

    def draw(self, canvas: Canvas) -> None:
        table = Box.around(canvas.box.cut_top(BAR)[1].centre, SHEET.w + 8 + _CARD, SHEET.h)
        sheet, side = table.cut_left(SHEET.w, 8)
        buttons, card = side.cut_bottom(90, 8)
        layout, pointer = self._board.layout, canvas.pointer
        if pointer.pressed not in (None, "name", "story"):
            self._card.blur()

        def lay_paper() -> None:
            canvas.wood()
            canvas.draw(sheet, paper, layout.look)

        def lay_map() -> None:
            canvas.still("paper", canvas.box, layout.look, lay_paper)
            self._board.draw_map(canvas, sheet)

        canvas.still("map", canvas.box, layout, lay_map)
        title, tools, settings, remarks = (
            box.moved(sheet.x, sheet.y)
            for box in (layout.title, layout.left, layout.right, layout.gems_area.union(layout.minions_area))
        )
        canvas.write(Text(self.desk.name, title, 19, "title", layout.look.accent, "centre", name=True))
        self._margins.draw_tools(canvas, tools.inset(0, 2))
        self._margins.draw_settings(canvas, settings.inset(0, 2))
        self._margins.draw_remarks(canvas, remarks.inset(6, 0))
        self._card.draw(canvas, card, self.survey)
        self._draw_buttons(canvas, buttons)
        self._draw_bar(canvas)
        self._board.draw(canvas, self.survey)
        self._card.draw_carried(canvas)

    def update(self, seconds: float) -> bool:
        faded = self._refusal.update(seconds)
        return bool(self.survey and self.survey.update()) or faded

    def key(self, event: pygame.Event) -> None:
        pressed = event.type == pygame.KEYDOWN
        if pressed and (command := self._command_for(event)):
            self._card.blur()
            self._try(command)
        elif self._card.type(event) or not pressed:
            return
        elif event.key in SIDES and keyboard.is_bare(event):
            self._board.side(event.key)
        elif event.key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            self._board.erase()
        elif event.key == pygame.K_F1:
            self._show_help()
        elif event.key == pygame.K_ESCAPE and not self._put_down():
            self._show_menu()

    def cancel(self) -> None:
        if not self._put_down():
            self._board.erase()

    def restock(self) -> None:
        self.desk.restock(self._app.library)
        self._follow()

    reword = restock

    def close(self) -> None:
        self._card.blur()
        if self.survey:
            self.survey.stop()

    def offer_starts(self) -> None:
        self._window.push(NewDraft(self._window, self.desk, self._begin))

    @property
    def refusal(self) -> str:
        return self._refusal.reason

    def _command_for(self, press: pygame.Event) -> Callable[[], object] | None:
        """What a key does even while a name is being typed."""
        if asks_for_undo(press):
            return self.desk.undo
        if asks_for_redo(press):
            return self.desk.redo
        return self._publishing.save if keyboard.with_command(press) and press.key == pygame.K_s else None

    def _draw_bar(self, canvas: Canvas) -> None:
        tools = (
            Answer("undo", undo_label(), partial(self._try, self.desk.undo), "ui-undo"),
            Answer("redo", redo_label(), partial(self._try, self.desk.redo), "ui-redo"),
            Answer("help", _("Help (F1)"), self._show_help, "ui-help"),
            Answer("menu", _("Menu (Esc)"), self._show_menu, "ui-menu"),
        )
        status = _("Draft, kept as you draw") if self.desk.kept else _("Draft, not saved")
        status = _("Saved in your packs") if self.desk.saved else status
        prompt = _("Type, and press Enter") if canvas.typed_in else self._hand.prompt(canvas.pointer.by_keys)
        draw_bar(canvas, status, prompt, tools, None, self.refusal)

    def _draw_buttons(self, canvas: Canvas, box: Box) -> None:
        sound_draft, measuring = not self.desk.proof.mistakes, bool(self.survey and not self.survey.done)
        measure = _("Stop") if measuring else _("Hide trails") if self.survey else _("Measure")
        buttons: list[tuple[str, str, Callable[[], object], str]] = [
            ("try", _("Try it"), self._play, _("Play it now. The game is not saved or counted.")),
            (
                "measure",
                measure,
                self._measure,
                _("Measure has the bots play it, shows where they walk, and proposes medals."),
            ),
            ("save", _("Save"), self._publishing.save, _("Put it among your dungeons, as a pack.")),
            ("new", _("New…"), self.offer_starts, _("Start another, or open one that you saved.")),
            ("print", _("Print"), self._publishing.print, _("Make a PDF to play on paper.")),
            ("export", _("Export"), self._publishing.export, _("Make one file to send to a friend.")),
        ]
        for (id, label, act, about), place in zip(buttons, box.grid(3, 2, 5), strict=True):
            style: decorations.Style = (
                "main" if id == "save" else "plain" if id in ("try", "measure") else "dark"
            )
            click, tip = partial(self._try, act), tooltips.says(label, about)
            decorations.button(
                canvas,
                id,
                place,
                label,
                click,
                style,
                enabled=sound_draft or id == "new",
                tip=tip,
                priority=Priority.NONE,
            )

    def _try(self, act: Callable[[], object]) -> bool:
        """Returns whether it was done. If it was refused, the bar says why."""
        try:
            act()
        except Refused as refused:
            self._refusal.give(str(refused))
            return False
        self._refusal.clear()
        self._follow()
        return True

    def _edit(self, change: Callable[[Draft], Draft]) -> None:
        before = self.desk.draft
        if self._try(lambda: self.desk.change(change(before))) and self.desk.draft != before:
            sound.play("pencil")

    def _follow(self) -> None:
        """Catch up with the draft. What the bots found holds only for the map they played."""
        hand, draft = self._hand, self.desk.draft
        if self._board.lay_out():
            self._margins.recount()
            if self.survey:
                self.survey.stop()
            self.survey, hand.first = None, None
        if hand.minion.hero not in self.desk.library[HEROES]:
            hand.minion = Minion(next(iter(self.desk.library[HEROES])), hand.minion.level)
        gone = hand.tool == "boss" and hand.boss not in draft.card.bosses
        if gone or (draft.borrowed and hand.tool not in FOR_CARDS):
            self._take_first_tool()

    def _take_first_tool(self) -> None:
        self._hand.take("card-wall" if self.desk.draft.borrowed else "wall")

    def _take(self, tool: str) -> bool:
        def take() -> None:
            if self.desk.draft.borrowed and tool not in FOR_CARDS:
                raise Refused(edits.sheet_is_fixed())
            self._hand.take(tool)

        return self._try(take)

    def _put_down(self) -> bool:
        held = bool(self._hand.first) or self._hand.tool == "boss"
        if self._hand.tool == "boss":
            self._take_first_tool()
        self._hand.first = None
        return held

    def _begin(self, kept: KeptDraft) -> None:
        self._try(partial(self.desk.begin, kept))
        self._take_first_tool()

    def _play(self) -> None:
        self.desk.checked()
        # Without its medals, which a trial cannot win.
        proof = CheckedDraft(
            edits.with_card(self.desk.draft, name=self.desk.name, medals=None), self.desk.library
        )
        self._window.push(TrialGame(self._app, solo_game(proof, self._app.person(), fresh_seed())))

    def _measure(self) -> None:
        if self.survey is None:
            self.survey = BotGames(self.desk.checked(), self._app.worker)
        elif self.survey.done:
            self.survey = None
        else:
            self.survey.stop()

    def _show_help(self) -> None:
        topics = [
            *chapter(_("The editor"), help_topics.editor()),
            *chapter(_("Your packs"), help_topics.packs()),
        ]
        self._window.push(Guide(self._window, _("Help"), topics))

    def _show_menu(self) -> None:
        choices = [
            Answer("help", _("Help"), self._show_help),
            Answer("packs", _("Your packs"), self._app.pack_manager.show),
            Answer("title", _("Title screen"), self._app.show_title),
        ]
        self._window.push(Menu(self._window, _("Menu"), choices, Answer("back", _("Back to the editor"))))
