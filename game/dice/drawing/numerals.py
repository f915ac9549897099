"""Draws digits as SVG strokes, because the SVG loader ignores text."""

# Centre lines, 44 wide and 84 high. With the stroke a digit is 100 high.
_STROKES = {
    "0": "M22 0C6 0 0 18 0 42S6 84 22 84S44 66 44 42S38 0 22 0Z",
    "1": "M2 16L21 0V84",
    "2": "M1 17C3 6 11 0 22 0C35 0 43 9 43 21C43 42 10 58 1 84H44",
    "3": "M2 11C6 4 13 0 22 0C34 0 41 8 41 19C41 32 31 39 19 39C34 39 44 47 44 61C44 75 35 84 21 84"
    "C11 84 4 80 0 72",
    "4": "M34 84V0L-1 60H46",
    "5": "M40 0H7L3 38C8 33 15 31 22 31C36 31 44 42 44 57C44 73 35 84 21 84C11 84 4 80 0 72",
    "6": "M37 2C14-4 0 18 0 52C0 73 8 84 22 84S44 73 44 58S36 33 23 33C11 33 2 42 0 54",
    "7": "M0 0H44C29 24 19 52 15 84",
    "8": "M22 39C10 39 3 31 3 19S11 0 22 0S41 7 41 19S34 39 22 39C8 39 0 48 0 61S8 84 22 84S44 74 44 61"
    "S36 39 22 39Z",
    "9": "M7 82C30 88 44 66 44 32C44 11 36 0 22 0S0 11 0 26S8 51 21 51C33 51 42 42 44 30",
    "/": "M26 0L0 84",
    "×": "M2 36L42 80M42 36L2 80",
    ".": "M0 83L1 84",
}
_WIDTHS = {"1": 26, "/": 26, ".": 2}
_WIDTH, _HEIGHT, _PEN, _SPACE = 44, 84, 16, 24
_WIDEST = 84.0


def numeral(
    text: str, colour: str, *, centre: tuple[float, float] = (48, 48), height: float = 56.0, edge: str = ""
) -> str:
    """Return markup for digits, "/", "×" and ".". Write "6." or "9." where they could be confused.

    A long number is made smaller until it fits the 96 x 96 box. `edge` is a colour to outline it in.
    """
    if unknown := set(text) - set(_STROKES):
        raise ValueError(f"no numeral for {''.join(sorted(unknown))!r}")
    paths = []
    left = 0
    for sign in text:
        paths.append(f'<path transform="translate({left} 0)" d="{_STROKES[sign]}"/>')
        left += _WIDTHS.get(sign, _WIDTH) + _SPACE
    width = max(left - _SPACE, 0)
    scale = min(height / (_HEIGHT + _PEN), _WIDEST / (width + _PEN))
    x, y = centre[0] - width * scale / 2, centre[1] - _HEIGHT * scale / 2
    pens = [(edge, 2.1 * _PEN), (colour, _PEN)] if edge else [(colour, _PEN)]
    return "".join(
        f'<g transform="translate({x:.2f} {y:.2f}) scale({scale:.4f})" fill="none" stroke="{ink}" '
        f'stroke-width="{pen}" stroke-linecap="round" stroke-linejoin="round">{"".join(paths)}</g>'
        for ink, pen in pens
    )
