"""Kinds of die, such as "d6 doubled": a solid with its numbers and traits."""

import functools
import math
import re
from dataclasses import dataclass
from fractions import Fraction

from game.geometry import rolling
from game.geometry.solids import Solid
from game.packs.library import Library
from game.packs.problems import quoted, unknown
from game.tensai.rules import schema
from game.tensai.rules.schema import SOLIDS, TRAITS
from game.words import _, listed, local

# Faces, beats, values and pressure are exact.
Number = int | Fraction

_ROUNDING = 0.01  # mm; more than rounding can shift a position
_NUMBER = re.compile(r"([0-9]{1,9})(?:/([0-9]{1,9}))?")


class BadKind(ValueError):
    """No such die can be made; the message says why."""


@dataclass(frozen=True)
class Kind:
    text: str
    name: str  # the id of its solid
    label: str  # what players call its solid
    traits: dict[str, schema.Trait]
    solid: Solid
    rests: tuple[rolling.Rest, ...]
    faces: tuple[Number, ...]  # rising, one for each rest
    coin: bool
    value_times: int
    shoves: bool
    neutral: bool
    reach: float  # the furthest that its outline can be from its centre
    sweep: float  # the furthest that its outline can be, after a tip, from where its centre was

    def __hash__(self) -> int:
        return hash(self.text)  # Outlines are cached by kind, so this must be cheap.

    @property
    def title(self) -> str:
        traits = " ".join(local(trait.name) for trait in self.traits.values())
        return _("{traits} {solid}", traits=traits, solid=self.label) if traits else self.label


def parse_number(text: str) -> Number | None:
    """Parse a whole number or a fraction such as 1/6. Return None for any other text."""
    found = _NUMBER.fullmatch(text)
    if not found or int(found[2] or 1) == 0:
        return None
    return int_if_whole(Fraction(int(found[1]), int(found[2] or 1)))


def int_if_whole(value: Number) -> Number:
    return value.numerator if value.denominator == 1 else value


@functools.lru_cache(maxsize=64)
def solid_and_rests(solid: schema.Solid, size: float) -> tuple[Solid, tuple[rolling.Rest, ...]]:
    """Return a solid's shape and rests at this size. Raises ValueError if the faces make no solid."""
    if solid.coin:
        return rolling.coin(solid.coin.sides, size, solid.coin.thickness * size / solid.size)
    body = Solid.from_planes(((x, y, z) for x, y, z in solid.faces), size / 2)
    return body, rolling.rests(body)


def kind_of(text: str, library: Library) -> Kind:
    """Return the kind that a text names, or raise BadKind. The solids and traits must be valid."""
    name, *words = text.split() or [""]
    solids, known = library[SOLIDS], library[TRAITS]
    if name not in solids:
        raise BadKind(unknown(_("kind of die"), name, solids))
    for word in words:
        if word not in known:
            raise BadKind(unknown(_("trait"), word, known))
        if words.count(word) > 1:
            raise BadKind(_("{trait} is written twice", trait=quoted(word)))
        if (kinds := known[word].kinds) and name not in kinds:
            raise BadKind(_("{trait} goes only on {kinds}", trait=quoted(word), kinds=listed(kinds)))
        if known[word].neutral and len(words) > 1:
            raise BadKind(_("{trait} goes with no other trait", trait=quoted(word)))
    traits: dict[str, schema.Trait] = {word: known[word] for word in sorted(words)}
    size = next((trait.size for trait in traits.values() if trait.size), solids[name].size)
    size *= math.prod(trait.size_times for trait in traits.values())
    solid, rests = solid_and_rests(solids[name], size)
    written = next((trait.faces for trait in traits.values() if trait.faces), ())
    faces = tuple(parse_number(face) or 0 for face in written) or tuple(range(1, len(rests) + 1))
    if len(faces) != len(rests):
        cause = _("a {solid} has {n} faces, not {written}", solid=name, n=len(rests), written=len(faces))
        raise BadKind(cause)
    reach = max(rest.reach for rest in rests)
    return Kind(
        text=" ".join((name, *traits)),
        name=name,
        label=solids[name].name or name,
        traits=traits,
        solid=solid,
        rests=rests,
        faces=faces,
        coin=solids[name].coin is not None,
        value_times=math.prod(trait.value_times for trait in traits.values()),
        shoves=any(trait.shoves for trait in traits.values()),
        neutral=any(trait.neutral for trait in traits.values()),
        reach=reach,
        sweep=reach + max(tip.step for rest in rests for tip in rest.tips) + _ROUNDING,
    )
