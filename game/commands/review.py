"""`inkdice review`: the coach's review of a record."""

import argparse
import json

from game.coach import review_wording
from game.coach.protocol import Advice
from game.coach.review import (
    CAUSES,
    Review,
    Stretch,
    share_names,
    usual_seat,
    worth_text,
)
from game.coach.reviewing import expert_score, has_expert_score, review_seat
from game.commands.arguments import Commands, UsageError, progress, source
from game.commands.house_rules import announced, house_rule_keys, house_rule_lines
from game.commands.pack_loading import add_pack_folder_flag, whole_pack_folder
from game.packs.problems import one_line
from game.playthrough.records import AnyPlaythrough, read_record
from game.rules.protocol import MoveT
from game.words import _, join_sentences


def register(commands: Commands) -> None:
    parser = commands.add_parser("review", help=_("tell luck from skill in a record"))
    parser.add_argument("file", type=source, metavar="FILE")
    parser.add_argument("--seat", type=int, metavar="N", help=_("the seat, from 0; else the first person's"))
    parser.add_argument("--json", action="store_true", help=_("print the result as JSON"))
    add_pack_folder_flag(parser)
    parser.set_defaults(run=run)


def run(call: argparse.Namespace) -> int:
    game = read_record(call.file, whole_pack_folder(call.pack, call.pack_folder).library)
    seat = usual_seat(game) if call.seat is None else call.seat
    if seat not in range(len(game.names)):
        raise UsageError(_("this record has seats 0 to {last}", last=len(game.names) - 1))
    review = review_seat(game, seat, lambda steps: progress(steps, len(steps)))
    expert = expert_score(game) if has_expert_score(game) else None
    print(
        json.dumps(as_keys(game, seat, review, expert))
        if call.json
        else "\n".join(map(one_line, in_words(game, seat, review, expert)))
    )
    return 0


def as_keys(game: AnyPlaythrough, seat: int, review: Review, expert: int | None) -> dict[str, object]:
    best, lesson = review.best(game), review_wording.lesson(game.kind, review)
    turned = review.turning_point if review.is_chance and game.result else None
    return {
        "game": game.kind.id,
        "seat": seat,
        "over": game.result is not None,
        "helped": sorted(game.helped),
        **house_rule_keys(announced(game)),
        "measure": game.kind.coaching().measure,
        "start": review.start,
        "result": review.end,
        **{cause: review.part(cause) for cause in CAUSES},
        "mistakes": review.mistakes,
        "orders": review.orders,
        "margin": review.margin,
        "verdict": join_sentences(
            filter(None, [*review_wording.verdict(game, seat, review, expert), lesson])
        ),
        "lesson": lesson or None,
        "turning_point": turned and turned.start + 1,
        "best": best and {"move": best[0].start + 1, "played": _played(game, best[0]), "edge": best[1].edge},
        "expert_score": expert,
        "costliest": [_mistake_keys(game, stretch, advice) for stretch, advice in review.costliest],
        "graph": [
            {
                "move": it.stretch.end,
                "cause": it.stretch.cause,
                "change": change,
                "worth": worth,
                "ordered": it.stretch.ordered,
            }
            for it, change, worth in zip(review.appraisals, review.changes, review.worths[1:], strict=True)
        ],
    }


def _played(game: AnyPlaythrough, stretch: Stretch) -> list[str]:
    return list(map(str, stretch.moves(game)))


def _mistake_keys(game: AnyPlaythrough, stretch: Stretch, advice: Advice[MoveT]) -> dict[str, object]:
    assert advice.explanation
    causes = review_wording.causes(advice)
    return {
        "move": stretch.start + 1,
        "cost": advice.cost,
        "played": _played(game, stretch),
        "better": [str(move) for move in advice.moves],
        "reason": join_sentences(filter(None, [advice.explanation.contrast, *causes])),
        "fault": causes[0],
        "findings": [finding._asdict() for finding in advice.explanation.findings],
    }


def in_words(game: AnyPlaythrough, seat: int, review: Review, expert: int | None) -> list[str]:
    kind = game.kind
    ends = {"start": worth_text(kind, review.start), "end": worth_text(kind, review.end)}
    headline, *details = review_wording.verdict(game, seat, review, expert)
    lines = [
        headline,
        join_sentences(filter(None, [*details, review_wording.lesson(kind, review)])),
        _(
            "{name}. {measure}: {start} at the start, {end} at the end",
            name=game.names[seat],
            measure=kind.coaching().heading(),
            **ends,
        ),
    ]
    names = share_names()
    lines += [
        f"  {worth_text(kind, worth, True):>8}  {names[share]}" for share, worth in review.shares.items()
    ]
    if review.margin >= kind.coaching().slight:
        lines.append(f"  {'±' + worth_text(kind, review.margin):>8}  " + _("Margin of error"))
    if game.helped:
        lines.append(game.help_text)
    lines += house_rule_lines(announced(game), game.library)
    for stretch, advice in review.costliest:
        why = advice.explanation
        assert why
        lines += [
            _("Move {n} cost {cost}", n=stretch.start + 1, cost=worth_text(kind, advice.cost)),
            "  " + _("Played: {moves}", moves=", ".join(_played(game, stretch))),
            "  " + _("Better: {moves}", moves=", ".join(map(str, advice.moves))),
            *(["  " + why.contrast] if why.contrast else []),
            *(f"  {worth_text(kind, -it.cost, True):>8}  {it.text}" for it in why.findings),
        ]
    if best := review.best(game):
        lines += [
            _("Move {n} was the best decision", n=best[0].start + 1),
            "  " + _("Played: {moves}", moves=", ".join(_played(game, best[0]))),
            "  " + review_wording.praise(kind, best[1]),
        ]
    return lines
