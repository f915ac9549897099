"""The cabinet itself: its case, and the velvet, glass and brass of each compartment."""

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Shadow
from game.drawing.palette import BROWN, CREAM, GOLD, LIGHT, NIGHT, STEEL, WINE, mix
from game.ui.widgets import decorations

SIDE, FOOT = 20, 20  # the case's wood, beside and under the compartments
_MAHOGANY, _VELVET = mix(WINE, BROWN, 0.35), "#2b4a6e"
_BRASS = mix(GOLD, CREAM, 0.25)


def case(box: Box, cornice: float) -> Figure:
    top, rest = box.cut_top(cornice)
    plinth, body = rest.cut_bottom(FOOT - 8)
    body, chance = body.inset(6, 0), paths.random_for_place("cabinet")
    figure: Figure = [Shadow(box.inset(4), 9), Path(paths.rounded(body), _MAHOGANY, NIGHT, 1.4)]
    for x in range(4, int(body.w), 4):
        grain = paths.inked((body.x + x, body.y + 1), (body.x + x, body.bottom - 1), amount=0.9)
        figure.append(Path(grain, None, NIGHT, chance.uniform(0.4, 1.4), chance.uniform(0.04, 0.2)))
    crown, frieze = top.cut_top(9)
    bead, frieze = frieze.inset(4, 0).cut_bottom(6)
    figure.append(Path(paths.rounded(frieze), mix(_MAHOGANY, NIGHT, 0.3), NIGHT, 1.2))
    for moulding in (crown, bead.inset(-2, 0), plinth):
        shine = paths.line([(moulding.x + 4, moulding.y + 2), (moulding.right - 4, moulding.y + 2)])
        figure.append(Path(paths.rounded(moulding, 3), mix(_MAHOGANY, GOLD, 0.14), NIGHT, 1.2))
        figure.append(Path(shine, None, CREAM, 1, 0.25))
    for across in (0.16, 0.84):
        figure += decorations.flourish(Box.around(frieze.at(across, 0.5), frieze.w * 0.22, 0), GOLD)
    return figure


def velvet(box: Box, lit: bool) -> Figure:
    """Return the inside of a compartment, with a pool of lamplight on its floor."""
    ground, depth = mix(_VELVET, NIGHT, 0 if lit else 0.3), 14
    back = Box(box.x + depth, box.y + depth * 0.7, box.w - 2 * depth, box.h * 0.52)
    (a, b, c, d), (e, f, g, h) = paths.corners(box), paths.corners(back)
    figure: Figure = [Path(paths.rounded(box), ground)]
    for wall, darkness in (
        ([a, b, f, e], 0.6),
        ([a, e, h, d], 0.42),
        ([b, c, g, f], 0.3),
        ([e, f, g, h], 0.16),
    ):
        figure.append(Path(paths.line(wall, closed=True), NIGHT, opacity=darkness))
    for step in range(12):
        share = 1 - step / 14
        pool = Box.around(box.at(0.5, 0.72), box.w * 0.92 * share, box.h * 0.52 * share)
        figure.append(Path(_ellipse(pool), CREAM, opacity=0.03 if lit else 0.012))
    return [*figure, Path(paths.rounded(box), None, NIGHT, 2)]


def die_shadow(box: Box) -> Figure:
    return [Path(_ellipse(box.inset(box.w * it, box.h * it)), NIGHT, opacity=0.2) for it in (0, 0.06, 0.12)]


def locked_glass(box: Box) -> Figure:
    """Return the pane in front of a set that is still to be earned. The dice show clearly through it."""
    glints = (((0.08, 0), (0.3, 0), (0, 0.62), (0, 0.17)), ((0.35, 0), (0.39, 0), (0, 0.8), (0, 0.72)))
    lock = Box.around((box.right - 24, box.y + 24), 34)
    return [
        Path(paths.rounded(box), STEEL, opacity=0.07),
        *(Path(paths.polygon(box, glint), STEEL, opacity=0.12) for glint in glints),
        Path(paths.rounded(box.inset(2.5)), None, _BRASS, 2.4, 0.75),
        Path(paths.circle(lock.centre, lock.w / 2), _BRASS, NIGHT, 1.3),
        Picture("lock", lock.centre, lock.w * 0.72),
    ]


def name_plate(box: Box) -> Figure:
    screws = ((box.x + 8, box.centre[1]), (box.right - 8, box.centre[1]))
    return [
        Path(paths.rounded(box, 4), _BRASS, NIGHT, 1.2),
        Path(paths.rounded(box.inset(1.5).cut_top(box.h * 0.42)[0], 3), LIGHT, opacity=0.45),
        *(Path(paths.circle(screw, 2.4), GOLD, BROWN, 1) for screw in screws),
    ]


def _ellipse(box: Box) -> str:
    arc = f"a{box.w / 2:.2f} {box.h / 2:.2f} 0 1 0"
    return f"M{box.x:.2f} {box.centre[1]:.2f}{arc} {box.w:.2f} 0{arc} {-box.w:.2f} 0Z"
