"""Fits Tensai's evaluator to self-play, by logistic regression, starting from the current weights.

It cannot reproduce the shipped weights. Those for two sides were fitted to 12,000 games in a faster copy of
the rules that is not kept, and those for more sides were refitted from them to 130 games of `normal`.
"""

import argparse
import json
import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.commands.arguments import positive, seats
from game.packs.library import Library
from game.playthrough.library import load_library
from game.tensai.bots.evaluator import FILE, Evaluator, Fit, fit_for, fitted
from game.tensai.bots.expert import ExpertBot
from game.tensai.bots.features import Features
from game.tensai.bots.normal import NormalBot
from game.tensai.bots.outcomes import outcomes
from game.tensai.new_game import preset_army_setup
from game.tensai.rules.checks import SIDES
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Phase, Position

Floats = NDArray[np.float64]

_TABLES = (
    *[(2, "battle")] * 8,
    *[(2, "duel")] * 5,
    (2, "scuffle"),
    (2, "skirmish"),
    (2, "curiosities"),
    (3, "brawl"),
    *[(3, "melee")] * 2,
    (4, "brawl"),
)
_FITS = ("two", "more")
# the share of seats played by the normal bot, so that positions which the expert avoids are seen too
_NORMAL_SHARE = 0.3
# the share of a later change in the chances that is credited to a position, per tip between them
_TRACE = 0.95
_RIDGE = 3.0  # how strongly the weights are held to those that the fit began with
_PASSES = 12


class GameData(NamedTuple):
    """One game as training data. Each row is a position: first those before tips, then their outcomes."""

    features: Floats  # by row, seat and weight
    standing: NDArray[np.bool_]  # by row and seat; at the end, the winners
    tips: int
    parents: NDArray[np.int64]  # the tip that each outcome follows
    odds: Floats  # of each outcome


def engine_for(library: Library, seed: int) -> TensaiEngine:
    sides, army = _TABLES[seed % len(_TABLES)]
    return TensaiEngine(
        preset_army_setup(library, seats(",".join(["normal"] * sides), ("normal",)), army), library
    )


def play(engine: TensaiEngine, evaluator: Evaluator, seed: int) -> list[Move]:
    generator, position, moves = random.Random(seed), engine.start(), []
    bots: list[NormalBot | ExpertBot] = [
        NormalBot(engine) if generator.random() < _NORMAL_SHARE else ExpertBot(engine, evaluator)
        for _seat in range(engine.book.seats)
    ]
    while position.phase is not Phase.OVER:
        seat = engine.turn(position)
        moves.append(
            engine.draw(position, generator) if seat is None else bots[seat].choose(position, generator)
        )
        position = engine.apply(position, moves[-1])[0]
    return moves


def game_data(engine: TensaiEngine, evaluator: Evaluator, moves: Sequence[Move]) -> GameData:
    position, tips, results = engine.start(), list[Position](), list[tuple[int, float, Position]]()
    for move in moves:
        before, position = position, engine.apply(position, move)[0]
        if before.phase is Phase.TIP:
            results += [(len(tips), odds, after) for odds, after in outcomes(engine, position)]
            tips.append(before)
    parents, odds, afters = zip(*results, strict=True)
    rows = [*tips, *afters]
    features = np.zeros((len(rows), max(SIDES), len(_FITS), len(Features._fields)))
    standing = np.zeros((len(rows), max(SIDES)), dtype=np.bool_)
    for index, row in enumerate(rows):
        standing[index, list(row.winners)] = True
        sides = {} if row.winners else evaluator.features(row)
        for side, figures in sides.items():
            features[index, side, _FITS.index(fit_for(len(sides)))] = figures
            standing[index, side] = True
    flat = features.reshape(len(rows), max(SIDES), -1)[:, : engine.book.seats].copy()
    return GameData(flat, standing[:, : engine.book.seats], len(tips), np.array(parents), np.array(odds))


def chances(game: GameData, weights: Floats) -> Floats:
    strengths = np.exp(game.features @ weights) * game.standing
    return np.asarray(strengths / strengths.sum(axis=1, keepdims=True))


def surprises(game: GameData, now: Floats) -> Floats:
    """Return how much better each tip's position turned out than it was evaluated.

    The final result says little about one tip. So each fight counts at its exact odds, not by how it was
    rolled, and the distant future is replaced by the evaluator's estimate.
    """
    changes = -now[: game.tips]
    np.add.at(changes, game.parents, game.odds[:, None] * now[game.tips :])
    for tip in reversed(range(game.tips - 1)):
        changes[tip] += _TRACE * changes[tip + 1]
    return changes


def regress(games: Sequence[GameData], fit: Fit) -> Fit:
    """Fit by logistic regression, using Newton's method and recomputing the labels at each pass."""
    start = np.array([fit[name] for name in _FITS]).ravel()
    weights = start.copy()
    for _pass in range(_PASSES):
        slope, curve = _RIDGE * (start - weights), _RIDGE * np.eye(len(weights))
        for game in games:
            now, features = chances(game, weights), game.features[: game.tips]
            shares = now[: game.tips, :, None]
            centred = (features - (shares * features).sum(axis=1, keepdims=True)).reshape(-1, len(weights))
            slope += surprises(game, now).ravel() @ centred
            curve += (shares.reshape(-1, 1) * centred).T @ centred
        weights += np.linalg.solve(curve, slope)
    rows = weights.round(4).reshape(len(_FITS), -1).tolist()
    return {name: Features(*row) for name, row in zip(_FITS, rows, strict=True)}


def save(fit: Fit, path: Path) -> None:
    path.write_text(json.dumps({name: row._asdict() for name, row in fit.items()}, indent=1) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=positive, default=3)
    parser.add_argument("--games", type=positive, default=300, help="in each round")
    parser.add_argument("--seed", type=int, default=100_000)
    parser.add_argument("--out", type=Path, default=FILE)
    call = parser.parse_args()
    library, fit, games = load_library(), fitted(), []
    for first in range(call.seed, call.seed + call.rounds * call.games, call.games):
        for seed in range(first, first + call.games):
            engine = engine_for(library, seed)
            evaluator = Evaluator(engine, fit)
            games.append(game_data(engine, evaluator, play(engine, evaluator, seed)))
        fit = regress(games, fit)
        save(fit, call.out)
        print(f"fitted to {len(games)} games", flush=True)


if __name__ == "__main__":
    main()
