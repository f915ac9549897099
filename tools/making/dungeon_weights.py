"""Fits the dungeon evaluator's weights to its own play, solo or with `--rivals`.

In each round, a few sheets that the last turn could have left are played with the same roll. A sheet's worth
is fitted to the worth of its best next turn. Differences between those sheets count extra, because the roll's
luck cancels out in them, and because they are what a choice depends on.

After changing a feature, run the tool with each of these lists of arguments, in this order:

    open-gate smugglers-way drowned-crypt proving-3 proving-4 --pack tests/cases/proving
        --start assets/bots/dungeon.json --passes 15 --seed 2
    open-gate long-banquet silver-seam cave-in drowned-crypt smugglers-way island-shrine siege
        --rivals --width 2 --passes 7 --games 80
"""

import argparse
import json
import random
import statistics
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.dungeon.bots.features.curves import GLORY, Features
from game.dungeon.bots.lookahead import finish_round
from game.dungeon.bots.planner import EASY, EXPERT, NORMAL, Planner, Style, distinct_plans
from game.dungeon.bots.search import TurnPlan
from game.dungeon.bots.weights import FILE, RIVALS_FILE, Weights, fitted_weights
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.map import Map
from game.dungeon.rules.position import Phase, Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.score import score
from game.dungeon.rules.setup import Options, Setup
from game.playthrough.library import load_library
from game.rules.players import Player

ROUNDS = 8
MOST_FEATURES = 256  # the most features that the arrays have room for
CONTRAST = 4.0  # the extra weight of differences between sheets
SMOOTH = 120.0  # how strongly the weights of neighbouring rounds are pulled together
RIDGE = 12.0  # how strongly the weights are pulled towards GUESS
SOLO_RIDGE = 60.0  # with rivals, how strongly they are pulled towards the solo weights
TABLES = (2, 2, 2, 2, 2, 3, 4)  # the numbers of seats that games with rivals are drawn from

# The starting weights. A feature that never occurs in play keeps its guess.
GUESS = {
    "levels": 1.2, "lowest later": 0.5, "lowest close": 0.3, "begun glory": 0.4, "begun": 0.5,
    "begun level": 1.0, "begun potion": 0.4, "begun slay": 0.8, "begun half": 0.8, "begun gem": 2.0,
    "begun take": 2.0, "begun steps": 1.5, "begun triggers": 0.5, "perk steps": 4.0, "perk cross_walls": 1.0,
    "perk cross_water": 1.0, "perk skull_proof": 1.0, "perk any_colour": 1.0, "potions": 0.4, "minions": 0.5,
    "gems": 1.0, "light harm": 0.3, "heavy harm": 0.3, "light risk": 0.4, "heavy risk": 0.3, "gems each": 0.2,
    "gems slow": 0.2, "gems fast": 0.2, "near levels": 0.4, "near halves": 0.3, "near minions": 0.2,
    "best walk": 0.1, "guard harm": -0.5, "next lair steps": -0.3, "later lair steps": -0.1, "objective": 0.8,
    "mission": 0.7, "trigger level": 2.0, "trigger half": 1.5, "trigger potion": 0.7, "trigger gem": 4.0,
    "trigger slay": 2.0, "trigger take": 4.0, "trigger step": 0.5,
}  # fmt: skip

Sample = tuple[Features, Features]  # a sheet between rounds, and after its best next turn


class Fit:
    """Least-squares temporal differences, with a block of weights for each number of rounds left."""

    def __init__(self, guess: dict[str, list[float]], ridge: float) -> None:
        self.guess, self.ridge = guess, ridge
        self.names = {name: index for index, name in enumerate(guess)}
        self.same, self.onward = np.zeros((2, ROUNDS, MOST_FEATURES, MOST_FEATURES))
        self.gained = np.zeros((ROUNDS, MOST_FEATURES))

    def learn(self, left: int, groups: list[list[Sample]]) -> None:
        rows = []
        for group in groups:
            block = np.array([[*self._row(a), *self._row(b), b[GLORY] - a[GLORY]] for a, b in group])
            rows += [block, CONTRAST**0.5 * (block - block.mean(axis=0))]
        table = np.concatenate(rows)
        sums = table[:, :MOST_FEATURES].T @ table
        self.same[left - 1] += sums[:, :MOST_FEATURES]
        self.onward[left - 1] += sums[:, MOST_FEATURES:-1]
        self.gained[left - 1] += sums[:, -1]

    def forget(self, kept: float) -> None:
        """Reduce the weight of the samples so far, since they were played with worse weights."""
        for sums in (self.same, self.onward, self.gained):
            sums *= kept

    def solve(self) -> Weights:
        n = len(self.names)
        guess = np.array([self.guess.get(name, [0.0] * ROUNDS) for name in self.names]).T
        # Each round's constant is left free, so that the mean comes out right.
        pulled = np.diag([1e-4 if name == "time" else 1.0 for name in self.names])
        ridge = np.diag([self.ridge if name in self.guess else RIDGE for name in self.names]) * pulled
        system, target = np.zeros((ROUNDS, n, ROUNDS, n)), self.gained[:, :n] + guess @ ridge
        for at in range(ROUNDS):
            system[at, :, at] += self.same[at, :n, :n] + ridge
            if at:
                system[at, :, at - 1] -= self.onward[at, :n, :n]
                for a, b in ((at, at - 1), (at - 1, at)):
                    system[a, :, a] += SMOOTH * pulled
                    system[a, :, b] -= SMOOTH * pulled
                    target[a] += SMOOTH * pulled @ (guess[a] - guess[b])
        found = np.linalg.solve(system.reshape(ROUNDS * n, -1), target.ravel()).reshape(ROUNDS, n)
        return Weights({name: found[:, at].round(3).tolist() for name, at in sorted(self.names.items())})

    def _row(self, features: Features) -> list[float]:
        row = [0.0] * MOST_FEATURES
        for name, amount in features.items():
            if name != GLORY:
                row[self.names.setdefault(name, len(self.names))] = amount
        return row


