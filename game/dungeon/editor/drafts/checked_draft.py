"""A draft as the game would play it, with what is wrong in it and where."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from game.dungeon.content_warnings import dungeon_warnings
from game.dungeon.editor.drafts.draft import UNSAVED, Draft
from game.dungeon.editor.drafts.pack_text import pack_definitions, pack_text
from game.dungeon.rules.checks.definitions import dungeon_faults
from game.dungeon.rules.map import Cell
from game.dungeon.rules.rulebook import book_of
from game.dungeon.rules.schema import BOSSES, DUNGEONS
from game.dungeon.rules.wording.cards import dungeon_name
from game.packs.library import Library
from game.packs.problems import Fault
from game.words import _, local


class Remark(NamedTuple):
    text: str
    cells: tuple[Cell, ...]
    mistake: bool  # or else a warning, which stops nothing


class CheckedDraft:
    def __init__(self, draft: Draft, library: Library, key: str = UNSAVED) -> None:
        self.key, self._draft = key, draft
        self.library = library.with_definitions(pack_definitions(draft, key))
        self.book = book_of(self.library, key)

    @cached_property
    def text(self) -> str:
        """The text of the pack that saving would write."""
        return pack_text(self._draft, self.key)

    @cached_property
    def remarks(self) -> list[Remark]:
        """The mistakes, with those made in other cards for its sheet; when there are none, the warnings."""
        cards = self.library[DUNGEONS]
        touched = [key for key, card in cards.items() if self.key in (key, card.sheet)]
        mistakes = self._stand_ins() + self._remarks_for(dungeon_faults(self.library, touched), True)
        return mistakes or self._remarks_for(dungeon_warnings(self.library, self.key), False)

    @property
    def mistakes(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.mistake]

    @cached_property
    def shut_off(self) -> tuple[Cell, ...]:
        """The cells that cannot be reached without items."""
        reached = self.book.map.distances()
        return tuple(cell for cell, room in self.book.map.at.items() if room.index not in reached)

    def _stand_ins(self) -> list[Remark]:
        """Return a mistake for each stand-in for a boss or a hero, as saving would make it permanent."""
        missing, lairs = self._draft.missing, self._draft.card.bosses
        gone = [(boss, lairs[stand_in]) for stand_in, boss in missing.bosses.items()]
        return [
            Remark(
                _("No pack in play has {id}. Mend its pack, or choose another for {room}", id=key, room=room),
                self.book.map.named[room].cells,
                True,
            )
            for key, room in (*gone, *((hero, room) for room, hero in missing.heroes.items()))
        ]

    def _remarks_for(self, faults: Iterable[Fault], mistake: bool) -> list[Remark]:
        remarks = []
        for (section, key, *within), cause in faults:
            card = self.library[DUNGEONS].get(str(key), self.book.dungeon)
            if section == "dungeons" and key != self.key:
                cause = _("on the card {name}, {cause}", name=dungeon_name(str(key), card), cause=cause)
            match within:
                case ["bosses", str(boss)]:
                    name = card.bosses[boss]
                    named = local(self.library[BOSSES][boss].name)
                    cause = named.join(re.split(rf"(?a)\b{re.escape(boss)}\b", cause, maxsplit=1))
                case ["halls", int(number)]:
                    name = self.book.sheet.halls[number][0]
                case ["rooms", str(name), *_rest]:
                    pass
                case _:
                    name = ""
            room = self.book.map.named.get(name)
            text = cause if cause[1:2].isdigit() else cause[:1].upper() + cause[1:]  # A room keeps its name.
            remarks.append(Remark(text, room.cells if room else (), mistake))
        return remarks
