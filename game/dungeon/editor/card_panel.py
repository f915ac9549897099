"""The dungeon's card beside the sheet: its name, its story, its bosses and its medals."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

import pygame

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import AMBER, CARD, FAINT_INK, INK, LIGHT, PENCIL, SOFT_INK, mix
from game.dungeon.editor import figures
from game.dungeon.editor.drafts import edits
from game.dungeon.editor.drafts.bot_games import BotGames
from game.dungeon.editor.drafts.draft import bosses_by_season
from game.dungeon.editor.drafts.open_draft import OpenDraft
from game.dungeon.editor.map_view import Edit, MapView
from game.dungeon.editor.tools import HeldTool
from game.dungeon.rules.schema import BOSSES, SEASONS
from game.dungeon.rules.wording.cards import hero_name
from game.rules.medals import Medals, thresholds
from game.rules.players import bot_name
from game.ui.canvas import Canvas, Drop, Spot
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.text_field import TextField
from game.words import _, figure, local

LONGEST_NAME, _LONGEST_STORY = 40, 240
_IN_ROW = 4


class Paragraph(TextField):
    """A field whose text runs over several lines."""

    def draw(self, canvas: Canvas, id: str, box: Box, click: Callable[[], object]) -> None:
        hovered = canvas.add(Spot(id, box, click, lit=True, typing=self.focused))
        shown = self.text + self._composing + "|" * self.focused
        if self.focused:
            pygame.key.set_text_input_rect(canvas.points(box))
        canvas.draw(box, _paragraph, shown, self.blank, hovered or self.focused, self._selected)


class CardPanel:
    def __init__(self, desk: OpenDraft, hand: HeldTool, board: MapView, edit: Edit) -> None:
        self._desk, self._hand, self._board, self._edit = desk, hand, board, edit
        self._fields = {"name": TextField(longest=LONGEST_NAME), "story": Paragraph(longest=_LONGEST_STORY)}
        self._turned: dict[str, int] = defaultdict(int)

    def blur(self) -> None:
        for field in self._fields.values():
            field.blur()

    def type(self, event: pygame.Event) -> bool:
        """Returns whether a field took the key."""
        for id, field in self._fields.items():
            if field.focused:
                before = field.text
                field.key(event)
                if field.text != before:
                    self._desk.change(edits.with_card(self._desk.draft, **{id: field.text.strip()}), run=id)
                return True
        return False

    def draw(self, canvas: Canvas, box: Box, survey: BotGames | None) -> None:
        canvas.draw(box, decorations.panel)
        name, rest = box.inset(22).cut_top(38, 6)
        story, rest = rest.cut_top(88, 6)
        medals, bosses = rest.cut_bottom(126, 6)
        blanks = {"name": _("Name your dungeon"), "story": _("Tell its story in a line or two")}
        for (id, field), place in zip(self._fields.items(), (name, story), strict=True):
            field.blank = blanks[id]
            if not field.focused:
                field.text = local(getattr(self._desk.draft.card, id))
            field.draw(canvas, id, place, partial(self._focus, field))
        canvas.write(Text(_("drag each to its lair"), bosses.cut_top(24)[0], 13, "italic", SOFT_INK, "right"))
        self._draw_bosses(canvas, decorations.under_heading(canvas, bosses, _("Bosses"), 26, 6))
        self._draw_medals(canvas, decorations.under_heading(canvas, medals, _("Medals"), 26, 4), survey)

    def draw_carried(self, canvas: Canvas) -> None:
        held = canvas.pointer.pressed or ""
        if canvas.pointer.dragging and held.startswith("boss:"):
            self._board.draw_carried(
                canvas, figures.boss_picture(self._desk.library, held.removeprefix("boss:"))
            )

    def _focus(self, field: TextField) -> None:
        for other in self._fields.values():
            if other is not field:
                other.blur()
        field.focus()

    def _draw_bosses(self, canvas: Canvas, box: Box) -> None:
        library, lairs = self._desk.library, self._desk.draft.card.bosses
        seasons = bosses_by_season(library)
        for (season, keys), row in zip(seasons.items(), box.rows(max(3, len(seasons)), 4), strict=False):
            words, row = row.cut_left(58, 2)
            when, where = words.rows(2)
            canvas.write(Text(_("Round {n}", n=library[SEASONS][season].last_round), when, 13, "bold"))
            canvas.write(
                Text(next((lairs[it] for it in keys if it in lairs), ""), where, 18, "pencil", PENCIL)
            )
            shown = keys
            if len(keys) > _IN_ROW:
                more, row = row.cut_right(28, 3)
                decorations.button(
                    canvas, f"more:{season}", more, "", partial(self._turn, season), icon="ui-right"
                )
                shown = [keys[(self._turned[season] + n) % len(keys)] for n in range(_IN_ROW)]
            for key, place in zip(shown, row.columns(_IN_ROW, 3), strict=False):
                boss = library[BOSSES][key]
                weak = _("Weak to: {hero}", hero=hero_name(self._desk.proof.book, boss.weak_to))
                tip = tooltips.says(
                    local(boss.name), weak, _("Drag it to a room, or click it and then the room.")
                )
                click, drop = partial(self._pick, key, keys), partial(self._drop, key, keys)
                hovered = canvas.add(Spot(f"boss:{key}", place, click, tip, True, drop=drop))
                picture, chosen = figures.boss_picture(library, key), key in lairs
                canvas.draw(
                    place, figures.choice, picture, "", chosen, hovered, alpha=1 if chosen or hovered else 0.6
                )

    def _turn(self, season: str) -> None:
        self._turned[season] += _IN_ROW

    def _pick(self, boss: str, rivals: list[str]) -> None:
        self._edit(lambda draft: edits.choose_boss(draft, boss, rivals))
        self._hand.take("boss")
        self._hand.boss = boss

    def _drop(self, boss: str, rivals: list[str], drop: Drop) -> None:
        if cell := self._board.grid.cell_at(drop.point):
            self._edit(lambda draft: edits.move_boss(edits.choose_boss(draft, boss, rivals), boss, cell))
        else:
            self._pick(boss, rivals)

    def _draw_medals(self, canvas: Canvas, box: Box, survey: BotGames | None) -> None:
        outgrown = self._desk.draft.outgrown
        held = None if outgrown else self._desk.draft.card.medals
        row, words = box.cut_top(44, 4)
        place, medals = row.cut_right(78, 4)
        proposed = survey.medals() if survey and survey.done else None
        if survey and not survey.done:
            canvas.draw(row.inset(0, 14), figures.progress, len(survey.outings) / survey.planned)
        else:
            canvas.draw(medals, _medals, proposed or held, bool(proposed and proposed != held))
            tip = tooltips.says(_("Medals"), _("A dungeon with medals joins the end of the campaign."))
            if proposed and proposed != held:
                decorations.button(
                    canvas, "medals:use", place.inset(0, 5), _("Use"), self._award(proposed), "main", tip=tip
                )
            elif held:
                decorations.button(
                    canvas, "medals:drop", place.inset(0, 5), _("Remove"), self._award(None), tip=tip
                )
        if survey:
            means = " · ".join(
                f"{bot_name(bot)} {figure(round(mean))}" for bot, mean in survey.means().items()
            )
            text = (
                _("Mean glory, {n} of {count} games", n=len(survey.outings), count=survey.planned)
                + f"\n{means}"
            )
        elif outgrown:
            text = _("The map has changed, so its medals no longer count. Measure proposes new ones.")
        elif twist := self._desk.draft.twist:
            text = _(
                "The campaign plays it with the twist “{name}”, until you change the map or the medals.",
                name=local(twist.name),
            )
        else:
            text = _("Measure has the bots play it, shows where they walk, and proposes medals.")
        canvas.write(Text(text, words, 14, colour=INK if survey else SOFT_INK, name=True))

    def _award(self, medals: Medals | None) -> Callable[[], None]:
        return partial(self._edit, lambda draft: edits.set_medals(draft, medals))


def _medals(box: Box, medals: Medals | None, proposed: bool) -> Figure:
    shown: Figure = []
    for (medal, glory), place in zip(
        thresholds(medals or Medals(0, 0, 0)).items(), box.columns(3), strict=True
    ):
        art, words = place.cut_left(30, 1)
        shown.append(Picture(f"medal-{medal}", art.centre, 32, 1 if medals else 0.4))
        colour = PENCIL if proposed else INK
        shown.append(
            Text(figure(glory) if medals else "–", words, 17, "pencil" if proposed else "figures", colour)
        )
    return shown


def _paragraph(box: Box, text: str, blank: str, active: bool, selected: bool) -> Figure:
    fill = mix(CARD, LIGHT, 0.6) if selected else CARD
    return [
        Path(paths.rounded(box, 5), fill, AMBER if active else INK, 2 if active else 1),
        Text(
            text or blank, box.inset(9, 5), 15, "pencil", PENCIL if text else FAINT_INK, top=True, name=True
        ),
    ]
