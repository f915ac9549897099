"""The two texts of the top bar: where the game stands, and what to do next."""

from game.dungeon.play.selection import Offers, Selection
from game.dungeon.rules.bosses import lair_due, next_lair, predicted_fight
from game.dungeon.rules.position import Phase, Position
from game.dungeon.rules.rulebook import Rulebook
from game.words import _, figure, local, ngettext


def status(book: Rulebook, position: Position) -> str:
    if position.phase is Phase.OVER:
        return _("The game is over")
    round = position.round_in_play
    lair = next_lair(book, position.party)
    if round == 0:
        return _("Before round 1 of {rounds}", rounds=book.rounds)
    if lair is None or position.phase is Phase.REWARD:
        return _("Round {n} of {rounds}", n=round, rounds=book.rounds)
    last = lair.season.last_round
    fields = {"n": round, "rounds": book.rounds, "boss": local(lair.boss.name), "last": last}
    if last == round:
        return _("Round {n} of {rounds} · the {boss} comes after this one", **fields)
    return _("Round {n} of {rounds} · the {boss} comes after round {last}", **fields)


def prompt(position: Position, offers: Offers, selection: Selection) -> str:
    if position.phase is Phase.OVER:
        return _("Look over the sheet, or see the final score")
    if owed := offers.owed:
        if owed.level and owed.half:
            return _("Bonus: click a hero for the level, and an item for the half")
        if owed.level:
            return ngettext(
                "Bonus: click a hero to gain a level",
                "Bonus: click a hero to gain a level ({n} to place)",
                owed.level,
            )
        if owed.half:
            return ngettext(
                "Bonus: click an item to craft a half",
                "Bonus: click an item to craft a half ({n} to place)",
                owed.half,
            )
        if owed.take:
            return _("Bonus: click a gem on the map to take it")
        return ngettext(
            "Bonus: click a minion to defeat it",
            "Bonus: click a minion to defeat it ({n} to pick)",
            owed.slay,
        )
    if selection.die is not None:
        return _("Click a lit place: train, craft, brew or move")
    if selection.place:
        return _("Now click a lit die to use there")
    if offers.walking:
        if position.actions:
            return ngettext(
                "One step left: click a room, or pick the next die",
                "{n} steps left: click a room, or pick the next die",
                position.steps,
            )
        return ngettext(
            "One step left: click a room, or end your turn",
            "{n} steps left: click a room, or end your turn",
            position.steps,
        )
    if position.actions:
        return _("Pick a die ({n} left to use)", n=position.actions)
    if position.phase is Phase.REWARD:
        return _("The reward is placed")
    return _("Ready? Press Begin") if position.phase is Phase.GIFTS else _("All done: end your turn")


def end_label(phase: Phase) -> str:
    """Return the label of the button that makes the move `end`."""
    return {Phase.GIFTS: _("Begin"), Phase.REWARD: _("Continue")}.get(phase, _("End turn"))


def throw_label(book: Rulebook) -> str:
    return _("Enter your roll") if book.options.real_dice else _("Throw the dice")


def flight_warning(book: Rulebook, position: Position) -> str | None:
    """Return the warning to give if ending this turn means fleeing from a boss."""
    lair = lair_due(book, position)
    if position.phase is not Phase.ACT or lair is None:
        return None
    fight = predicted_fight(book, position.party, lair)
    if fight.tier:
        return None
    lost = figure(-fight.glory)
    if not fight.found_lair:
        return _("Lair not found: you will flee and lose {lost} glory", lost=lost)
    fields = {"n": fight.strength.total, "need": lair.season.tiers[0].strength, "lost": lost}
    return _("Strength {n} of {need}: you will flee and lose {lost} glory", **fields)
