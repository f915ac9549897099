"""Reads and writes the file of an evening, which carries its content as a record does."""

from collections.abc import Iterator

from game.dungeon.descriptor import DUNGEON
from game.dungeon.on_paper.evening import Evening
from game.dungeon.on_paper.in_progress import EveningInProgress, setup_of
from game.dungeon.rules.moves import CARDS_DEALT
from game.packs.library import Library
from game.packs.problems import BadFile, Fault, unknown
from game.packs.yaml.reader import Reader, check_format
from game.packs.yaml.tree import Node
from game.packs.yaml.writer import to_yaml
from game.playthrough.records import ON_PAPER, RECORD_FORMAT, with_content
from game.storage import save_listing
from game.storage.guarded_file import GuardedFile
from game.storage.saved_games import SaveFile
from game.storage.write_queue import WriteQueue
from game.words import _


def keep_saved(hosted: EveningInProgress, queue: WriteQueue, read_from: GuardedFile | None = None) -> None:
    """Save every change from now on, in the save that the evening was read from or else in a new one."""
    file = SaveFile(DUNGEON.id, save_listing.ON_PAPER)
    if read_from:
        file.go_on_in(read_from)
    content = to_yaml({"content": hosted.book.setup.content(hosted.library)})

    def save(evening: Evening) -> None:
        if evening.guests or file.path:
            text = to_yaml({"format": RECORD_FORMAT, "game": DUNGEON.id, ON_PAPER: evening}) + content
            over = evening.step.kind == "podium"
            queue.save(file, file.place_if(over), lambda: file.write(text.encode("utf-8", "replace"), over))

    hosted.save = save


def read_evening(root: Node, library: Library) -> EveningInProgress:
    """Check a whole file, and return its evening. Raises BadFile."""
    check_format(root, RECORD_FORMAT)
    if not (node := root.get(ON_PAPER)):
        raise BadFile(root.problem(_("the key {key} is missing", key=ON_PAPER)))
    reader = Reader()
    evening: Evening = reader.read(node, Evening)
    reader.finish()
    library = with_content(root, DUNGEON, setup_of(evening), library)
    for trail, cause in setup_of(evening).faults(library):
        reader.refuse(node.follow(trail), cause)
    reader.finish()
    hosted = EveningInProgress(evening, library)
    for trail, cause in _faults(hosted):
        reader.refuse(node.follow(trail), cause)
    reader.finish()
    return hosted


def _faults(hosted: EveningInProgress) -> Iterator[Fault]:
    book = hosted.book
    if hosted.step not in hosted.steps or not (hosted.present or hosted.step.kind == "names"):
        yield Fault(("step",), _("this evening has no such step"))
    if len(hosted.present) > hosted.most_players:
        yield Fault(("guests",), _("Paper Dungeons is for 1 to {most} players", most=hosted.most_players))
    for round, roll in hosted.evening.rolls.items():
        if len(roll) != len(book.digits) or any(a not in b for a, b in zip(roll, book.digits, strict=True)):
            yield Fault(("rolls", str(round)), _("the dice cannot show this roll"))
    for seat, guest in enumerate(hosted.guests):
        deal = guest.deal
        for key, used, known in (
            ("objective", [guest.objective] if guest.objective else [], list(book.objectives)),
            ("power", [guest.power] if guest.power else [], list(book.powers)),
            ("deal", deal.objectives if deal else [], list(book.objectives)),
            ("deal", deal.powers if deal else [], list(book.powers)),
            ("gems", guest.gems, [room.name for room in book.map.rooms if room.gem]),
            ("missions", guest.missions, hosted.missions),
            ("strengths", guest.strengths, [lair.id for lair in book.lairs]),
            ("counts", guest.counts.levels, list(book.heroes)),
            ("counts", guest.counts.halves, list(book.items)),
        ):
            for id in used:
                if id not in known:
                    yield Fault(("guests", seat, key), unknown(_("word"), id, known))
        if hosted.evening.deals and not (deal and len(deal.objectives) == len(deal.powers) == CARDS_DEALT):
            yield Fault(("guests", seat, "deal"), _("this player's deal is incomplete"))
