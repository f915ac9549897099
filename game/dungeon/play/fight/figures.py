"""The figures that move in a boss fight."""

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CARD, CREAM, GOLD, INK, LIGHT, NIGHT, RED, STONE, WINE, mix
from game.drawing.theme import BANNER, BODY, HEADING, TIGHT
from game.ui.text.typesetting import enlarged
from game.ui.widgets.labels import line_height, numeral


def lair_arch(box: Box) -> Figure:
    def arch(box: Box) -> str:
        radius = box.w / 2
        return f"M{box.x} {box.bottom}V{box.y + radius}a{radius} {radius} 0 0 1 {box.w} 0V{box.bottom}Z"

    def within(margin: float) -> Box:
        return box.inset(margin, 0).cut_top(margin)[1]

    hub, rim = (box.centre[0], box.y + box.w / 2), box.w * 0.06
    joints = [[paths.towards(hub, a, box.w / 2 - d) for d in (0, rim)] for a in range(180, 361, 20)]
    return [
        Path(arch(box), mix(STONE, NIGHT, 0.6), NIGHT, 3),
        Path("".join(map(paths.line, joints)), None, NIGHT, 2),
        Path(arch(within(rim)), mix(WINE, NIGHT, 0.3), NIGHT, 3),
        *(Path(arch(within(rim * n)), mix(RED, GOLD, n * 0.07), opacity=0.24) for n in (2, 3, 4, 5)),
    ]


def hero(box: Box, picture: str, colour: str, strength: int, twice: bool) -> Figure:
    """A hero as a standing token, with what each of its blows is worth."""
    side = box.w
    centre = box.centre[0], box.y + side / 2
    foot = box.inset(side * 0.15, 0).cut_bottom(max(box.h * 0.2, line_height(HEADING)))[0]
    figure: Figure = [
        Path(paths.circle(centre, side / 2), LIGHT if twice else colour, NIGHT, 2),
        Path(paths.circle(centre, side * 0.43), mix(CARD, colour, 0.2), NIGHT, 1),
        Picture(picture, centre, side * 0.72),
        Path(paths.rounded(foot, foot.h / 2), mix(colour, NIGHT, 0.45), NIGHT, 2),
        numeral(strength, foot.centre, HEADING.coloured(CREAM)),
    ]
    if twice:
        radius = enlarged(14) + 10
        tag = box.right + 4 - radius, box.y + radius - 4
        figure += [Path(paths.star(tag, radius, 10, 0.78), GOLD, NIGHT, 1.4), numeral("×2", tag, BODY)]
    return figure


def burst(box: Box, text: str, colour: str) -> Figure:
    """The flash of a blow."""
    return [
        Path(paths.star(box.centre, box.w / 2, 9, 0.56), colour, NIGHT, 2),
        Path(paths.star(box.centre, box.w * 0.36, 9, 0.68), CREAM),
        numeral(text, box.centre, BANNER),
    ]


def claws(box: Box) -> Figure:
    marks = ""
    for part in (box.moved(box.w * 0.16 * n, 0).inset(box.w * 0.2, abs(n) * 12) for n in (-1, 0, 1)):
        (ax, ay), (bx, by), (x, y) = part.at(1, 0), part.at(0, 1), part.centre
        marks += f"M{ax} {ay}Q{x + 22} {y + 22} {bx} {by}Q{x} {y} {ax} {ay}Z"
    return [Path(marks, mix(RED, LIGHT, 0.2), CREAM, 2)]


def crack(box: Box) -> Figure:
    """The stroke that cuts a boss in two."""
    corners = ((0.5, 0), (1, 0.4), (0.62, 0.46), (0.5, 1), (0, 0.56), (0.38, 0.5))
    return [Path(paths.polygon(box, corners), CREAM, LIGHT, 5)]


def dust(box: Box) -> Figure:
    """What a party leaves behind as it runs."""
    streaks = [
        [box.at(0.04, down), box.at(end, down)] for down, end in ((0.1, 0.5), (0.32, 0.8), (0.54, 0.6))
    ]
    puffs = ((0.14, 22), (0.27, 17), (0.42, 14), (0.52, 10), (0.68, 8), (0.84, 5))
    clouds = "".join(paths.circle((box.at(x, 0)[0], box.bottom - size), size) for x, size in puffs)
    return [Path("".join(map(paths.line, streaks)), None, CREAM, 3, 0.4), Path(clouds, STONE, opacity=0.5)]


def damage_tag(box: Box, text: str) -> Figure:
    icon, words = box.inset(10, 4).cut_left(36, TIGHT)
    return [
        Path(paths.rounded(box, box.h / 2), NIGHT, mix(RED, CREAM, 0.3), 2),
        Picture("damage", icon.centre, icon.w),
        HEADING.bold.coloured(CREAM).text(text, words, "centre"),
    ]


def ribbon(box: Box, text: str, glory: int, won: bool) -> Figure:
    fill, ink = (GOLD, INK) if won else (RED, CREAM)
    band = box.inset(34, 0).cut_bottom(10)[1]
    corners = ((0, 0.24), (1, 0.24), (0.95, 0.62), (1, 1), (0, 1), (0.05, 0.62))
    prize, words = band.inset(14, 2).cut_right(44 + enlarged(60))
    star, amount = prize.cut_left(44)
    return [
        Path(paths.polygon(box, corners), mix(fill, NIGHT, 0.35), NIGHT, 2),
        Path(paths.rounded(band, 3), fill, NIGHT, 2),
        Path(paths.rounded(band.inset(5), 2), None, ink, 1, 0.5),
        BANNER.coloured(ink).text(text, words, "centre"),
        Path(paths.circle(star.centre, 21), NIGHT),
        Picture("star", star.centre, 32),
        numeral(f"{glory:+}", amount.centre, BANNER.coloured(ink)),
    ]
