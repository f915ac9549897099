"""Leads a room through the deal, the rounds and the bosses. One button moves on, and one steps back."""

from functools import partial

import pygame

from game.dice.drawing.empty_tray import empty_tray
from game.dice.drawing.sprite import draw_dice
from game.dice.throw import Fling
from game.drawing.box import Box
from game.drawing.palette import CREAM, NIGHT
from game.drawing.theme import BANNER, GAP, MARGIN, TIGHT, WIDE
from game.dungeon.guide.topics import topics
from game.dungeon.on_paper.counts import CountsPage
from game.dungeon.on_paper.in_progress import EveningInProgress
from game.dungeon.on_paper.players import PlayersPage, offer_to_print
from game.dungeon.on_paper.table import board
from game.dungeon.on_paper.table.boss import RoomFight, StrengthsPage
from game.dungeon.on_paper.table.deal import DealPage
from game.dungeon.on_paper.table.dialogs import Claimants, EarlierRolls, players
from game.dungeon.on_paper.table.podium import RoomPodium
from game.dungeon.play.dice.real_dice import RollEntry
from game.dungeon.play.dice.throwing import Throwing
from game.dungeon.play.prompts import throw_label
from game.dungeon.play.table.dice_tray import DiceTray
from game.dungeon.rules.moves import Roll
from game.dungeon.rules.position import Phase, Position
from game.dungeon.rules.rounds import skull_damage
from game.dungeon.rules.wording.cards import dungeon_name
from game.dungeon.rules.wording.refusals import why_not
from game.scenes.app import App
from game.scenes.guide.screen import Guide
from game.scenes.play import table_throw
from game.scenes.play.dice_throw import advance
from game.scenes.play.undo_keys import asks_for_undo
from game.scenes.settings.screen import SettingsScene
from game.scenes.top_bar import draw_bar, under_bar
from game.ui.canvas import Canvas, Spot
from game.ui.dialogs.dialog import Answer, Menu
from game.ui.input import keyboard
from game.ui.layout import Custom, Item, aligned, column, grow, row, sized, space, spring, stack
from game.ui.scene import Scene
from game.ui.text.typesetting import largest_text
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.controls import Button, Hotspot
from game.ui.widgets.labels import Label
from game.ui.widgets.panels import plate
from game.words import _

_FELT = Box(0, 0, 1248, 200)
# A tray has room for its dice to tumble. Only the middle of a higher one is shown, so they lie larger.
_TRAY_HEIGHT = 1 / 3.05  # of its width; a higher tray would lay the dice in two rows
_MAIN_WIDTH, _DIGIT = 290, 56


