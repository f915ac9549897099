"""Choosing the players, the dungeon and the options."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import asdict, replace

from game.drawing.box import Box
from game.drawing.figure import Figure, moved
from game.drawing.palette import WINE
from game.drawing.theme import BODY, GAP, HEADING, SMALL, TIGHT
from game.dungeon.descriptor import DUNGEON
from game.dungeon.generator.codes import Code, fresh_code
from game.dungeon.generator.started_from_code import code_in
from game.dungeon.new_game import dungeon_setup
from game.dungeon.rules.rulebook import Rulebook, book_of
from game.dungeon.rules.setup import MOST_PLAYERS, TABLE_OPTIONS, Options, Setup
from game.dungeon.rules.wording.cards import dungeon_name
from game.dungeon.setup import codes
from game.dungeon.setup.dungeon_list import DungeonList
from game.dungeon.setup.print_dialog import PrintOffer
from game.dungeon.sheet import symbols
from game.dungeon.sheet.layout import Layout
from game.dungeon.sheet.printed_map import printed_map
from game.packs.library import Library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.playthrough.seed import fresh_seed
from game.rules.setups import Refused
from game.scenes.app import App
from game.scenes.setup.screen import SetUp
from game.scenes.setup.seats import Seats
from game.ui.grids import first_that_fits, grid
from game.ui.layout import Item, column, drawing, grow, row, sized, spring
from game.ui.text.typesetting import enlargement
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button, checkbox
from game.ui.widgets.labels import Label, heading, icon, picture
from game.ui.widgets.panels import card
from game.ui.widgets.scroll import Scroll
from game.words import _, local, ngettext


def quick_start(app: App, first_game: bool) -> None:
    """Start a solo game. A first game is in the first dungeon, and leaves the missions out."""
    dungeon = next(iter(app.library.ids("dungeons"))) if first_game else None
    start_solo(app, dungeon, missions=not first_game)


def start_solo(app: App, dungeon: str | None, missions: bool = True, twist: bool = False) -> None:
    library, seed, player = app.library, fresh_seed(), app.person()
    setup = partial(
        dungeon_setup, library, (player,), seed, dungeon, replace(TABLE_OPTIONS, missions=missions), twist
    )
    app.start(lambda: Playthrough(DUNGEON, setup(), library, seed))


class DungeonSetUp(SetUp):
    def __init__(self, app: App, first_game: bool) -> None:
        super().__init__(app, DUNGEON, _("Paper Dungeons"), Seats(DUNGEON, 1, MOST_PLAYERS))
        self._chosen = self._dungeons[0]
        self._generated: codes.CodeLabel | None = None  # While there is one, it is played.
        self._options = asdict(replace(TABLE_OPTIONS, missions=not first_game))
        self._shown: tuple[Library, str, Layout] | None = None
        self._scroll_right = Scroll("options")

    @property
    def _dungeons(self) -> list[str | None]:
        """The dungeons to choose from; the last, None, stands for one drawn at random."""
        return [*self.app.library.ids("dungeons"), None]

    @property
    def _choice(self) -> tuple[Library, str | None]:
        """The library and dungeon to be played. A change of packs can take the chosen one away."""
        if self._generated:
            return codes.library_of(self._generated.code), self._generated.code.id
        return self.app.library, self._chosen if self._chosen in self._dungeons else self._dungeons[0]

    @property
    def _story_on_left(self) -> bool:
        """With larger text the options need the story's room, so it goes under a few players."""
        return enlargement() > 1 and len(self.seats.players()) <= 4

    def follow(self, last: AnyPlaythrough) -> None:
        super().follow(last)
        if isinstance(last.setup, Setup):
            self._options = {option: getattr(last.setup.options, option) for option in self._options}
            self._choose(last.setup.dungeon)
            if code_in(last):  # The same code would bring the same dice.
                self._generate(fresh_code())

    def setup(self, seed: int) -> Setup:
        library, key = self._choice
        return dungeon_setup(library, self.seats.players(), seed, key, Options(**self._options))

    def library(self) -> Library:
        return self._choice[0]

    def playthrough(self) -> AnyPlaythrough:
        if self._generated:
            return codes.game_of(self._generated.code, self.seats.players(), Options(**self._options))
        return super().playthrough()

    def middle(self) -> Item:
        library, key = self._choice
        title = dungeon_name(key, library.section("dungeons")[key]) if key else _("Any dungeon")
        chooser = row(
            Button("previous", "", partial(self._turn, -1), icon="ui-left"),
            grow(Label(title, HEADING, "centre", lines=1)),
            Button("next", "", partial(self._turn, 1), icon="ui-right"),
        )
        preview = drawing(_map, self._layout(library, key)) if key else icon("die", 220)
        return column(chooser, grow(preview), gap=TIGHT)

    def right(self) -> Item:
        library, key = self._choice
        bosses = _bosses(self._layout(library, key).book) if key else None
        options = heading(_("Options")), *self._checkboxes()
        if self._story_on_left:
            return self._scroll_right.around(column(bosses, options))
        if enlargement() > 1:  # What must be scrolled to is the story, and not an option.
            return self._scroll_right.around(column(options, bosses, self._story()))
        return self._scroll_right.around(
            column(grow(column(self._heading(), self._story())), bosses, options)
        )

    def under_players(self) -> Item:
        side_by_side = _("Choose among them, with their maps side by side.")
        unseen = _("One that nobody has seen, with a code to give to friends.")
        tools = (
            ("all", _("All dungeons"), "map", self._show_all, side_by_side),
            ("generate", _("New dungeon"), "door", lambda: self._generate(fresh_code()), unseen),
            ("enter-code", _("Enter a code"), "key", self._ask_code, _("Play the same game as a friend.")),
            ("print", _("Print"), "pencil", self._print, _("Make a PDF of this dungeon, to play on paper.")),
        )
        together = tooltips.says(
            _("On paper"), _("Everybody plays at once on printed sheets, and the screen is the table.")
        )
        on_paper = Button(
            "on-paper", _("On paper"), self._play_on_paper, icon="heroes", small=True, tip=together
        )
        buttons = (
            sized(Button(id, label, click, icon=sign, small=True, tip=tooltips.says(label, about)), height=40)
            for id, label, sign, click, about in tools
        )
        above = [
            self._heading() if enlargement() > 1 else heading(_("Dungeon")),
            self._story() if self._story_on_left else None,
        ]
        below = column(grid(buttons, columns=2, gap=TIGHT, wrap=True), sized(on_paper, height=40), gap=TIGHT)
        return grow(column(above, below, justify="end"))

    def beside_back(self) -> Item:
        return Button("packs", _("Your packs"), self.show_packs, icon="book")

    def _heading(self) -> Item:
        key, count = self._choice[1], len(self._dungeons) - 1
        if key is None:
            return heading(_("Dungeon"))
        if not self._generated:
            return heading(_("Dungeon {n} of {count}", n=self._dungeons.index(key) + 1, count=count))
        if enlargement() > 1:
            return heading(_("Code"), self._generated.item())
        return column(heading(_("Code")), self._generated.item())

    def _story(self) -> Item:
        library, key = self._choice
        if key is None:
            text = _("One of the {n} dungeons is drawn when the game starts.", n=len(self._dungeons) - 1)
            return Label(text, BODY.italic)
        return Label(local(self._layout(library, key).book.dungeon.story), BODY.italic, lines=8)

    def _checkboxes(self) -> Iterator[Item]:
        races = ngettext(
            "A shared race for extra glory. Best left out of a first game.",
            "{n} shared races for extra glory. Best left out of a first game.",
            self._choice[0].section("rules")["dungeon"].missions,
        )
        differing = _("Your dice of a round must differ in colour or symbol, while any such is left.")
        own_dice = _("Throw your own dice, and enter each roll. The campaign medal is bronze at most.")
        for id, option, label, about in (
            ("missions", "missions", _("Missions"), races),
            ("distinct", "distinct_faces", _("Distinct faces"), differing),
            ("real-dice", "real_dice", _("Real dice"), own_dice),
        ):
            on = self._options[option]
            yield checkbox(id, label, about, on, partial(self._options.update, {option: not on}))

    def _layout(self, library: Library, key: str) -> Layout:
        """Return the sheet's layout. It is kept, since the map's picture is cached by it."""
        if not self._shown or self._shown[:2] != (library, key):
            self._shown = library, key, Layout(book_of(library, key))
        return self._shown[2]

    def _choose(self, key: str | None) -> None:
        self._chosen, self._generated = key, None

    def _generate(self, code: Code) -> None:
        self._generated = codes.CodeLabel(code)

    def _turn(self, by: int) -> None:
        """Turn to a neighbouring dungeon. From a generated one, either way leads back to the one before."""
        if self._generated:
            self._generated = None
        else:
            self._choose(self._dungeons[(self._dungeons.index(self._choice[1]) + by) % len(self._dungeons)])

    def _show_all(self) -> None:
        self.seats.blur()
        self.app.window.push(DungeonList(self.app, self._choice[1], self._choose))

    def _ask_code(self) -> None:
        self.seats.blur()
        codes.ask_code(self.app.window, self._generate)

    def _play_on_paper(self) -> None:
        """Begin an evening with the people who have been named. Bots cannot hold a pencil."""
        self.seats.blur()
        names, paper = self.seats.typed_names(), DUNGEON.screens().on_paper
        assert paper
        try:
            game = self.playthrough()
        except Refused as refused:
            self.app.tell(_("This game cannot start"), str(refused))
        else:
            paper.begin(
                self.app,
                game.setup,
                game.library,
                game.seed or 0,
                names if len(names) > 1 or any(names) else (),
            )

    def _print(self) -> None:
        self.seats.blur()
        library, key = self._choice
        if key:
            sheets = len(self.seats.players())
            self.app.window.push(PrintOffer(self.app, library, key, Options(**self._options), sheets=sheets))
        else:
            self.app.tell(_("Print"), _("First choose which dungeon to print."), "map")


def _map(box: Box, layout: Layout) -> Figure:
    return moved(
        printed_map(layout), box.centre[0] - layout.map.centre[0], box.centre[1] - layout.map.centre[1]
    )


def _bosses(book: Rulebook) -> Item:
    """Return the bosses side by side, or one under another if their names need the room."""
    upright, wide = [], []
    for lair in book.lairs:
        name = Label(local(lair.boss.name), SMALL.bold, "centre", lines=2)
        when = Label(_("Round {n}", n=lair.season.last_round), SMALL.soft, "centre")
        portrait = picture(symbols.boss(lair), 44, 68)
        upright.append(card(column(portrait, name, when, gap=0), edge=WINE, padding=(2, TIGHT)))
        wide.append(
            card(row(icon(symbols.boss(lair), 32), name, spring(), when), edge=WINE, padding=(GAP, 2))
        )
    return first_that_fits(grid(upright, columns=len(upright), gap=TIGHT), column(wide, gap=TIGHT))
