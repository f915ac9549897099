"""Chooses what is shown between rounds: the recap, and any boss fight."""

from collections.abc import Sequence

from game.dungeon.play.fight.party_results import party_result
from game.dungeon.play.fight.screen import BossFight
from game.dungeon.play.log_text import DungeonStep, event_entry
from game.dungeon.play.recap.screen import RoundRecap, party_round
from game.dungeon.play.table.players import SeatedPlayer
from game.dungeon.rules import events
from game.dungeon.rules.rulebook import Rulebook
from game.ui import animation_speed
from game.ui.dialogs.dialog import Dialog
from game.ui.window import Window


def dialogs_after_round(
    window: Window, book: Rulebook, members: Sequence[SeatedPlayer], viewer: int, steps: Sequence[DungeonStep]
) -> list[Dialog]:
    """Return the dialogs to show, in order. The steps run from the round's roll to its last `end`."""
    rolled, before, happened = steps[0].position, steps[-2].position, steps[-1].events
    dialogs: list[Dialog] = []
    outings = [party_round(book, member, rolled.parties[member.seat], steps) for member in members]
    if any(it.spoils for it in outings) or not (book.solo or animation_speed.reduced()):
        dialogs.append(RoundRecap(window, book, rolled, outings))
    if fights := [event for event in happened if isinstance(event, events.Fought)]:
        bouts = [party_result(book, members[it.seat], before.parties[it.seat], it, happened) for it in fights]
        after = (it for it in happened if isinstance(it, events.Resurrected | events.GemVanished))
        told = filter(None, (event_entry(book, members[event.seat].name, event) for event in after))
        aftermath = "  ·  ".join(entry.text for entry in told)
        dialogs.append(BossFight(window, book, book.lairs[fights[0].lair], bouts, bouts[viewer], aftermath))
    return dialogs
