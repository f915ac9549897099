"""Chooses what is shown between rounds: the recap, and any boss fight."""

from collections.abc import Sequence

from game.dungeon.play.fight.party_results import party_result
from game.dungeon.play.fight.screen import BossFight
from game.dungeon.play.hall_backdrop import HallScene
from game.dungeon.play.log_text import DungeonStep, event_entry
from game.dungeon.play.recap.party_rounds import party_rounds
from game.dungeon.play.recap.screen import RoundRecap
from game.dungeon.play.table.players import SeatedPlayer
from game.dungeon.rules import events
from game.dungeon.rules.moves import Move
from game.dungeon.rules.position import Position
from game.dungeon.rules.rulebook import Rulebook
from game.playthrough.playthrough import Playthrough
from game.ui.window import Window


def dialogs_after_round(
    window: Window,
    book: Rulebook,
    members: Sequence[SeatedPlayer],
    viewer: int,
    game: Playthrough[Position, Move, events.Event],
    last: DungeonStep,
    every_round: bool,
) -> list[HallScene]:
    """Return the dialogs to show, in order, for the round that the step `last` has ended.

    Without `every_round`, and in solo play, there is a recap only if a gem or a mission was taken.
    """
    roll = next(at for at, step in enumerate(game.steps) if step.position.round == last.position.round)
    steps = game.steps[roll : next(at for at, step in enumerate(game.steps) if step is last) + 1]
    rolled, before, happened = steps[0].position, steps[-2].position, steps[-1].events
    dialogs: list[HallScene] = []
    outings = party_rounds(book, members, game.position_after(roll), steps)
    if any(it.spoils for it in outings) or (every_round and not book.solo):
        dialogs.append(RoundRecap(window, book, rolled, outings))
    if fights := [event for event in happened if isinstance(event, events.Fought)]:
        bouts = [party_result(book, members[it.seat], before.parties[it.seat], it, happened) for it in fights]
        after = (it for it in happened if isinstance(it, events.Resurrected | events.GemVanished))
        told = filter(None, (event_entry(book, members[event.seat].name, event) for event in after))
        aftermath = "  ·  ".join(entry.text for entry in told)
        dialogs.append(BossFight(window, book, book.lairs[fights[0].lair], bouts, bouts[viewer], aftermath))
    return dialogs
