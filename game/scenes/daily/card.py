"""One game of one day: its picture, its stars, the expert's result beside the player's, and its buttons."""

from datetime import date
from functools import partial

from game.drawing.palette import AMBER, CARD, FAINT_INK, HIGHLIGHT, PENCIL, SHADE, mix
from game.drawing.theme import BODY, GAP, HEADING, SMALL, TIGHT
from game.playthrough.faces import portrait
from game.rules.setups import played_with
from game.scenes.app import App
from game.scenes.daily import wording
from game.scenes.daily.bot_results import BotResults
from game.scenes.daily.game_interface import dailies
from game.scenes.daily.played_days import PlayedDays, earns_star, finish_of
from game.scenes.daily.playing import play_day, unfinished_save
from game.scenes.daily.stars import BotFinishes, bot_face, star_row
from game.scenes.daily.targets import Finish
from game.scenes.player_names import readable
from game.storage.statistics.summary import Summary
from game.ui.grids import first_that_fits, flow
from game.ui.layout import Custom, Item, column, drawing, grow, pad, row
from game.ui.text.typesetting import enlargement
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.controls import Button, Hotspot
from game.ui.widgets.copy_button import CopyButton
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.panels import card
from game.words import _

_PICTURE_HEIGHT = 70, 300


class DayCard:
    def __init__(self, app: App, game: str, day: date, results: BotResults) -> None:
        self._app, self._id, self._day, self._results = app, game, day, results
        self._daily = daily = dailies()[game]
        self._game, self._code = daily.start(app, day), daily.code(day)
        self.begun = unfinished_save(app, game, day) is not None
        self._copy = CopyButton(f"{game}:copy", "ui-copy")
        results.of(game, day)  # These are asked for before those of the calendar.

    def is_unfinished(self, played: PlayedDays) -> bool:
        return self.begun or not played.tries(self._id, self._day)

    def item(self, played: PlayedDays, streak: int, main: bool) -> Item:
        daily, targets = self._daily, self._results.of(self._id, self._day)
        best = played.best(self._id, self._day, *targets.values())
        unaided = finish_of(best) if best and not best.marks else None
        sign = icon(daily.icon, 30) if enlargement() == 1 else None  # Larger text needs the whole line.
        title = row(sign, Label(daily.name(), HEADING))
        content = column(
            flow(title, grow(Label(self._code, SMALL.figures.soft, "right")), row_gap=0),
            Label(daily.place(self._game), BODY.italic.soft, "centre", lines=2),
            grow(Custom(lambda canvas, box: daily.draw(canvas, box, self._game), height=_PICTURE_HEIGHT)),
            star_row(f"{self._id}:stars", self._id, targets, unaided),
            self._bars(best, targets["expert"]),
            self._buttons(best, targets, streak, main),
            gap=TIGHT,
        )
        return card(content, raised=True, padding=(10, 10))

    def _buttons(self, best: Summary | None, targets: BotFinishes, streak: int, main: bool) -> Item:
        label = _("Continue") if self.begun else _("Try again") if best else _("Play")
        again = tooltips.says(label, _("You know these dice now, so the game is marked as a second try."))
        play = Button(
            f"{self._id}:play",
            label,
            partial(play_day, self._app, self._id, self._day),
            "main" if main else "plain",
            tip=again if best and not self.begun else None,
        )
        lines = wording.for_a_friend(self._id, self._day, best, targets, streak)
        label = _("Copy for a friend")
        copies = (
            self._copy.item(it, "\n".join(lines), tooltips.says(label, *lines)) for it in (label, _("Copy"))
        )
        return first_that_fits(*(row(grow(play), copy, gap=TIGHT) for copy in copies))

    def _bars(self, best: Summary | None, target: Finish | None) -> Item:
        finish = finish_of(best) if best else None
        most = max((it.rank for it in (finish, target) if it), default=0)
        name = readable(best.seats[0].name, 0) if best else _("You")
        own = portrait((best.seats[0] if best else self._app.person()).face)
        unplayed = _("under way") if self.begun else _("not played yet")

        def line(picture: str, who: str, result: Finish | None, lacking: str, colour: str) -> Item:
            words = wording.finish_words(self._id, result) if result else lacking
            figures = Label(words, BODY.bold if result else SMALL.italic.soft, "right")
            share = wording.share(result, most) if result else 0
            bar = drawing(decorations.bar, share, colour, mix(CARD, SHADE, 0.7), FAINT_INK, height=11)
            above = flow(Label(who, BODY.bold, lines=1), grow(figures), row_gap=0)
            return row(icon(picture, 36), grow(column(above, bar, gap=2, justify="centre")), gap=TIGHT)

        about = _("The strongest bot played from your seat, with the same dice, and saw none in advance.")
        theirs = line(bot_face("expert"), _("The expert"), target, _("is playing it now…"), AMBER)
        ours = column(line(own, name, finish, unplayed, PENCIL), _verdict(best, target), gap=TIGHT)
        if best and best.marks:
            ours = Hotspot(f"{self._id}:result", ours, tip=tooltips.says(played_with(best.marks)))
        return column(
            Hotspot(f"{self._id}:target", theirs, tip=tooltips.says(_("The result to match"), about)),
            ours,
            gap=TIGHT,
        )


def _verdict(best: Summary | None, target: Finish | None) -> Item:
    if best and target and earns_star(best, target):
        words = grow(Label(wording.verdict(best, target), BODY.bold, "centre"))
        return card(row(icon("star", 24), words, icon("star", 24)), HIGHLIGHT, AMBER, padding=(GAP, TIGHT))
    text = wording.verdict(best, target) if best and target else _("A star for each bot that you equal")
    return pad(Label(text, BODY.pencil, "centre"), 0, 6)
