"""A review in plain words."""

from statistics import mode

from game.coach.commentary import commentary
from game.coach.protocol import Advice
from game.coach.review import NOTABLE_CHANCE, Decision, Review
from game.coach.reviewing import MOST_JUDGED
from game.games import Game
from game.playthrough.records import AnyPlaythrough
from game.rules.protocol import MoveT, Result
from game.words import _, figure, join_sentences, listed

# An estimate is doubted if it is further from a known score than this many times `Commentary.even_luck`.
_DOUBTED = 2


def verdict(game: AnyPlaythrough, seat: int, review: Review | None, expert: int | None) -> list[str]:
    """Return a headline and some sentences. Those about luck and mistakes need a whole review."""
    said = [_("The game is not over.")]
    if result := game.result:
        others = [other for other in range(len(game.names)) if other != seat]
        rival = max(others, key=lambda it: (it in result.winners, result.scores[it]), default=None)
        said = [_headline(game, result, seat, rival), *commentary(game.kind).account(game, seat, rival)]
    if review:
        said += [*_rivals(game.kind, review), _luck(game.kind, review, expert)]
        said += _mistakes(game.kind, review, expert)
        if review.unjudged:
            said.append(
                _("In this long game the coach judged only the {n} most doubtful decisions.", n=MOST_JUDGED)
            )
    if expert is not None:
        said.append(_("With the same dice the expert scored {n}.", n=figure(expert)))
    return said


def amount(game: Game, worth: float) -> str:
    """A gain or a loss, without its sign."""
    return commentary(game).points(_size(game, worth))


def _size(game: Game, worth: float) -> str:
    size = abs(worth) * (100 if game.coaching().measure == "chance" else 1)
    return f"{size:.1f}".removesuffix(".0") if size < 9.95 else f"{size:.0f}"


def lesson(game: Game, review: Review) -> str:
    """Return the one idea that several of the costliest mistakes share, or "" if they share none."""
    ideas = [cause.idea for cause in review.causes]
    if len(set(ideas)) == len(ideas):
        return ""
    idea = mode(ideas)
    return commentary(game).lesson(idea, [cause for cause in review.causes if cause.idea == idea])


def causes(advice: Advice[MoveT]) -> list[str]:
    """Return a sentence for each way in which a mistake turns out worse, the weightiest first."""
    return [finding.text for finding in advice.findings]


def praise(game: Game, advice: Advice[MoveT]) -> str:
    """What was right about the best decision."""
    slight, said = game.coaching().slight, _("The coach found nothing better.")
    if advice.cost >= slight:
        said = _(
            "The closest to the coach's choice: it cost only {amount}.", amount=amount(game, advice.cost)
        )
    elif advice.edge >= (NOTABLE_CHANCE if game.coaching().measure == "chance" else slight):
        said = _("Better than the next best by {amount}.", amount=amount(game, advice.edge))
    return join_sentences([said, advice.reason]) if advice.reason else said


def is_solved(game: Game, attempt: Decision) -> bool:
    return attempt.advice.cost < game.coaching().slight


def compared(game: AnyPlaythrough, past: Decision, attempt: Decision) -> tuple[str, str]:
    """A heading and a sentence on how a second attempt at a decision stands to the first."""
    kind, then, now = game.kind, past.advice.cost, attempt.advice.cost
    if is_solved(kind, attempt):
        return _("You found it"), _(
            "The coach has nothing better. That saves {amount}.", amount=amount(kind, then - now)
        )
    if abs(then - now) < kind.coaching().slight:
        return _("No better than before"), _("This costs {now}, as in the game.", now=amount(kind, now))
    heading = _("Better, but not the best") if now < then else _("Worse than before")
    return heading, _(
        "This costs {now}. The move in the game cost {then}.", now=amount(kind, now), then=_size(kind, then)
    )


def _headline(game: AnyPlaythrough, result: Result, seat: int, rival: int | None) -> str:
    people = list(filter(game.is_person, range(len(game.names))))
    who, words = _("You") if people == [seat] else game.names[seat], commentary(game.kind)
    if rival is None:
        return _("{who} scored {points}.", who=who, points=words.points(figure(result.scores[seat])))
    tally = words.tally(result.scores[seat], result.scores[rival])
    if seat not in result.winners:
        return _("{who} lost to {rival}, {tally}.", who=who, rival=game.names[rival], tally=tally)
    if sharers := [game.names[other] for other in result.winners if other != seat]:
        return _("{who} shared the win with {rivals}.", who=who, rivals=listed(sharers))
    return _("{who} beat {rival}, {tally}.", who=who, rival=game.names[rival], tally=tally)


def _rivals(game: Game, review: Review) -> list[str]:
    """Credit the rivals' play, or their errors, if that is the largest share and beyond the margin."""
    share = review.part("rivals")
    if abs(share) <= max(abs(review.part("luck")), review.mistakes, review.margin, game.coaching().slight):
        return []
    if review.is_chance and abs(share) > (1 - review.start if share > 0 else review.start):
        # The chance swung back in between, so the sum is more than there was to win or lose.
        return [_("Rivals' errors counted most.") if share > 0 else _("Rivals' play counted most.")]
    size = amount(game, share)
    if share > 0:
        return [_("Rivals' errors counted most: they gave away about {amount}.", amount=size)]
    return [_("Rivals' play counted most: it took about {amount}.", amount=size)]


def _luck(game: Game, review: Review, expert: int | None) -> str:
    luck, even = review.part("luck"), commentary(game).even_luck
    if max(abs(luck), review.margin) < even:
        return _("The luck was about even.")
    beyond_expert = 0 if expert is None else (luck - (expert - review.start)) * (1 if luck > 0 else -1)
    if abs(luck) <= review.margin or beyond_expert > _DOUBTED * even:
        return _("How much was luck is unclear.")
    if review.is_chance and round(abs(luck), 2) >= 1:
        return _("Good luck came again and again.") if luck > 0 else _("Bad luck struck again and again.")
    if luck > 0:
        return _("Good luck brought about {amount}.", amount=amount(game, luck))
    return _("Bad luck took about {amount}.", amount=amount(game, luck))


def _overlap(game: Game, review: Review, expert: int | None) -> bool:
    """Whether the costs add up to more than could be won back. A chance missed twice costs twice."""
    lost = max(review.start, expert or 0) - review.end
    return (
        game.coaching().measure != "chance" and review.mistakes - lost > _DOUBTED * commentary(game).even_luck
    )


def _mistakes(game: Game, review: Review, expert: int | None) -> list[str]:
    total, mistakes = review.mistakes - review.orders, review.borne_out
    own, worst = amount(game, total), mistakes[0][1].cost if mistakes else 0.0
    if review.is_chance and total > review.start:
        said = _("Chances came back and were lost again, so mistakes add up to {amount}.", amount=own)
    elif mistakes and total - worst >= game.coaching().slight and _size(game, total) != _size(game, worst):
        sizes = {"amount": own, "worst": _size(game, worst)}
        said = (
            _("Mistakes add up to {amount}, but may overlap; the worst cost {worst}.", **sizes)
            if _overlap(game, review, expert)
            else _("Mistakes cost about {amount} in all, the worst one {worst}.", **sizes)
        )
    elif not mistakes and total >= game.coaching().slight:
        said = _("Mistakes cost about {amount} in all, but none stands out.", amount=own)
    elif mistakes:
        said = _("One mistake cost about {amount}.", amount=own)
    else:
        said = _("No decision cost anything worth a mention.")
    if review.orders < game.coaching().slight:
        return [said]
    return [said, _("Moves left to standing orders cost about {amount}.", amount=amount(game, review.orders))]
