"""Reads and writes records. A record holds a set-up and every move, and serves as a save and a replay."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec

from game.games import GAMES, Game
from game.packs.fields import Definition, Id, fold
from game.packs.files import read_tree, unreadable
from game.packs.library import Library, is_record
from game.packs.limits import MOST_BYTES, MOST_ENTRIES
from game.packs.problems import BadFile, quoted, unknown
from game.packs.yaml.reader import Reader, check_format
from game.packs.yaml.tree import Node, parse
from game.packs.yaml.writer import to_yaml
from game.playthrough.decks import deck_faults
from game.playthrough.library import pack_schema
from game.playthrough.playthrough import Help, Playthrough, Verdict
from game.rules.players import BOTS, OWN_BOT
from game.rules.protocol import MoveError
from game.rules.setups import Setup
from game.words import _

RECORD_FORMAT = 1
MOST_MOVES = MOST_ENTRIES
ON_PAPER = "on_paper"  # the key that the file of a game on paper has in place of a set-up and moves

AnyPlaythrough = Playthrough[Any, Any, Any]


_Thousandths = Annotated[int, msgspec.Meta(ge=0, le=2000)]


class _WrittenVerdict(Definition, frozen=True):
    move: int
    cost: _Thousandths
    stake: _Thousandths


class _SharedKeys(Definition, frozen=True):
    """The keys that every game's record has; the rest are its set-up."""

    format: int
    game: Id
    seed: int | None = None
    played: str = ""
    helped: tuple[Help, ...] = ()
    coached: tuple[Annotated[int, msgspec.Meta(ge=1)], ...] = ()
    ordered: tuple[int, ...] = ()
    advancing: tuple[int, ...] = ()
    verdicts: tuple[_WrittenVerdict, ...] = ()
    moves: tuple[str, ...] = ()


class Heading(NamedTuple):
    """What a record says before its moves."""

    kind: Game
    setup: Setup
    seed: int | None
    played: datetime | None  # when its last move was made, in local time


class TooLong(OSError):
    """A game has grown past what a record may hold, so it could not be read again."""


class OnPaper(BadFile):
    """The file holds a game that was played on paper, which only that game's screens can read."""

    def __init__(self, kind: Game, root: Node) -> None:
        cause = _("this game was played on paper, so it has no moves; `inkdice open` shows it")
        super().__init__(root.problem(cause))
        self.kind, self.root = kind, root


def read_heading(path: Path) -> Heading:
    """Read a record only as far as its moves, which is quick. Raises BadFile."""
    try:
        with path.open("rb") as file:
            top = file.read(MOST_BYTES).partition(b"\nmoves:")[0]
    except OSError as error:
        raise BadFile(unreadable(path, error)) from None
    return _read_keys(parse(top, str(path)))[0]


def read_record(path: Path, library: Library) -> AnyPlaythrough:
    """Check a whole record and replay it. Raises BadFile."""
    return replay(read_tree(path), library)


def _read_keys(root: Node) -> tuple[Heading, _SharedKeys]:
    check_format(root, RECORD_FORMAT)
    shared = (*_SharedKeys.__struct_fields__, "content")
    reader = Reader()
    named = root.get("game")
    game = GAMES.get(reader.read(named, Id) if named else "")
    if game is None:
        reader.finish()
        if not is_record(root) and any(map(root.get, pack_schema())):
            raise BadFile(root.problem(_("this is a pack, not a record; name it after --pack")))
        cause = unknown(_("game"), named.text or "", GAMES) if named else _("the key 'game' is missing")
        raise BadFile((named or root).problem(cause))
    if root.get(ON_PAPER):
        raise OnPaper(game, root)
    own = game.setup.__struct_fields__  # type: ignore[attr-defined]
    for key, node in reader.keyed(root, Id):
        if key not in (*shared, *own):
            reader.refuse(node, unknown(_("key"), key, (*shared, *own)))
    reader.finish()
    keys = reader.read(root.without("content", *own), _SharedKeys)
    setup = reader.read(root.without(*shared), game.setup)
    reader.finish()
    try:
        played = datetime.fromisoformat(fold(keys.played)).replace(tzinfo=None) if keys.played else None
    except ValueError:
        cause = _("expected a time such as 2025-03-09 21:40:00, not {text}", text=quoted(keys.played))
        raise BadFile(root.follow(("played",)).problem(cause)) from None
    return Heading(game, setup, keys.seed, played), keys


