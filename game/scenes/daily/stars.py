"""The three stars of a daily game, one for equalling each bot: on the page, during play and at the end."""

from collections.abc import Iterator, Mapping
from datetime import date

from game.bots.characters import characters
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, CREAM, FAINT_INK, HIGHLIGHT, INK, NIGHT
from game.drawing.theme import SMALL, TIGHT
from game.playthrough.records import AnyPlaythrough
from game.rules.players import bot_name
from game.scenes.app import App
from game.scenes.daily import wording
from game.scenes.daily.bot_results import BotResults
from game.scenes.daily.playing import day_of_game
from game.scenes.daily.targets import Finish
from game.ui.canvas import Canvas, Spot
from game.ui.layout import Item, column, grow, row
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Hotspot
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.panels import card
from game.words import _, figure

BotFinishes = Mapping[str, Finish | None]  # by the level of the bot; None while it is being worked out
_UNEARNED, _UNEARNED_ON_DARK = 0.22, 0.45  # the opacity of a star


def star_row(id: str, game: str, targets: BotFinishes, ours: Finish | None) -> Item:
    """Return each bot's face with its star and what that takes. `ours` is None for a game with help.

    Bots whose stars take the same result share one card.
    """
    by_need: dict[str, list[str]] = {}
    for level, target in targets.items():
        by_need.setdefault(wording.need(target) if target else level, []).append(level)

    def cell(levels: list[str]) -> Item:
        target = targets[levels[0]]
        has = bool(ours and ours.matches(target))
        star = icon("star", 24, opacity=1 if has else _UNEARNED)
        need = wording.need(target) if target else "…"
        if len(levels) == len(targets):
            need = _("{result} for all three stars", result=need)
        faces = [icon(bot_face(level), 26) for level in levels]
        face = column(
            row(faces, [star] * len(levels), gap=2, justify="centre"),
            grow(Label(need, SMALL.bold, "centre")),
            gap=0,
        )
        return grow(card(face, HIGHLIGHT if has else CARD, INK if has else FAINT_INK, padding=(2, 2)))

    cells = row(map(cell, by_need.values()), gap=TIGHT)
    return Hotspot(id, cells, tip=tooltips.tip(lambda: _note(game, targets)))


class DailyStars:
    """The stars of a daily game that is being played."""

    def __init__(self, app: App, game: AnyPlaythrough, day: date) -> None:
        self._game, self._day, self._results = game, day, BotResults(app)

    @staticmethod
    def of(app: App, game: AnyPlaythrough) -> "DailyStars | None":
        return DailyStars(app, game, day) if (day := day_of_game(game)) else None

    def update(self) -> bool:
        return self._results.update()

    def item(self, ended: bool = True) -> Item:
        """Return the row of stars. They are earned only once the game is seen to have `ended`."""
        game, result = self._game, self._game.result
        ours = Finish(result.scores, result.winners) if result and ended and not game.helped else None
        if ours and ours.solo:
            ours = Finish(ours.scores)
        return star_row("daily-stars", game.kind.id, self._targets(), ours)

    def draw_beside_total(self, canvas: Canvas, box: Box, total: int) -> None:
        """Draw the stars that a solo game's total has reached, and the score that brings the next."""
        targets = self._targets()
        reached = tuple(Finish((total,)).matches(it) for it in targets.values())
        ahead = [it.scores[0] for it in targets.values() if it and it.scores[0] > total]
        known = [it.scores[0] for it in targets.values() if it]
        goal = figure(min(ahead)) if ahead else figure(max(known)) if all(reached) else "…"
        words = _("Goal {score}", score=goal)
        canvas.draw(box, _small_stars, (False,) * len(reached) if self._game.helped else reached, words)
        canvas.add(Spot("daily-stars", box, tip=tooltips.tip(lambda: _note(self._game.kind.id, targets))))

    def _targets(self) -> BotFinishes:
        return self._results.of(self._game.kind.id, self._day)


def bot_face(level: str) -> str:
    return next(it.face for it in characters() if it.level == level)


def _note(game: str, targets: BotFinishes) -> tooltips.Note:
    def lines() -> Iterator[tooltips.NoteLine]:
        for level, target in targets.items():
            words = wording.finish_words(game, target) if target else _("is playing it now…")
            yield tooltips.NoteLine(_("{who}: {score}", who=bot_name(level), score=words), bot_face(level))

    about = _("Each bot played from your seat, with the same dice. A loss or a game with help earns no star.")
    return tooltips.note(_("A star for each bot that you equal"), *lines(), about)


def _small_stars(box: Box, earned: tuple[bool, ...], words: str) -> Figure:
    """Return a dark tag, which cannot be taken for something written on the sheet."""
    stars, under = box.inset(0, 1).cut_top(box.h * 0.42)
    places = Box.around(stars.centre, stars.h * len(earned), stars.h).columns(len(earned))
    pictures = (
        Picture("star", place.centre, place.h, 1 if has else _UNEARNED_ON_DARK)
        for place, has in zip(places, earned, strict=True)
    )
    goal = Text(words, under.inset(0, -2), 12, "bold", CREAM, align="centre")
    return [Path(paths.rounded(box, TIGHT), NIGHT), *pictures, goal]