class PaperTable(Scene):
    """The names, the counts and the podium lie over it, and it follows the evening when they close."""

    enter_moves_on = keeps_display_awake = True

    def __init__(self, app: App, evening: EveningInProgress) -> None:
        self.app, self.window, self.evening = app, app.window, evening
        self.dice = DiceTray(evening.book, _FELT._replace(h=_FELT.w * _TRAY_HEIGHT))
        self._throwing, self._tumbling = Throwing(app, self.dice), False
        self._page: DealPage | StrengthsPage | None = None  # what is shown in place of the board
        self._covered, self._dealt = True, [guest.deal for guest in evening.guests]

    # Moving on and back

    @property
    def _roll(self) -> tuple[str, ...] | None:
        return self.evening.evening.rolls.get(self.evening.step.round)

    def _arrive(self) -> None:
        evening, step = self.evening, self.evening.step
        lair = evening.lair(step.round) if step.kind == "boss" else None
        late = [seat for seat in evening.present if evening.guests[seat].deal not in self._dealt]
        self._dealt, self.dice.book = [guest.deal for guest in evening.guests], evening.book
        self._tumbling = self._covered = False
        if step.kind == "deal" or (late and step.round and evening.evening.deals):
            self._page = DealPage(evening, late)
        else:
            self._page = StrengthsPage(evening, lair) if lair else None
        if step.kind == "names":
            self._cover(PlayersPage(self.app, evening))
        elif step.kind == "scores":
            self._cover(CountsPage(self.app, evening))
        elif step.kind == "podium":
            answers = [
                Answer("undo", _("Back"), self._back, "ui-left"),
                Answer("title", _("Title screen"), self.app.show_title),
            ]
            self._cover(RoomPodium(self.window, evening, answers))
        elif self._roll:
            self.dice.lay(self._roll)
        elif not self.dice.tray.hand:
            self.dice.tray.gather()
            self.dice.tray.skip()

    def _cover(self, scene: Scene) -> None:
        self._covered = True
        self.window.queue(scene)

    def _main(self) -> Answer:
        """Return the way on from here."""
        page, evening = self._page, self.evening
        if self._tumbling:
            return Answer("wait", _("Skip"), self.skip)
        if isinstance(page, DealPage):
            if (seat := page.following(1)) is not None:
                return Answer("next", _("Next player"), partial(setattr, page, "seat", seat))
            return Answer(
                "next", _("Continue"), self._forward if evening.step.kind == "deal" else self._arrive
            )
        if page:
            return Answer(
                "next",
                _("Fight") if page.following is None else _("Next player"),
                partial(self._confirm, page),
            )
        if not self._roll:
            return Answer("throw", throw_label(evening.book), self._throw)
        if evening.lair(evening.step.round):
            return Answer("next", _("To the boss"), self._forward)
        return self._way_on()

    def _way_on(self) -> Answer:
        """Return the way out of a round, or out of its boss, which throws the next round's dice."""
        evening, round = self.evening, self.evening.step.round
        if round == evening.book.rounds:
            return Answer("next", _("Count up"), self._forward)
        if round + 1 in evening.evening.rolls:
            return Answer("next", _("Round {n}", n=round + 1), self._forward)
        return Answer("throw", throw_label(evening.book), self._throw)

    def _forward(self) -> None:
        self.evening.forward()
        self._arrive()

    def _back(self) -> None:
        page = self._page
        if isinstance(page, DealPage) and (seat := page.following(-1)) is not None:
            page.seat = seat
        elif not (isinstance(page, StrengthsPage) and page.back()):
            if not isinstance(page, DealPage) or self.evening.step.kind == "deal":
                self.evening.back()
            self._arrive()

    def _confirm(self, page: StrengthsPage) -> None:
        if not page.confirm():
            answers = [Answer("undo", _("Back"), icon="ui-left"), self._way_on()]
            self.window.push(RoomFight(self.window, self.evening, page.lair, answers))

    # Dice

    def _throw(self, fling: Fling | None = None) -> None:
        """Throw this round's dice or, if they have been thrown, the next round's."""
        evening = self.evening
        if self._roll or self._page:
            self._forward()
        if evening.book.options.real_dice:
            self._ask_for_roll()
            return
        seed, round, present = evening.evening.seed, evening.step.round, players(evening)
        rolls, at = evening.throws(round), table_throw.thrower(seed, round, len(present))
        evening.enter_roll(round, rolls[-1].faces)
        self._throwing.throw(
            rolls, seed * 100 + round, fling, present[at], table_throw.seat_place(at, len(present), 0)
        )
        self._tumbling = True

    def _ask_for_roll(self) -> None:
        def enter(roll: Roll) -> None:
            self.evening.enter_roll(self.evening.step.round, roll.faces)
            self._arrive()

        book = self.evening.book
        mistyped = Roll(self._roll) if self._roll and book.options.real_dice else None
        self.window.push(
            RollEntry(
                self.window, book, partial(why_not, book, Position(Phase.ROLL, (), ())), enter, mistyped
            )
        )

    # The bar

    def _tools(self) -> list[Answer]:
        return [
            Answer(
                "log",
                _("The rolls so far (L)"),
                self._show_rolls if self.evening.evening.rolls else None,
                "ui-log",
            ),
            Answer("rules", _("How to play (F1)"), self._show_rules, "ui-help"),
            Answer("menu", _("Menu (Esc)"), self._show_menu, "ui-menu"),
        ]

    def _show_rolls(self) -> None:
        self.skip()
        if self.evening.evening.rolls:
            self.window.push(EarlierRolls(self.window, self.evening, self.dice))

    def _show_rules(self) -> None:
        self.window.push(Guide(self.window, _("How to play"), topics(self.evening.book)))

    def _show_menu(self) -> None:
        app, evening, it = self.app, self.evening, self.evening.evening
        choices = [
            Answer("players", _("Players"), lambda: self._cover(PlayersPage(app, evening))),
            *(
                [Answer("cards", _("The players' cards"), lambda: setattr(self, "_page", DealPage(evening)))]
                * it.deals
            ),
            Answer("print", _("Print"), partial(offer_to_print, app, evening)),
            Answer("rules", _("How to play"), self._show_rules),
            Answer("settings", _("Settings"), lambda: self.window.push(SettingsScene(app))),
            Answer("title", _("Title screen"), app.show_title),
            Answer("quit", _("Save and quit"), self.window.on_close),
        ]
        self.skip()
        self.window.push(Menu(self.window, _("Menu"), choices, Answer("back", _("Back to the game"))))

    def _prompt(self) -> str:
        if self._page:
            return self._page.prompt()
        if self._tumbling:
            return self._throwing.prompt()
        return _("Click a gem or a mission when somebody claims it") if self._roll else ""

    # What the window calls

    def update(self, seconds: float) -> bool:
        if uncovered := self._covered:
            self._arrive()
        changed = advance(self.dice.tray, seconds)
        if landed := self._tumbling and not self.dice.tray.moving:
            self._tumbling = False
        return uncovered or changed or landed

    def skip(self) -> None:
        self.dice.tray.skip()
        self._tumbling = False

    def key(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        if asks_for_undo(event):
            self._back()
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE) and isinstance(self._page, StrengthsPage):
            self._page.erase()
        elif keyboard.is_bare(event):
            keys = {
                pygame.K_l: self._show_rolls,
                pygame.K_F1: self._show_rules,
                pygame.K_ESCAPE: self._show_menu,
            }
            keys.get(event.key, lambda: None)()

    def draw(self, canvas: Canvas) -> None:
        evening, main, tray = self.evening, self._main(), self.dice.tray
        box = under_bar(canvas.box).inset(WIDE, GAP)
        canvas.wood()
        if self._covered:
            return
        with largest_text():
            assert main.then
            buttons = row(
                Button(
                    "undo",
                    "",
                    self._back,
                    "dark",
                    icon="ui-left",
                    tip=tooltips.says(_("A step back ({keys})", keys=keyboard.label("Ctrl+Z"))),
                ),
                stack(space(_MAIN_WIDTH), Button(main.id, main.label, main.then, "main")),
            )
            if self._page:
                self._page.item(buttons).draw(canvas, box)
            else:
                self._board(buttons).draw(canvas, box)
        real = evening.book.options.real_dice
        entry = Answer("real", _("Correct the roll") if real else _("Enter real dice"), self._ask_for_roll)
        offered = not (self._page or self._tumbling or (real and not self._roll))
        draw_bar(
            canvas,
            dungeon_name(evening.evening.dungeon, evening.book.dungeon),
            self._prompt(),
            self._tools(),
            entry if offered else None,
        )
        if not self._page:
            by_hand = main.id == "throw" and not real
            self._throwing.draw(canvas, self._throw if by_hand else None, self._tumbling)
            if tray.moving and not tray.on_table:
                table_throw.draw_on_table(canvas, tray, self.dice.box)

    def _board(self, buttons: Item) -> Item:
        evening, book, round = self.evening, self.evening.book, self.evening.step.round
        roll = None if self._tumbling else self._roll
        damage = board.skulls(skull_damage(book, roll)) if roll else None
        boss = board.boss_card(book, next(it for it in book.lairs if it.season.last_round >= round))
        missions = board.missions(evening, self._claim)
        return column(
            row(Hotspot("rounds", board.round_track(book, round), self._show_rolls), spring(), damage),
            Custom(self._draw_dice, height=_FELT.h),
            grow(
                row(
                    sized(boss, board.BOSS_WIDTH),
                    grow(column(missions, gap=TIGHT)) if missions else None,
                    justify="centre",
                )
            ),
            row(board.gems(evening, self._claim), spring(), buttons),
        )

    def _draw_dice(self, canvas: Canvas, box: Box) -> None:
        tray, felt = self.dice.tray, canvas.pixels(box)
        self.dice.box = Box.around(box.centre, _FELT.w, _FELT.w * _TRAY_HEIGHT)
        book, whole = self.evening.book, canvas.pixels(self.dice.box)
        canvas.surface.blit(empty_tray(felt.size), felt)
        if not (tray.moving or tray.on_table):
            draw_dice(canvas.surface, tray.figures(whole), felt)
            for die, face in enumerate(self._roll or ()):
                corner = canvas.units(tray.die_rect(die, whole)).at(0.84, 0.76)
                if face not in book.skulls:
                    canvas.draw(Box.around(corner, _DIGIT), board.digit, book, face)
        if not self._roll:
            canvas.add(Spot("tray", box, self._throw, lit=True))
            if not tray.on_table:  # Nobody must take the waiting dice for a roll.
                canvas.draw(box, decorations.plate, NIGHT, 0.6)
                words = Label(_("Not thrown yet"), BANNER.coloured(CREAM), "centre")
                aligned(plate(words, NIGHT, 0.9, (MARGIN, GAP))).draw(canvas, box)

    def _claim(self, kind: str, key: str) -> None:
        self.window.push(Claimants(self.window, self.evening, kind, key))
