"""Paints the body of a sharp-edged die: flat facets, with a line inlaid along each edge."""

import pygame

from game.dice.drawing import light, svg
from game.dice.drawing.look import Look
from game.dice.pose import TO_EYE, project
from game.drawing.palette import BLACK, CREAM, NIGHT, mix
from game.geometry.rotations import Rotation
from game.geometry.vectors import dot

_SHADE = mix(NIGHT, BLACK, 0.4)
_LEVEL = 0.97  # the least height of a normal that counts as facing up


def faceted_body(look: Look, rotation: Rotation, scale: float, size: tuple[int, int]) -> pygame.Surface:
    """Paint the die's lit body on an opaque surface, from which a stencil then cuts the die."""
    solid, reach = look.solid, look.shape.reach * scale
    corners = project(rotation.turn_all(solid.vertices), scale, (size[0] / 2, size[1] / 2))
    fills = [f'<rect width="{size[0]}" height="{size[1]}" fill="{mix(look.body, BLACK, 0.5)}"/>']
    lines = ""
    normals = rotation.turn_all(solid.normals)
    # A d4 has only steep facets, and would be dark all over.
    steep = 1 - max(normal[2] for normal in normals)
    for normal, face in zip(normals, solid.faces, strict=True):
        if dot(normal, TO_EYE) > 0:
            d = "M" + "L".join(f"{corners[at][0]:.2f} {corners[at][1]:.2f}" for at in face) + "Z"
            # This is far more contrast than the lamp gives, since the facets tell one kind of die from
            # another.
            lit = 1.2 * (light.brightness(normal) - 1) - 0.15 * (1 - normal[2]) + 0.14 * (normal[2] > _LEVEL)
            lit += 0.45 * steep
            if look.metal:
                lit += 0.22 * (dot(normal, light.TO_LAMP) > 0.6) - 0.06
            colour = mix(look.body, CREAM if lit > 0 else _SHADE, min(abs(lit), 0.5))
            fills.append(f'<path d="{d}" fill="{colour}"/>')
            lines += d
    pen = max(0.9, reach * (0.05 if len(solid.faces) <= 20 else 0.022))
    dash = f' stroke-dasharray="{2.4 * pen:.1f} {1.6 * pen:.1f}"' if look.dashed else ""
    stroke = f'stroke="{look.edges}" stroke-width="{pen:.2f}" stroke-linejoin="round"{dash}'
    inlay = f'<path d="{lines}" fill="none" opacity=".8" {stroke}/>'
    return svg.render("".join(fills) + inlay, size)
