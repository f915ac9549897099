"""The faces of missions, objectives and powers. All are cut alike: a picture, a sentence and a foot."""

from typing import NamedTuple

from game.drawing import paths, strokes
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, FAINT_INK, GOLD, GREEN, INK, PENCIL, SHADE, SOFT_INK, mix
from game.dungeon.cards import frame, races
from game.dungeon.cards.races import Standing
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.schema import Objective
from game.dungeon.rules.score import objective_steps
from game.dungeon.rules.wording.cards import effect_text, goal_text
from game.dungeon.sheet import pawns, symbols
from game.words import _, local

LARGE = (184, 256)
_LEAST_LARGE = 170  # the height from which a card is laid out as a large one
_LEAST_WIDE = 160  # the width from which an objective has room for what each step needs
_STRIP, _SENTENCE = 26, 29  # on a small card, the least height of the picture, and that of two lines


class Progress(NamedTuple):
    reached: int = 0
    glory: int = 0
    won: bool = False
    holders: str = ""  # who else has the mission
    race: tuple[Standing, ...] = ()
    ink: str = PENCIL


class _Face(NamedTuple):
    figure: Figure
    large: bool
    picture: Box
    tally: Box
    glory: Box
    words: Box
    foot: Box

    def sentence(self, text: str, colour: str = INK) -> Text:
        return Text(
            text, self.words.inset(2 * self.large, 0), 16 if self.large else 13, "text", colour, "centre"
        )

    def written(self, text: str, ink: str) -> Figure:
        figures = Text(
            text, self.tally.inset(3 * self.large, 0), 17 if self.large else 15, "figures", ink, "centre"
        )
        return [_plate(self.tally), figures] if self.large else [figures]

    def worth(self, glory: int) -> Figure:
        star = symbols.glory(glory, self.glory, 16 if self.large else 13)
        return [_plate(self.glory), *star] if self.large else star


def _plate(box: Box) -> Path:
    return Path(paths.rounded(box, box.h / 2), CARD, SOFT_INK, 1)


def _face(box: Box, kind: str, caption: str, title: str, picture: str, foot_share: float) -> _Face:
    """A card with its picture. `foot_share` is how much of the body lies under the sentence."""
    large = box.h > _LEAST_LARGE
    figure, body = frame.frame(box, kind, title, caption if large else "")
    foot, rest = body.cut_bottom(body.h * foot_share, 2 if foot_share else 0)
    if large:
        window, words = rest.cut_top(body.h * (0.56 - foot_share / 2), 2)
        art = Box.around(window.centre, window.h - 4)
        plates = window.inset(2).cut_bottom(body.h * 0.115)[0]
        tally, glory = plates.cut_left(body.w * 0.28)[0], plates.cut_right(body.w * 0.28)[0]
    else:
        window, words = rest.cut_top(max(_STRIP, rest.h - _SENTENCE * (1.2 if foot_share else 2)))
        art, figures = window.inset(2, 0).cut_left(min(window.h + 3, window.w * 0.36))
        glory, tally = figures.cut_right(29)
    figure += [*frame.backdrop(window, kind, art), Picture(picture, art.centre, art.w)]
    return _Face(figure, large, art, tally, glory, words, foot)


def mission(box: Box, book: Rulebook, key: str, progress: Progress | None) -> Figure:
    """A mission's card. With no `progress` it is the card as printed, which is large."""
    card, foot = book.missions[key], 0.3 if progress else 0.16
    face = _face(box, "mission", _("Mission"), local(card.name), symbols.mission(book, key), foot)
    if face.large:  # Its sentences are short, and break better in a narrow column.
        face = face._replace(words=face.words.inset(face.words.w * 0.07, 0))
    shown = progress or Progress(glory=book.rules.mission_glory)
    lost = bool(shown.holders) and not shown.won
    figure = [*face.figure, face.sentence(goal_text(card.count, card.need), FAINT_INK if lost else INK)]
    if lost:
        window = face.picture.union(face.glory).inset(-2, 0)
        veiled = window.union(face.tally) if face.large else window
        return [*figure, Path(paths.rounded(veiled, 4), CARD, opacity=0.62), *_settled(face, shown)]
    figure += face.worth(shown.glory)
    if shown.won:
        return figure + _settled(face, shown)
    race = face.foot
    if face.large:
        rule, race = face.foot.cut_bottom(face.foot.h * 0.38, 2) if progress else (face.foot, race)
        text = _("Worth less each round") if book.solo else _("For the first to do it")
        figure.append(Text(text, rule, 13, "italic", SOFT_INK, "centre"))
    if progress:
        figure += face.written(f"{min(shown.reached, card.need)}/{card.need}", shown.ink)
    return figure + races.gauges(race, shown.race, card.need) if shown.race else figure


