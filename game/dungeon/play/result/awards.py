"""What a finished game has earned beyond its score: a medal, a best, and the way on in the campaign."""

from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, GOLD, PENCIL, SOFT_INK, mix
from game.drawing.strokes import rays
from game.dungeon.generator.known_dice import code_in
from game.dungeon.play.result.medals import ladder, next_up
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.setup.codes import CodeLabel
from game.dungeon.sheet.thumbnail import thumbnail
from game.playthrough.records import AnyPlaythrough
from game.rules.medals import Medals, medal_for, medal_name
from game.scenes.app import App
from game.scenes.campaign.game_outcome import GameOutcome, name_of
from game.scenes.history import totals
from game.ui.canvas import Canvas
from game.ui.widgets.dialog import Answer
from game.words import _


class Awards:
    def __init__(self, app: App, game: AnyPlaythrough, record: str) -> None:
        self._app, self._passage = app, GameOutcome(app, game, record)
        self._game = self._passage.summary
        self.solo, self._counts = self._game.solo, self._passage.counts
        assert isinstance(game.engine, DungeonEngine)
        self._book = game.engine.book
        self._medals, self._missions = self._book.medals, self._book.options.missions
        code, games = code_in(game), app.files.finished.games
        self.code = CodeLabel(code) if code else None
        self._best, beaten = totals.best_before(games, self._game, code is not None)
        self._is_best = self._counts and beaten

    def answers(self, usual: list[Answer]) -> list[Answer]:
        """The usual answers, plus one if the campaign has come here: the main one if the road goes on."""
        way = self._passage.onward(self._show_campaign, _("Next dungeon"), "castle") if self.solo else None
        if not way:
            return usual
        onward, goes_on = way
        return [*usual, onward] if goes_on else [*usual[:-1], onward, usual[-1]]

    def draw(self, canvas: Canvas, box: Box, counted: int, done: bool) -> None:
        """Draw the awards, with the medals ticked off as the score is counted up."""
        game, medals = self._game, self._medals
        art, rest = box.inset(14).cut_top(150, 2)
        title, rest = rest.cut_top(34)
        gap, rest = rest.cut_top(28, 12)
        if medals:
            steps, rest = rest.cut_top(50, 12)
            canvas.draw(steps, ladder, medals, medal_for(medals, counted, bool(game.marks)))
        else:
            plan, rest = gap.union(rest).cut_bottom(170, 4)
            canvas.draw(plan, thumbnail, self._book)
        if not done:
            canvas.draw(art, _prize, "medal-bronze" if medals else "trophy", False)
            return
        if medals:
            canvas.draw(art, _prize, f"medal-{game.medal or 'bronze'}", bool(game.medal))
            name = medal_name(game.medal) if game.medal else _("No medal yet")
            canvas.write(Text(name, title, 24, "title", align="centre"))
            canvas.write(Text(self._gap(medals), gap, 17, align="centre"))
        else:
            canvas.draw(art, _prize, "trophy", self._is_best)
            canvas.write(Text(_("{n} glory", n=game.score), title, 24, "title", align="centre"))
        best, remarks = rest.cut_top(50 if medals else 36, 4)
        canvas.write(Text(self._best_words(), best, 20, "pencil", PENCIL, "centre"))
        canvas.write(Text("\n".join(self._remarks()), remarks, 15, "italic", SOFT_INK, "centre", name=True))

    def _gap(self, medals: Medals) -> str:
        if self._game.medal != medal_for(medals, self._game.score, False):
            return _("Unaided, it would have been more")
        return next_up(medals, self._game.score) or _("There is none higher")

    def _best_words(self) -> str:
        if self._best is None:
            return _("Your first score here") if self._is_best else ""
        if self._is_best:
            return _("A new best! The last was {n}", n=self._best)
        return _("Your best here is {n}", n=self._best)

    def _remarks(self) -> list[str]:
        if not self._counts:
            return [_("A lesson or an opened record is left out of your medals and statistics.")]
        remarks = [self._passage.kept] if self._passage.kept else []
        if opened := self._passage.opened:
            remarks.append(_("The road to {dungeon} is open.", dungeon=name_of(opened)))
        if self.code:
            remarks.append(_("Send a friend the code, and see who does better with the same dice."))
        if "house-rules" in self._game.marks and self.solo:
            remarks.append(_("A game with house rules earns bronze at most, and sets no best."))
        elif self._medals and self._game.marks:
            remarks.append(
                _("A game with hints, a second try or real dice earns bronze at most, and sets no best.")
            )
        elif self._medals and not self._missions:
            remarks.append(_("Medals are set for a game with missions, which bring more glory."))
        return remarks

    def _show_campaign(self, dungeon: str | None = None, ending: bool = False) -> None:
        from game.dungeon.campaign.screen import DungeonCampaignScreen  # Late, to keep the start quick.

        DungeonCampaignScreen.show(self._app, dungeon, ending)


def _prize(box: Box, picture: str, won: bool) -> Figure:
    shine = [Path(rays(box.centre, box.h / 2, 24), mix(CARD, GOLD, 0.6))] if won else []
    return [*shine, Picture(picture, box.centre, box.h * 0.8, 1 if won else 0.25)]