def play_solo(
    planner: Planner, player: Planner | None, dice: random.Random
) -> Iterator[tuple[int, list[Sample]]]:
    """Play a solo game, and yield each round's samples with the number of rounds left.

    If `player` is given, the game follows its moves, so that weaker sheets are sampled too.
    """
    engine = planner.engine
    position = engine.start()
    while engine.chance(position):
        position = engine.apply(position, engine.draw(position, dice))[0]
    lines = list(planner.lines(position))
    while True:
        followed = player.best(position, dice) if player else lines[0]
        others = (dice.choice(lines[1:12] or lines), dice.choice(lines[1:100] or lines))
        sheets = [_after(engine, position, line) for line in (followed, *others)]
        if sheets[0].phase is Phase.OVER:
            return
        roll, group = engine.draw(sheets[0], dice), []
        onward = dice.choice((0, 0, 0, 1)) if position.round else dice.randrange(len(sheets))
        for at, sheet in enumerate(sheets):
            rolled = engine.apply(sheet, roll)[0]
            found = list(islice(planner.lines(rolled), 100 if at == onward else 1))
            before = planner.evaluator(sheet, 0).features(sheet.party)
            group.append((before, planner.evaluator(rolled, 0).features(found[0].party)))
            if at == onward:
                position, lines = rolled, found
        yield engine.book.rounds - sheets[0].round, group


def play_with_rivals(
    planner: Planner, weak: Planner | None, dice: random.Random
) -> Iterator[tuple[int, list[Sample]]]:
    """Play a game with rivals, and yield every seat's samples. The first seat follows `weak`, if given."""
    engine = planner.engine
    position, seats = engine.start(), range(engine.book.seats)
    while position.phase is not Phase.ROLL:
        if engine.chance(position):
            position = engine.apply(position, engine.draw(position, dice))[0]
        else:
            position = _after(engine, position, dice.choice(list(planner.lines(position))[:4]))

    def features(table: Position, seat: int) -> Features:
        if table.phase is Phase.OVER:
            return {GLORY: score(engine.book, table.parties[seat]).total}
        return planner.evaluator(table, seat).features(table.parties[seat])

    def ended(rolled: Position, lines: Iterable[TurnPlan]) -> Position:
        return finish_round(planner, replace(rolled, parties=tuple(line.party for line in lines)))

    tables = [position]
    while tables[0].phase is not Phase.OVER:
        roll, groups = engine.draw(tables[0], dice), [list[Sample]() for _ in seats]
        for table in tables:  # The game goes on from the last of them.
            rolled = engine.apply(table, roll)[0]
            found = _turns(planner, rolled, dice.choice(seats))
            after = ended(rolled, (lines[0] for lines in found))
            for seat in seats:
                groups[seat].append((features(table, seat), features(after, seat)))
        yield from ((engine.book.rounds - table.round, group) for group in groups)
        if weak:
            after = ended(rolled, (weak.best(rolled, dice), *(lines[0] for lines in found[1:])))
        tables = [ended(rolled, (dice.choice(lines[:most]) for lines in found)) for most in (20, 6)]
        tables.insert(dice.choice((1, 2, 2, 2)), after)


def _turns(planner: Planner, rolled: Position, wary: int) -> list[list[TurnPlan]]:
    """Return each seat's plans. One seat sees the others' turns, which is quicker than predicting them."""
    seats = range(len(rolled.parties))
    found = [
        [] if seat == wary else distinct_plans(planner.lines(replace(rolled, seat=seat)), 20)
        for seat in seats
    ]
    parties = tuple(lines[0].party if lines else rolled.parties[wary] for lines in found)
    found[wary] = distinct_plans(planner.lines_against(replace(rolled, seat=wary, parties=parties)), 20)
    return found


