"""Keeps the mistakes of a whole review, from which the history finds a person's habits."""

from collections import defaultdict
from functools import partial

from msgspec.structs import replace

from game import __version__, folders
from game.coach.review import Review
from game.storage import save_listing
from game.storage.player_files import PlayerFiles
from game.storage.statistics import mistakes
from game.storage.statistics.mistakes import Mistake, Reviewed, Reviews
from game.storage.statistics.summary import Summary
from game.storage.typed_file import Stored
from game.words import language


def remembered(files: PlayerFiles) -> Stored[Reviews]:
    return files.open(folders.statistics() / "mistakes.json", mistakes.FORMAT)


def blank_review(game: Summary, seat: int) -> Reviewed:
    return Reviewed(game.record, game.played, seat, __version__, language=language())


def remember(files: PlayerFiles, blank: Reviewed, review: Review) -> None:
    found = []
    for stretch, advice in review.costliest:
        ideas: dict[str, float] = defaultdict(float)
        causes: dict[str, str] = {}
        for finding in advice.findings:
            if finding.cost > 0:  # The others tell of what the move gained.
                ideas[finding.idea] += finding.cost
                causes.setdefault(finding.idea, finding.text)
        scale = advice.cost / max(advice.cost, sum(ideas.values()))  # The parts never exceed the whole.
        found.append(Mistake(stretch.start, advice.cost, {it: scale * ideas[it] for it in ideas}, causes))
    whole = replace(blank, mistakes=tuple(found))
    remembered(files).change(partial(mistakes.with_review, whole, set(save_listing.finished())))
