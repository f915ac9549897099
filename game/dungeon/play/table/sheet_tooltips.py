"""The tooltips that explain each part of the sheet, with the party's present figures."""

from collections.abc import Collection

from game.drawing.palette import GREEN, SOFT_INK
from game.dungeon.campaign.medals import next_up
from game.dungeon.rules.legal import right_colour, training_colour
from game.dungeon.rules.position import Party
from game.dungeon.rules.rulebook import HALVES, Rulebook, Track
from game.dungeon.rules.schema import BOOTS, CLOVER, SKULL
from game.dungeon.rules.score import score, tally
from game.dungeon.rules.wording.cards import (
    amount,
    counted,
    effect_text,
    gain_text,
    hero_name,
    item_name,
    item_scoring,
    parts,
)
from game.dungeon.sheet import marks, symbols
from game.ui.widgets.tooltips import Note, NoteLine, note
from game.words import _, figure, join_sentences, listed, local


def hero(book: Rulebook, party: Party, key: str) -> Note:
    card, name = book.heroes[key], hero_name(book, key)
    colour = training_colour(book, party, key)
    if party.perks.any_colour:
        trains = _("Trains with any {hero} die, or a clover.", hero=name)
    elif colour:
        colour_name = local(book.colours[colour].name)
        trains = _("Trains with a {colour} {hero} die, or a clover.", colour=colour_name, hero=name)
    else:
        trains = _("Your objective will set the colour of die that trains this hero.")
    level, ability = party.levels[book.hero_index[key]], effect_text(book, card.ability)
    return note(
        _("{hero}, level {n} of {most}", hero=name, n=level, most=book.levels.most),
        NoteLine(trains, "die"),
        NoteLine(_("At level {n}: {effect}", n=card.ability_level, effect=ability), "level"),
        NoteLine(
            _("Fights every {minion} on the map.", minion=local(card.minion)), symbols.minion(book, key)
        ),
        NoteLine(_("Each level adds 1 health and 1 strength."), "heart"),
        NoteLine(_("The lowest hero's level scores the glory above its column."), "glory"),
    )


def item(book: Rulebook, party: Party, key: str) -> Note:
    card, halves = book.items[key], party.halves[book.item_index[key]]
    needs = (
        _("Each half takes a {hero} die of either colour, or a clover.", hero=hero_name(book, card.die))
        if card.die
        else _("Each half takes any die.")
    )
    lines = [NoteLine(needs, "half")]
    if effect := effect_text(book, card.effect):
        icon = "once" if parts(card.effect.once) else "always"
        lines.append(NoteLine(_("When finished: {effect}", effect=effect), icon))
    lines.append(NoteLine(item_scoring(book), "star"))
    return note(_("{item}, {n} of {most} halves", item=item_name(book, key), n=halves, most=HALVES), *lines)


def die(book: Rulebook, party: Party, digit: str) -> Note:
    face = book.faces[digit]
    if face.shows == SKULL:
        harm = _("Deals every party {n} damage, and cannot be used.", n=book.rules.skull_damage)
        return note(_("Skull"), harm)
    if face.shows == CLOVER:
        title, special = _("Clover"), _("Trains any hero, or crafts any item.")
    elif face.shows == BOOTS:
        title = _("Boots")
        special = _("Moves {n} steps instead of {usual}.", n=book.rules.boots_steps, usual=book.rules.steps)
    else:
        name, colour = hero_name(book, face.shows), local(book.colours[face.colour].name)
        items = [item_name(book, key) for key, item in book.items.items() if item.die == face.shows]
        title = _("{hero} die, {colour}", hero=name, colour=colour)
        if right_colour(book, party, digit, face.shows):
            special = _("Trains the {hero}.", hero=name)
        else:
            special = _("The wrong colour to train your {hero}.", hero=name)
        if items:
            special = join_sentences([special, _("Crafts the {items}.", items=listed(items))])
    written = _("The small {digit} is only its mark on the round track.", digit=digit)
    usual = _("Any die can also move, brew potions or craft a plain item.")
    return note(title, special, NoteLine(join_sentences([usual, written]), colour=SOFT_INK))


def potions(book: Rulebook, party: Party) -> Note:
    each, left = book.rules.shield, party.shield
    shield = _("Each adds {n} shield, which soaks damage by itself. You have {left}.", n=each, left=left)
    return note(
        _("{n} of {most} potions", n=party.potions, most=book.potions.most),
        NoteLine(_("Any die brews {gain}.", gain=amount("potion", book.brew(party.perks))), "potion"),
        NoteLine(shield, "shield"),
        *_bonuses(book.potions, party.potions),
    )


