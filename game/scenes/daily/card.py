"""One game of one day: its picture, the expert's result beside the player's, and its buttons."""

from datetime import date
from functools import partial

from game.bots.characters import characters
from game.bots.target import experts_result
from game.bots.thinker import Thought
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Shadow, Text
from game.drawing.palette import AMBER, CARD, FAINT_INK, GOLD, INK, PENCIL, SHADE, SOFT_INK, mix
from game.rules.protocol import Result
from game.rules.setups import played_with
from game.scenes.app import App
from game.scenes.copying import CopyButton
from game.scenes.daily import wording
from game.scenes.daily.diary import Diary, earns_star, finish_of
from game.scenes.daily.kind import DAILIES
from game.scenes.daily.starting import play_day, under_way
from game.scenes.names import readable
from game.storage.stored import Stored
from game.storage.summary import Summary
from game.storage.targets import Finish, Targets
from game.ui import notes, widgets
from game.ui.canvas import Canvas, Spot
from game.words import _

_ROW = 46


class DayCard:
    def __init__(self, app: App, game: str, day: date, targets: Stored[Targets]) -> None:
        self._app, self._id, self._day, self._targets = app, game, day, targets
        self._daily = daily = DAILIES[game]
        self._game, self._code = daily.start(app, day), daily.code(day)
        self.begun = under_way(app, game, day) is not None
        self._copy = CopyButton(f"{game}:copy", "ui-copy")
        self._thought: Thought[Result] | None = None
        if not self._target:
            self._thought = app.thinker.ask(self._game, experts_result, daily.seed(day))

    @property
    def _target(self) -> Finish | None:
        return self._targets.value.codes.get(self._code)

    def update(self) -> bool:
        """Keep the expert's result if it has just come. Returns whether it had."""
        if not (self._thought and self._thought.ready):
            return False
        result, self._thought = self._thought.answer(), None
        finish = Finish(result.scores, result.winners)
        self._targets.change(lambda targets: targets.with_one(self._code, finish))
        return True

    def close(self) -> None:
        self.update()
        if self._thought:
            self._thought.drop()

    def waits(self, diary: Diary) -> bool:
        return self.begun or not diary.tries(self._id, self._day)

    def draw(self, canvas: Canvas, box: Box, diary: Diary, streak: int, main: bool) -> None:
        daily, target = self._daily, self._target
        best = diary.best(self._id, self._day, target)
        canvas.draw(box, _card, daily.icon, daily.name(), self._code)
        place, rest = box.inset(14, 12).cut_top(34)[1].cut_top(24, 2)
        canvas.write(Text(daily.place(self._game), place, 16, "italic", SOFT_INK, "centre", name=True))
        buttons, rest = rest.cut_bottom(44, 10)
        results, picture = rest.cut_bottom(2 * _ROW + 32, 6)
        daily.draw(canvas, picture, self._game)
        self._draw_results(canvas, results, best, target)

        play, copy = buttons.cut_left(132, 8)
        label = _("Continue") if self.begun else _("Try again") if best else _("Play")
        again = notes.says(label, _("You know these dice now, so the game is marked as a second try."))
        widgets.button(
            canvas,
            f"{self._id}:play",
            play,
            label,
            partial(play_day, self._app, self._id, self._day),
            "main" if main else "plain",
            tip=again if best and not self.begun else None,
        )
        lines = wording.for_a_friend(self._id, self._day, best, target, streak)
        label = _("Copy for a friend")
        self._copy.draw(canvas, copy, label, "\n".join(lines), notes.says(label, *lines))

    def _draw_results(self, canvas: Canvas, box: Box, best: Summary | None, target: Finish | None) -> None:
        verdict, rows = box.cut_bottom(30, 2)
        theirs, ours = rows.rows(2)
        finish = finish_of(best) if best else None
        most = max((it.rank for it in (finish, target) if it), default=0)
        face = next(it.face for it in characters() if it.level == "expert")
        name = readable(best.seats[0].name, 0) if best else _("You")
        unplayed = _("under way") if self.begun else _("not played yet")
        for row, picture, who, result, lacking, colour in (
            (theirs, face, _("The expert"), target, _("is playing it now…"), AMBER),
            (ours, "person", name, finish, unplayed, PENCIL),
        ):
            words = wording.finish_words(self._id, result) if result else lacking
            share = wording.share(result, most) if result else None
            canvas.draw(row, _result, picture, who, words, share, colour)
        about = _("The strongest bot played from your seat, with the same dice, and saw none in advance.")
        canvas.add(Spot(f"{self._id}:target", theirs, tip=notes.says(_("The result to match"), about)))
        if best and best.marks:
            canvas.add(
                Spot(f"{self._id}:result", ours.union(verdict), tip=notes.says(played_with(best.marks)))
            )
        if best and target:
            canvas.draw(verdict, _verdict, wording.verdict(best, target), earns_star(best, target))
        elif target:
            canvas.draw(verdict, _verdict, wording.aim(target), False)


def _card(box: Box, icon: str, name: str, code: str) -> Figure:
    art, rest = box.inset(14, 10).cut_top(32)[0].cut_left(30, 8)
    figures, title = rest.cut_right(118, 4)
    return [
        Shadow(box, 3),
        Path(paths.rounded(box, 9), CARD, INK, 1.4),
        Picture(icon, art.centre, 30),
        Text(name, title, 21, "title"),
        Text(code, figures, 14, "figures", SOFT_INK, "right"),
    ]


def _result(box: Box, picture: str, who: str, words: str, share: float | None, colour: str) -> Figure:
    art, rest = box.inset(0, 3).cut_left(box.h - 6, 8)
    bar, line = rest.inset(0, 1).cut_bottom(11, 2)
    result, name = line.cut_right(line.w * 0.64)
    figure: Figure = [
        Picture(picture, art.centre, art.w),
        Text(who, name, 17, "bold", name=True),
        Path(paths.rounded(bar, 5), mix(CARD, SHADE, 0.7), FAINT_INK, 0.8),
    ]
    if share is None:
        return [*figure, Text(words, result, 15, "italic", SOFT_INK, "right")]
    filled = [Path(paths.rounded(bar.cut_left(max(10, bar.w * share))[0], 5), colour, INK, 0.8)]
    return [*figure, *(filled if share else []), Text(words, result, 17, "bold", INK, "right")]


def _verdict(box: Box, words: str, starred: bool) -> Figure:
    if not starred:
        return [Text(words, box, 18, "pencil", PENCIL, "centre")]
    return [
        Path(paths.rounded(box, 15), mix(CARD, GOLD, 0.6), AMBER, 1.2),
        *(Picture("star", (x, box.centre[1]), 24) for x in (box.x + 22, box.right - 22)),
        Text(words, box.inset(40, 0), 18, "bold", INK, "centre"),
    ]