def _after(engine: DungeonEngine, position: Position, line: TurnPlan) -> Position:
    for move in line.moves:
        position = engine.apply(position, move)[0]
    return position


def vary(book: Rulebook, dice: random.Random) -> None:
    """Shuffle the rooms, the water and the items a little, so that the weights do not fit one map or card."""
    names, contents = list(book.sheet.rooms), list(book.sheet.rooms.values())
    for _ in range(10):
        a = dice.randrange(len(names))
        b = min(max(a + dice.randint(-10, 10), 0), len(names) - 1)
        contents[a], contents[b] = contents[b], contents[a]
    for _ in range(dice.randrange(7)):
        at, other = dice.randrange(len(names)), dice.choice(contents)
        contents[at] = replace(
            contents[at], loot=other.loot, trap=other.trap, gem=dice.choice((contents[at].gem, None))
        )
    water = tuple(edge for edge in book.sheet.water if dice.random() < 0.85)
    book.map = Map(
        replace(book.sheet, rooms=dict(zip(names, contents, strict=True)), water=water), book.dungeon.walls
    )
    items = list(book.items.values())
    book.items = {
        key: replace(
            item, glory=item.glory + dice.randint(-2, 2), die=dice.choice((item, dice.choice(items))).die
        )
        for key, item in book.items.items()
    }


def calibrate(weights: Weights, engines: list[DungeonEngine], dice: random.Random) -> Weights:
    """Adjust each round's constant, so that a sheet's worth equals the expert's mean result from it."""
    gains: list[list[float]] = [[] for _ in range(ROUNDS)]
    for engine in engines:
        expert, position, worth = Planner(engine, EXPERT, weights), engine.start(), 0.0
        while position.phase is not Phase.OVER:
            if engine.chance(position):
                position = engine.apply(position, engine.draw(position, dice))[0]
                continue
            line = expert.best(position)
            if position.phase is Phase.ACT:
                gains[ROUNDS - position.round].append(line.worth - worth)
            if position.phase is not Phase.REWARD:
                worth = line.worth
            position = _after(engine, position, line)
    totals = accumulate(map(statistics.fmean, gains))
    time = [round(weight + total, 3) for weight, total in zip(weights.table["time"], totals, strict=True)]
    return Weights({**weights.table, "time": time})


def save(weights: Weights, path: Path) -> None:
    rows = (f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in weights.table.items())
    path.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dungeons", nargs="+", help="each of eight rounds")
    parser.add_argument("--pack", type=Path, action="append", default=[])
    parser.add_argument("--width", type=int, default=3, help="of the search")
    parser.add_argument("--passes", type=int, default=14)
    parser.add_argument("--games", type=int, default=60, help="in each pass")
    parser.add_argument("--keep", type=float, default=0.92, help="the share of samples kept after a pass")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="weights for the first pass, instead of the guess")
    parser.add_argument("--out", type=Path)
    parser.add_argument("--rivals", action="store_true", help="fit the weights for two seats or more")
    call = parser.parse_args()
    library, dice = load_library(call.pack), random.Random(call.seed)
    guess = {name: [weight] * ROUNDS for name, weight in GUESS.items()}
    fit = Fit(fitted_weights().table, SOLO_RIDGE) if call.rivals else Fit(guess, RIDGE)
    out, games = (
        call.out or (RIVALS_FILE if call.rivals else FILE),
        play_with_rivals if call.rivals else play_solo,
    )
    weights = (
        Weights(json.loads(call.start.read_text(encoding="utf-8"))) if call.start else Weights(fit.guess)
    )

    def new_engine() -> DungeonEngine:
        options = Options(missions=dice.random() < 0.9)
        players = (Player(name="A"),) * (dice.choice(TABLES) if call.rivals else 1)
        setup = Setup(dungeon=dice.choice(call.dungeons), options=options, players=players)
        return DungeonEngine(setup, library)

    for number in range(1, call.passes + 1):
        groups: dict[int, list[list[Sample]]] = {}
        results = []
        for game in range(call.games):
            engine = new_engine()
            if dice.random() < 0.5:
                vary(engine.book, dice)
            style = {0: EASY, 3: NORMAL}.get(game % 6)
            player = Planner(engine, style, weights) if style else None
            for left, group in games(Planner(engine, Style(call.width), weights), player, dice):
                groups.setdefault(left, []).append(group)
                if left == 1 and not player:
                    results.append(group[0][1][GLORY])
        fit.forget(call.keep)
        for left, samples in groups.items():
            fit.learn(left, samples)
        weights = fit.solve()
        save(weights, out)
        print(f"pass {number}: {statistics.fmean(results):.1f} while exploring", flush=True)
    if not call.rivals:
        save(calibrate(weights, [new_engine() for _ in range(3 * call.games)], dice), out)


if __name__ == "__main__":
    main()
