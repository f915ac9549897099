"""Choosing the players, the dungeon and the options."""

from functools import partial

from msgspec.structs import asdict, replace

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text, moved
from game.drawing.palette import CARD, INK, SOFT_INK, WINE
from game.dungeon.descriptor import DUNGEON
from game.dungeon.generator.codes import Code, fresh_code
from game.dungeon.generator.known_dice import code_in
from game.dungeon.new_game import dungeon_setup
from game.dungeon.rules.rulebook import Rulebook, book_of
from game.dungeon.rules.setup import MOST_PLAYERS, TABLE_OPTIONS, Options, Setup
from game.dungeon.rules.wording.cards import dungeon_name
from game.dungeon.setup import codes
from game.dungeon.setup.dungeon_list import DungeonList
from game.dungeon.setup.print_dialog import PrintOffer
from game.dungeon.sheet import symbols
from game.dungeon.sheet.layout import Layout
from game.dungeon.sheet.printed_map import plan
from game.packs.library import Library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.playthrough.seed import fresh_seed
from game.scenes.app import App
from game.scenes.setup.screen import SetUp
from game.scenes.setup.seats import Seats
from game.ui.canvas import Canvas
from game.ui.widgets import decorations, tooltips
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
        self._generated: codes.CodeLabel | None = None  # goes before the one chosen
        self._options = asdict(replace(TABLE_OPTIONS, missions=not first_game))
        self._shown: tuple[Library, str, Layout] | None = None

    @property
    def _dungeons(self) -> list[str | None]:
        """The dungeons to choose from; the last, None, stands for one drawn at random."""
        return [*self.app.library.ids("dungeons"), None]

    @property
    def _choice(self) -> tuple[Library, str | None]:
        """The library and dungeon in force. Packs can change at any moment, and take the chosen one away."""
        if self._generated:
            return codes.library_of(self._generated.code), self._generated.code.id
        return self.app.library, self._chosen if self._chosen in self._dungeons else self._dungeons[0]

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

    def playthrough(self) -> AnyPlaythrough:
        if self._generated:
            return codes.game_of(self._generated.code, self.seats.players(), Options(**self._options))
        return super().playthrough()

    def draw_choices(self, canvas: Canvas, middle: Box, right: Box) -> None:
        options, story = right.cut_bottom(226, 8)
        self._draw_dungeon(canvas, middle, story)
        options = decorations.under_heading(canvas, options, _("Options"), 30, 10)
        races = ngettext(
            "A shared race for extra glory. Best left out of a first game.",
            "{n} shared races for extra glory. Best left out of a first game.",
            self._choice[0].section("rules")["dungeon"].missions,
        )
        differing = _("Your dice of a round must differ in colour or symbol, while any such is left.")
        own_dice = _("Throw your own dice, and enter each roll. The campaign medal is bronze at most.")
        boxes = (
            ("missions", "missions", _("Missions"), races),
            ("distinct", "distinct_faces", _("Distinct faces"), differing),
            ("real-dice", "real_dice", _("Real dice"), own_dice),
        )
        for (id, option, label, about), place in zip(boxes, options.rows(len(boxes)), strict=True):
            on = self._options[option]
            toggle = partial(self._options.update, {option: not on})
            decorations.checkbox(canvas, id, place, label, about, on, toggle)

    def draw_tools(self, canvas: Canvas, box: Box, beside_back: Box) -> None:
        decorations.button(canvas, "packs", beside_back, _("Your packs"), self._show_packs, icon="book")
        rest = decorations.under_heading(canvas, box, _("Dungeon"), 30, 8)
        side_by_side = _("Choose among them, with their maps side by side.")
        unseen = _("One that nobody has seen, with a code to give to friends.")
        tools = (
            ("all", _("All dungeons"), "map", self._show_all, side_by_side),
            ("generate", _("New dungeon"), "door", lambda: self._generate(fresh_code()), unseen),
            ("enter-code", _("Enter a code"), "key", self._ask_code, _("Play the same game as a friend.")),
            ("print", _("Print"), "pencil", self._print, _("Make a PDF of this dungeon, to play on paper.")),
        )
        for (id, label, icon, click, about), place in zip(tools, rest.grid(2, 2, 6), strict=True):
            decorations.button(canvas, id, place, label, click, icon=icon, tip=tooltips.says(label, about))

    def _draw_dungeon(self, canvas: Canvas, box: Box, about: Box) -> None:
        library, key = self._choice
        chooser, preview = box.cut_top(38, 4)
        previous, rest = chooser.cut_left(44, 8)
        following, name = rest.cut_right(44, 8)
        decorations.button(canvas, "previous", previous, "", partial(self._turn, -1), icon="ui-left")
        decorations.button(canvas, "next", following, "", partial(self._turn, 1), icon="ui-right")
        title = dungeon_name(key, library.section("dungeons")[key]) if key else _("Any dungeon")
        canvas.write(Text(title, name, 21, "title", align="centre", name=True))
        heading, about = about.cut_top(30, 8)
        count = len(self._dungeons) - 1
        if self._generated:
            canvas.draw(heading, decorations.heading, _("Code"))
            _word, code = heading.moved(0, -7).cut_top(34)[0].cut_left(72)
            self._generated.draw(canvas, code)
        elif key:
            which = _("Dungeon {n} of {count}", n=self._dungeons.index(key) + 1, count=count)
            canvas.draw(heading, decorations.heading, which)
        if key is None:
            canvas.draw(heading, decorations.heading, _("Dungeon"))
            canvas.draw(Box.around(preview.centre, 220), decorations.picture, "die")
            text = _("One of the {n} dungeons is drawn when the game starts.", n=count)
            canvas.write(Text(text, about, 16, "italic", top=True))
            return
        if not self._shown or self._shown[:2] != (library, key):
            self._shown = library, key, Layout(book_of(library, key))
        canvas.draw(preview, _map, self._shown[2])
        canvas.draw(about, _story, self._shown[2].book)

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

    def _show_packs(self) -> None:
        self.seats.blur()
        self.app.pack_manager.show()

    def _ask_code(self) -> None:
        self.seats.blur()
        codes.ask_code(self.app.window, self._generate)

    def _print(self) -> None:
        self.seats.blur()
        library, key = self._choice
        if key:
            self.app.window.push(PrintOffer(self.app, library, key, Options(**self._options)))
        else:
            self.app.tell(_("Print"), _("First choose which dungeon to print."), "map")


def _map(box: Box, layout: Layout) -> Figure:
    return moved(plan(layout), box.centre[0] - layout.map.centre[0], box.centre[1] - layout.map.centre[1])


def _story(box: Box, book: Rulebook) -> Figure:
    bosses, words = box.cut_bottom(116, 4)
    figure: Figure = [Text(local(book.dungeon.story), words, 17, "italic", top=True, name=True)]
    for lair, place in zip(book.lairs, bosses.columns(len(book.lairs), 8), strict=True):
        art, labels = place.inset(4).cut_top(72)
        name, round = labels.rows(2)
        figure += [
            Path(paths.rounded(place, 8), CARD, WINE, 2),
            Picture(symbols.boss(lair), art.centre, min(art.w, art.h) - 4),
            Text(local(lair.boss.name), name, 15, "bold", INK, "centre", name=True),
            Text(_("Round {n}", n=lair.season.last_round), round, 13, colour=SOFT_INK, align="centre"),
        ]
    return figure
