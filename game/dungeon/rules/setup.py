"""The choices made before a game's first move, which are stored at the top of its record."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct, field

from game.dungeon.rules.checks import definitions
from game.dungeon.rules.moves import CARDS_DEALT
from game.dungeon.rules.schema import BOSSES, DECKS, DUNGEONS, RULES, SHEETS, TWISTS
from game.packs.fields import Id
from game.packs.library import Library
from game.packs.problems import Fault, unknown
from game.rules.players import Player
from game.words import _

MOST_PLAYERS = 8


class Options(Struct, frozen=True, kw_only=True):
    """A game's optional rules. A record that lacks a key means its default, so the defaults never change."""

    missions: bool = True
    distinct_faces: bool = False
    real_dice: bool = False  # the window asks for each roll; the rules are the same


# The defaults of every new game: in the window, on the command line, in the API and on paper.
TABLE_OPTIONS = Options(distinct_faces=True)


class Setup(Struct, frozen=True, kw_only=True, omit_defaults=True):
    dungeon: Id
    twist: bool = False  # whether the dungeon's twist applies, as it does in the campaign
    options: Options = field(default_factory=Options)  # With a factory, the key is always written.
    players: Annotated[tuple[Player, ...], Meta(min_length=1, max_length=MOST_PLAYERS)]

    def faults(self, library: Library) -> Iterator[Fault]:
        """Yield the reasons why this game cannot be played, with trails relative to the set-up."""
        if self.dungeon not in library.ids("dungeons"):
            yield Fault(("dungeon",), unknown(_("dungeon"), self.dungeon, library.ids("dungeons")))
        elif self.twist and self.dungeon not in library.ids("twists"):
            yield Fault(("twist",), _("this dungeon has no twist"))
        for deck in ("objectives", "powers"):
            if len(library.ids(deck)) < CARDS_DEALT * len(self.players):
                yield Fault(("players",), _("there are too few {deck} for so many players", deck=deck))
        if self.options.missions and len(library.ids("missions")) < library[RULES]["dungeon"].missions:
            yield Fault(("options",), _("there are too few missions to draw from"))

    def content_faults(self, library: Library) -> Iterator[Fault]:
        return definitions.faults(library, [self.dungeon])

    def content(self, library: Library) -> dict[str, dict[str, object]]:
        """Return every definition that this game uses, by section and id."""
        card = library[DUNGEONS][self.dungeon]
        return {
            "rules": {"dungeon": library[RULES]["dungeon"]},
            **{section: library.section(section) for section in ("tracks", *DECKS)},
            "bosses": {key: library[BOSSES][key] for key in card.bosses},
            "sheets": {card.sheet: library[SHEETS][card.sheet]},
            "dungeons": {self.dungeon: card},
            **({"twists": {self.dungeon: library[TWISTS][self.dungeon]}} if self.twist else {}),
        }