def gems(book: Rulebook, party: Party) -> Note:
    title = _("{n} of {most} gems", n=party.gems, most=book.gems.most)
    return note(title, _worth(book.gems, party.gems), *_bonuses(book.gems, party.gems))


def minions(book: Rulebook, party: Party) -> Note:
    count = party.slain.bit_count()
    title = _("{n} of {most} minions defeated", n=count, most=book.minions.most)
    return note(title, _worth(book.minions, count), *_bonuses(book.minions, count))


def _worth(track: Track, count: int) -> NoteLine:
    text = _("Worth {n} glory now.", n=figure(track.glory[count]))
    if count < track.most:
        text = join_sentences([text, _("One more makes it {n}.", n=figure(track.glory[count + 1]))])
    return NoteLine(text, "glory")


def _bonuses(track: Track, count: int) -> list[NoteLine]:
    coming = ((at, gain) for at, gain in sorted(track.bonuses.items()) if at > count and parts(gain))
    return [
        NoteLine(_("At {n}: {gain}.", n=at, gain=gain_text(gain)), symbols.GAINS[parts(gain)[0][0]])
        for at, gain in coming
    ]


def health(book: Rulebook, party: Party) -> Note:
    hearts = _("Your health is {n}, the sum of your heroes' levels. Those hearts are ringed.", n=party.health)
    damage = _(
        "Your damage is {damage}, the crossed hearts. It never heals, and costs {n} glory now.",
        damage=party.damage,
        n=-book.damage.glory[party.damage],
    )
    lost = -book.rules.resurrection_glory
    fall = _("The first time damage reaches health, the party is resurrected and loses {n} glory.", n=lost)
    lines = NoteLine(hearts, "heart"), NoteLine(damage, "damage"), NoteLine(fall, "resurrection")
    return note(_("Health and damage"), *lines)


def rounds(book: Rulebook) -> Note:
    bosses = []
    for lair in book.lairs:
        text = _("The {boss} comes after round {n}.", boss=local(lair.boss.name), n=lair.season.last_round)
        bosses.append(NoteLine(text, symbols.boss(lair)))
    about = _("The small digit of each die that you use is written here.")
    return note(_("{n} rounds", n=book.rounds), about, *bosses)


def score_line(book: Rulebook, party: Party, line: str) -> Note:
    about = {
        "bosses": _("Fights, flights and rewards."),
        "heroes": _("The level of your lowest hero scores:"),
        "items": item_scoring(book),
        "gems": _("The last number ringed on the gem track."),
        "minions": _("The last number marked on the minion track."),
        "damage": _("The last penalty that the crossed hearts have reached."),
        "resurrection": _("Lost once, if damage ever reaches health."),
        "objective": _("The highest step reached on your objective."),
        "power": _("The glory printed on your power."),
        "missions": _("The missions that you have fulfilled."),
    }
    glory = figure(getattr(score(book, party), line))
    title = _("{line}: {n} glory", line=symbols.score_names()[line], n=glory)
    if line == "objective" and party.objective:
        count = book.objectives[party.objective].count
        n = tally(book, party, count)
        so_far = _("{n} {things}", n=n, things=counted(count, n))
        return note(title, about[line], NoteLine(so_far, symbols.objective(book, party.objective)))
    return note(title, about[line], *_glory_by_level(book, party) if line == "heroes" else ())


def _glory_by_level(book: Rulebook, party: Party) -> list[NoteLine]:
    track, lines = book.levels, []
    reached = track.step_at(min(party.levels))
    for level, glory in track.steps.items():
        text = _("Level {level}: {n} glory", level=level, n=figure(glory))
        lines.append(NoteLine(text, "ui-tick", GREEN) if level == reached else NoteLine(text, "level"))
    top = _("Each hero at level {top} adds {n}.", top=track.most, n=book.rules.top_level_glory)
    return [*lines, NoteLine(top, "glory")]


def total(book: Rulebook, party: Party, tags: Collection[str]) -> Note:
    glory = score(book, party).total
    lines = [NoteLine(_("Your score if the game ended now. Most glory wins."))]
    if book.solo and (medals := book.medals) and (medal := marks.next_medal(book, party, bool(tags))):
        lines.append(NoteLine(next_up(medals, glory), f"medal-{medal[0]}"))
    if book.solo and book.medals and (tags or book.medals.bronze <= glory < book.medals.gold):
        capped = (
            _("A game with house rules earns bronze at most, and sets no best.")
            if "house-rules" in tags
            else _("A game with hints, a second try or real dice earns bronze at most, and sets no best.")
        )
        lines.append(NoteLine(capped, colour=SOFT_INK))
    return note(_("{n} glory", n=figure(glory)), *lines)
