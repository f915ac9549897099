"""The dungeon's card beside the sheet: its name, its story, its bosses and its medals."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

import pygame

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import AMBER, CARD, FAINT_INK, INK, LIGHT, mix
from game.drawing.theme import BODY, GAP, SMALL, TIGHT, TINY
from game.dungeon.editor.dialogs import MedalsDialog
from game.dungeon.editor.drafts import edits
from game.dungeon.editor.drafts.bot_games import BotGames
from game.dungeon.editor.drafts.draft import bosses_by_season
from game.dungeon.editor.drafts.open_draft import OpenDraft
from game.dungeon.editor.map_figures import boss_picture
from game.dungeon.editor.map_view import Edit, MapView
from game.dungeon.editor.tools import HeldTool
from game.dungeon.rules.schema import BOSSES, SEASONS
from game.dungeon.rules.wording.cards import hero_name
from game.rules.medals import Medals, thresholds
from game.rules.players import bot_name
from game.ui.canvas import Canvas, Drop, Spot
from game.ui.grids import flow, grid, table
from game.ui.layout import Custom, Item, column, grow, pad, row, sized, stack
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button
from game.ui.widgets.labels import Label, heading, icon
from game.ui.widgets.panels import choice_card, progress_bar
from game.ui.widgets.text_field import TextField
from game.ui.window import Window
from game.words import _, figure, local

LONGEST_NAME, _LONGEST_STORY = 40, 240
_IN_ROW = 4


class MultilineField(TextField):
    def item(self, id: str, click: Callable[[], object] | None = None, small: bool = False) -> Item:
        def draw_ground(canvas: Canvas, box: Box) -> None:
            hovered = canvas.add(Spot(id, box, click, lit=True, typing=self.focused))
            if self.focused:
                pygame.key.set_text_input_rect(canvas.points(box))
            canvas.draw(box, _paragraph_ground, hovered or self.focused, self._selected)

        shown = self.text + self._composing + "|" * self.focused
        words = Label(
            shown or self.blank, SMALL.pencil if shown else SMALL.pencil.coloured(FAINT_INK), name=True
        )
        return stack(Custom(draw_ground, height=(64, 88)), pad(column(words), 9, 5))


class CardPanel:
    def __init__(
        self, window: Window, opened: OpenDraft, held: HeldTool, map_view: MapView, edit: Edit
    ) -> None:
        self._window = window
        self._opened, self._held, self._map_view, self._edit = opened, held, map_view, edit
        self._fields = {
            "name": TextField(longest=LONGEST_NAME),
            "story": MultilineField(longest=_LONGEST_STORY),
        }
        self._first_boss: dict[str, int] = defaultdict(int)  # by season, where a row cannot show them all
        self._overruled: BotGames | None = None  # the games whose proposed medals were typed over

    def blur(self) -> None:
        for field in self._fields.values():
            field.blur()

    def type(self, event: pygame.Event) -> bool:
        """Give a key to the field that has the focus, and return whether one has it."""
        for id, field in self._fields.items():
            if field.focused:
                before = field.text
                field.key(event)
                if field.text != before:
                    self._opened.change(
                        edits.with_card(self._opened.draft, **{id: field.text.strip()}), run=id
                    )
                return True
        return False

    def version(self, bot_games: BotGames | None) -> object:
        """Return a value that changes whenever the card must be drawn again."""
        draft, typing = self._opened.draft, any(field.focused for field in self._fields.values())
        shown = draft.card, draft.twist, draft.medals_outdated, dict(self._first_boss), self._overruled
        return object() if typing else (shown, bot_games and (len(bot_games.games), bot_games.done))

    def item(self, bot_games: BotGames | None) -> Item:
        blanks = {"name": _("Name your dungeon"), "story": _("Tell its story in a line or two")}
        for id, field in self._fields.items():
            field.blank = blanks[id]
            if not field.focused:
                field.text = local(getattr(self._opened.draft.card, id))
        seasons = bosses_by_season(self._opened.library).items()
        return column(
            (field.item(id, partial(self._focus, field)) for id, field in self._fields.items()),
            heading(_("Bosses"), Label(_("drag each to its lair"), TINY.italic.soft, "right")),
            table((self._season(*season) for season in seasons), gap=TIGHT, row_gap=TIGHT),
            heading(_("Medals")),
            self._medals(bot_games),
            Label(self._about_medals(bot_games), SMALL if bot_games else SMALL.soft, name=True),
            gap=TIGHT,
        )

    def draw_carried(self, canvas: Canvas) -> None:
        kind, _colon, boss = (canvas.pointer.pressed or "").partition(":")
        if canvas.pointer.dragging and kind == "boss":
            self._map_view.draw_carried(canvas, boss)

    def _focus(self, field: TextField) -> None:
        for other in self._fields.values():
            if other is not field:
                other.blur()
        field.focus()

    def _season(self, season: str, bosses: list[str]) -> list[Item]:
        def show_more() -> None:
            self._first_boss[season] += _IN_ROW

        lairs, last_round = self._opened.draft.card.bosses, self._opened.library[SEASONS][season].last_round
        lair = next((lairs[boss] for boss in bosses if boss in lairs), "")
        words = column(
            Label(_("Round {n}", n=last_round), TINY.bold), Label(lair, BODY.pencil), gap=0, justify="centre"
        )
        shown, more = bosses, None
        if len(bosses) > _IN_ROW:
            shown = [bosses[(self._first_boss[season] + n) % len(bosses)] for n in range(_IN_ROW)]
            more = Button(f"more:{season}", "", show_more, icon="ui-right", small=True)
        tiles = grid((self._boss(boss, bosses) for boss in shown), columns=_IN_ROW, gap=3)
        return [words, grow(row(grow(tiles), more, gap=3))]

    def _boss(self, key: str, rivals: list[str]) -> Item:
        library, id = self._opened.library, f"boss:{key}"
        boss, chosen = library[BOSSES][key], key in self._opened.draft.card.bosses
        weak = _("Weak to: {hero}", hero=hero_name(self._opened.checked.book, boss.weak_to))
        tip = tooltips.says(local(boss.name), weak, _("Drag it to a room, or click it and then the room."))
        click, drop = partial(self._pick, key, rivals), partial(self._drop, key, rivals)
        portrait = sized(
            icon(boss_picture(library, key), 52, opacity=1 if chosen else 0.6), (0, 52), (44, 66)
        )
        tile = choice_card(id, portrait, click, chosen=chosen, edge=FAINT_INK, padding=(2, 2))
        return stack(
            tile,
            Custom(lambda canvas, box: canvas.add(Spot(id, box, click, tip, True, drop=drop, role="button"))),
        )

    def _pick(self, boss: str, rivals: list[str]) -> None:
        self._edit(lambda draft: edits.choose_boss(draft, boss, rivals))
        self._held.take("boss")
        self._held.boss = boss

    def _drop(self, boss: str, rivals: list[str], drop: Drop) -> None:
        if cell := self._map_view.grid.cell_at(drop.point):
            self._edit(lambda draft: edits.move_boss(edits.choose_boss(draft, boss, rivals), boss, cell))
        else:
            self._pick(boss, rivals)

    def _medals(self, bot_games: BotGames | None) -> Item:
        def button(id: str, label: str, medals: Medals | None) -> Item:
            return Button(
                id, label, partial(self._set_medals, medals), "main" if medals else "plain", small=True
            )

        def take(typed: Medals) -> None:
            self._overruled = bot_games
            self._set_medals(typed)

        def ask() -> None:
            self.blur()
            self._window.push(MedalsDialog(self._window, shown or self._opened.draft.card.medals, take))

        if bot_games and not bot_games.done:
            return pad(progress_bar(len(bot_games.games) / bot_games.planned), 0, GAP)
        current = None if self._opened.draft.medals_outdated else self._opened.draft.card.medals
        shown = (bot_games.medals() if bot_games and bot_games is not self._overruled else None) or current
        action = button("medals:drop", _("Remove"), None) if current else None
        if shown != current:
            action = button("medals:use", _("Use"), shown)
        style = BODY.figures if shown == current else BODY.pencil
        medals = (
            grow(
                row(
                    icon(f"medal-{medal}", 32, opacity=1 if shown else 0.4),
                    Label(figure(glory) if shown else "–", style),
                    gap=0,
                )
            )
            for medal, glory in thresholds(shown or Medals(0, 0, 0)).items()
        )
        tip = tooltips.says(_("Medals"), _("Type the glory that each medal takes in a solo game."))
        typing = Button("medals:type", "", ask, icon="pencil", small=True, tip=tip)
        return flow(grow(row(medals, typing, gap=TIGHT)), action, gap=TIGHT, row_gap=TIGHT)

    def _set_medals(self, medals: Medals | None) -> None:
        self._edit(partial(edits.set_medals, medals=medals))

    def _about_medals(self, bot_games: BotGames | None) -> str:
        if bot_games:
            means = (f"{bot_name(bot)} {figure(round(mean))}" for bot, mean in bot_games.means().items())
            title = _("Mean glory, {n} of {count} games", n=len(bot_games.games), count=bot_games.planned)
            return f"{title}\n{' · '.join(means)}"
        if self._opened.draft.medals_outdated:
            return _("The map has changed, so its medals no longer count. Type or measure new ones.")
        if twist := self._opened.draft.twist:
            return _(
                "Under Yours it has the twist “{name}”, until you change the map or the medals.",
                name=local(twist.name),
            )
        return _("Measure has the bots play it, shows where they walk, and proposes medals.")


def _paragraph_ground(box: Box, active: bool, selected: bool) -> Figure:
    fill = mix(CARD, LIGHT, 0.6) if selected else CARD
    return [Path(paths.rounded(box, 5), fill, AMBER if active else INK, 2 if active else 1)]