def with_content(root: Node, game: Game, setup: Setup, library: Library) -> Library:
    """Return the library with the checked content that a file carries laid on top. Raises BadFile."""
    if (block := root.get("content")) and not block.empty:
        library = library.under(block, game.decks)
        problems = library.locate(deck_faults(library, game.decks))
        if problems := problems + library.locate(setup.content_faults(library)):
            raise BadFile(*problems)
    return library


def replay(root: Node, library: Library) -> AnyPlaythrough:
    """Check a parsed record, and make its moves. Raises BadFile."""
    (game, setup, _seed, _played), keys = _read_keys(root)
    reader, library = Reader(), with_content(root, game, setup, library)
    for trail, cause in setup.faults(library):
        reader.refuse(root.follow(trail), cause)
    for seat, player in enumerate(setup.players):
        if player.bot and player.bot not in (*BOTS, OWN_BOT):
            reader.refuse(root.follow(("players", seat, "bot")), unknown(_("bot"), player.bot, BOTS))
    for index, number in enumerate(keys.ordered):
        if not 1 <= number <= len(keys.moves):
            reader.refuse(root.follow(("ordered", index)), _("this record has no move {n}", n=number))
    for index, it in enumerate(keys.verdicts):
        if not 1 <= it.move <= len(keys.moves):
            reader.refuse(root.follow(("verdicts", index)), _("this record has no move {n}", n=it.move))
    for index, number in enumerate(keys.advancing):
        if not 1 <= number <= len(setup.players):
            reader.refuse(root.follow(("advancing", index)), _("this record has no player {n}", n=number))
    reader.finish()

    playthrough: AnyPlaythrough = Playthrough(game, setup, library, keys.seed)
    playthrough.helped, ordered = set(keys.helped), set(keys.ordered)
    playthrough.coached = {number - 1 for number in keys.coached}
    playthrough.advancing = {number - 1 for number in keys.advancing}
    for index, text in enumerate(keys.moves):
        try:
            playthrough.play(playthrough.engine.parse(text), ordered=index + 1 in ordered)
        except MoveError as error:
            cause = _("move {number}, {move}: {why}", number=index + 1, move=quoted(text), why=error)
            raise BadFile(root.follow(("moves", index)).problem(cause)) from None
    for it in keys.verdicts:
        playthrough.give_verdict(it.move - 1, Verdict(it.cost, max(it.cost, it.stake)))
    if stuck := playthrough.engine.why_stuck(playthrough.position):
        raise BadFile(root.follow(("players",)).problem(stuck))
    return playthrough


class RecordWriter:
    """Writes one game's record, again and again: all but the moves is worked out once."""

    def __init__(self, playthrough: AnyPlaythrough) -> None:
        self._playthrough = playthrough
        head: dict[str, object] = {"format": RECORD_FORMAT, "game": playthrough.kind.id}
        if playthrough.seed is not None:
            head["seed"] = playthrough.seed
        self._head = to_yaml(head | msgspec.to_builtins(playthrough.setup))
        self._content = to_yaml({"content": playthrough.setup.content(playthrough.library)})

    def file_content(self, played: datetime | None = None) -> bytes:
        """Return the record as a file holds it. Raises TooLong if no reader would take it."""
        too_long = TooLong(_("This game has grown longer than a save can hold."))
        if len(self._playthrough.steps) > MOST_MOVES:
            raise too_long
        content = self.text(played).encode("utf-8", "replace")
        if len(content) > MOST_BYTES:
            raise too_long
        return content

    def text(self, played: datetime | None = None) -> str:
        # Moves are ids and numbers with spaces between, so they need no quoting.
        moves = "".join(f"\n- {move}" for move in self._playthrough.moves())
        helped = (
            f"helped: [{', '.join(sorted(self._playthrough.helped))}]\n" if self._playthrough.helped else ""
        )
        if coached := sorted(moves + 1 for moves in self._playthrough.coached):
            helped += f"coached: {coached}\n"
        numbers = [number for number, step in enumerate(self._playthrough.steps, 1) if step.ordered]
        ordered = f"ordered: {numbers}\n" if numbers else ""
        seats = [] if self._playthrough.result else sorted(seat + 1 for seat in self._playthrough.advancing)
        advancing = f"advancing: {seats}\n" if seats else ""
        given = "".join(
            f"- {{move: {number}, cost: {step.verdict.cost}, stake: {step.verdict.stake}}}\n"
            for number, step in enumerate(self._playthrough.steps, 1)
            if step.verdict
        )
        verdicts = given and f"verdicts:\n{given}"
        date = f"played: '{played.isoformat(' ', 'seconds')}'\n" if played else ""
        return (
            f"{self._head}{date}{helped}{ordered}{advancing}{verdicts}moves:{moves or ' []'}\n{self._content}"
        )