def _settled(face: _Face, progress: Progress) -> Figure:
    """Who has a mission, whose race is then down to its winners."""
    text = _("Done!") if progress.won else _("Taken by {who}", who=progress.holders)
    if not (progress.won or face.large) and len(progress.race) > 1:  # No room for names; the pawns say who.
        text = _("Taken")
    colour = GREEN if progress.won else SOFT_INK
    ribbon = Box.around(face.foot.centre, face.foot.w, min(face.foot.h, 40))
    figure: Figure = [
        Path(paths.rounded(ribbon, 4), colour, opacity=0.16),
        Text(text, ribbon.inset(2, 0), 15 if face.large else 13, "bold", colour, "centre", name=True),
    ]
    if progress.won:
        tick = strokes.tick(Box.around(face.tally.centre, 20), 3.6)
        return figure + tick._replace(ink=progress.ink).figure()
    for place, seat in races.abreast(
        face.tally.union(face.glory), [it.seat for it in progress.race], (19, 23)
    ):
        figure += pawns.pawn(place, seat)
    return figure


def objective(box: Box, book: Rulebook, key: str, count: int | None, ink: str = PENCIL) -> Figure:
    """An objective's card. A small one's sentence asks for the next step."""
    card = book.objectives[key]
    share = 0.38 if box.h > _LEAST_LARGE else 0.3 if box.w > _LEAST_WIDE else 0.2
    face = _face(box, "objective", _("Objective"), local(card.name), symbols.objective(book, key), share)
    reached = 0 if count is None else objective_steps(card, count)
    aim = card.needs[min(reached, len(card.needs) - 1)]
    needs = card.needs if face.large else (aim,)
    figure = [*face.figure, face.sentence(goal_text(card.count, *needs))]
    if count is not None:
        wide = face if face.large else face._replace(tally=face.tally.union(face.glory))
        figure += wide.written(f"{min(count, aim)}/{aim}", ink)
    ladder = face.foot
    if face.large:
        ladder, training = face.foot.cut_top(face.foot.h * 0.36, 2)
        figure += _training(training, book, card)
    steps = zip(card.needs, book.rules.objective_glory, ladder.columns(len(card.needs), 2), strict=True)
    for step, (need, glory, place) in enumerate(steps):
        fill, rim = (mix(CARD, GOLD, 0.6), INK) if step < reached else (mix(CARD, SHADE, 0.6), FAINT_INK)
        figure.append(Path(paths.rounded(place, 4), fill, rim, 0.8))
        if face.large or box.w > _LEAST_WIDE:
            first, place = place.inset(1, 0).cut_left(place.w * 0.48)
            figure.append(Text(f"{need}+", first, 13, "figures", align="centre"))
        figure += symbols.glory(glory, place, 13)
    return figure


def _training(box: Box, book: Rulebook, card: Objective) -> Figure:
    label, dice = box.cut_top(box.h * 0.34, 1)
    figure: Figure = [Text(_("Heroes train with"), label, 12, "italic", SOFT_INK, "centre")]
    for hero, place in zip(book.heroes, dice.inset(10, 0).columns(len(book.heroes)), strict=True):
        colour = book.colours[card.training[hero]].colour
        figure += symbols.small_die(place.centre, min(place.w, place.h) - 2, colour, symbols.hero(book, hero))
    return figure


def power(box: Box, book: Rulebook, key: str) -> Figure:
    card = book.powers[key]
    face = _face(box, "power", _("Power"), local(card.name), symbols.power(book, key), 0)
    # A small card may cut a long text short: it grows under the pointer.
    sentence = face.sentence(effect_text(book, card.effect, at_start=True))._replace(name=not face.large)
    sign = Picture(symbols.lasting(card.effect) or "always", face.tally.centre, 19)
    return [*face.figure, sentence, *[_plate(face.tally)] * face.large, sign, *face.worth(card.glory)]
