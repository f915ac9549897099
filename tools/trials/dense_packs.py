"""Builds valid packs with any number of one kind of definition, each slightly different from the last."""

from collections.abc import Callable

from game.packs.limits import MOST_BYTES, MOST_ENTRIES

BOSSES = "{golem: a1, giant: a2, lich: a3}"


def pack(count: int, **sections: str | Callable[[int], str]) -> str:
    """Return a pack with `count` definitions in each section. In a text, # stands for each one's number."""

    def nth(text: str | Callable[[int], str], n: int) -> str:
        return text.replace("#", str(n)) if isinstance(text, str) else text(n)

    return "format: 1\n" + "".join(
        f"{name}:\n" + "".join(f"  card-{n}: {nth(text, n)}\n" for n in range(count))
        for name, text in sections.items()
    )


def most(file: Callable[[int], str], size: int = MOST_BYTES) -> int:
    """Estimate the largest count for which `file(count)` fits in `size` bytes."""
    count = size * 100 // len(file(100))
    while len(file(count)) > size:
        count = count * 99 // 100
    return min(count, MOST_ENTRIES)


def sheets(count: int, side: int = 6) -> str:
    rooms = ", ".join(f"{column}{row}: {{loot: [half]}}" for column in "abcd" for row in range(1, 6))
    return pack(
        count,
        sheets=f"{{size: [{side}, {side}], entrances: [a1], walls: [b1-b2], rooms: {{{rooms}}}}}",
        bosses="{name: B, season: 1, weak_to: rogue, reward: {gem: 1}}",
        dungeons=f"{{sheet: card-#, bosses: {BOSSES.replace('golem', 'card-#')}}}",
    )


def dungeons(count: int) -> str:
    """Return a pack of dungeons on one sheet of the largest size, each with a wall of its own."""

    def card(n: int) -> str:
        column, row = "bcdefghijkl"[n % 11], n // 11 % 11 + 1
        return f"{{sheet: vast, bosses: {BOSSES}, walls: [{column}{row}-{column}{row + 1}]}}"

    return pack(count, dungeons=card) + "sheets: {vast: {size: [12, 12], entrances: [a1]}}\n"


def cards(count: int) -> str:
    return pack(count, powers="{name: P, effect: {triggers: [{when: gem, gain: {gem: 12, potion: 12}}]}}")


def armies(count: int) -> str:
    return pack(count, traits="{name: T}", armies="{name: A, dice: [d6 card-#, d8], options: {table: 99}}")


def solids(count: int) -> str:
    faces = [[x, y, z] for x in (1, -1) for y in (1, -1) for z in (1, -1)]
    return pack(count, solids=lambda n: f"{{size: {20 + n / 1000:.3f}, faces: {faces}}}")


def fields(count: int) -> str:
    things = ", ".join(f"{{across: 30, at: [{40 * n - 140}, {n % 2 * 90 - 45}]}}" for n in range(8))
    return pack(count, fields=f"{{name: F, across: 400.#, things: [{things}]}}")


def scenarios(count: int) -> str:
    dice = f"[{'d6, d8, d20, ' * 5}]"
    opponents = ", ".join([f"{{name: O, style: card-#, dice: {dice}}}"] * 3)
    rest = "stars: {two: 2, three: 3}, options: {table: 500.#}"
    scenario = f"{{name: S, dice: {dice}, opponents: [{opponents}], {rest}}}"
    return pack(count, styles="{name: S}", scenarios=scenario)


def puzzles(count: int) -> str:
    mine = "[d6 showing 3 at 0 0 due 1, d8 showing 7 at -40 -30 turned 20 due 6]"
    theirs = "[d6 showing 6 at 16.5 16.5 due 4 pressure 5, d12 showing 9 at 50 -40 due 8]"
    puzzle = f"{{goal: fall, tips: 1, best: tip a1 1, table: 200.#, mine: {mine}, theirs: {theirs}}}"
    return pack(count, puzzles=puzzle)
