"""What is shown between rounds: the round played back, and the boss fight."""

from collections.abc import Sequence

from game.dungeon.rules import events
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.scenes.company import Member
from game.dungeon.scenes.fight.bouts import bout
from game.dungeon.scenes.fight.screen import BossFight
from game.dungeon.scenes.playback import RoundEnd, outing
from game.dungeon.scenes.story import DungeonStep, tell_event
from game.ui import pace
from game.ui.dialog import Dialog
from game.ui.window import Window


def interludes(
    window: Window, book: Rulebook, members: Sequence[Member], viewer: int, steps: Sequence[DungeonStep]
) -> list[Dialog]:
    """What to show, in order, for a round whose steps run from its roll to its last `end`."""
    rolled, before, happened = steps[0].position, steps[-2].position, steps[-1].events
    dialogs: list[Dialog] = []
    outings = [outing(book, member, rolled.parties[member.seat], steps) for member in members]
    if any(it.spoils for it in outings) or not (book.solo or pace.reduced()):
        dialogs.append(RoundEnd(window, book, rolled, outings))
    if fights := [event for event in happened if isinstance(event, events.Fought)]:
        bouts = [bout(book, members[it.seat], before.parties[it.seat], it, happened) for it in fights]
        after = (it for it in happened if isinstance(it, events.Resurrected | events.GemVanished))
        told = filter(None, (tell_event(book, members[event.seat].name, event) for event in after))
        aftermath = "  ·  ".join(entry.text for entry in told)
        dialogs.append(BossFight(window, book, book.lairs[fights[0].lair], bouts, bouts[viewer], aftermath))
    return dialogs
