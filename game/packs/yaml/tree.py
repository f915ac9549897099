"""Parses YAML into a tree of plain texts with their line numbers. It does not guess types."""

import functools
import re
from contextlib import suppress
from typing import Any

import yaml
from msgspec import Struct

from game.packs.fields import fold
from game.packs.limits import MOST_BYTES, MOST_ENTRIES, MOST_NESTING, MOST_NODES
from game.packs.loading_progress import report_step
from game.packs.problems import BadFile, Problem, Trail, quoted
from game.packs.yaml import errors
from game.words import _

# The places where YAML needs a plain space, but a Japanese keyboard or a web page leaves another kind: after
# a list's dash, after a key, and on a line that looks blank.
_ODD_GAP = re.compile(r"(^ *+-|(?<=[\w.-]):|^(?=[ \u3000\xa0]*+$) *+)[\u3000\xa0]+", re.MULTILINE)
# A list with such a gap after every dash is valid YAML, but as one long text.
_ODD_LIST = re.compile(r": *+\n[ \n]*+-[\u3000\xa0]")
# A # that seems meant as part of the text before it, as in "Squad #2" or "Room # 5".
_HASH_IN_TEXT = re.compile(r"[ \t]++#++\S.*| # [0-9].*")
_COLON = re.compile(r"\s*:")
_TEXT_TAG = "tag:yaml.org,2002:str"
_NODES_IN_STEP = 200  # Progress is reported after so many.


class Node(Struct, gc=False):
    """A YAML text, list or mapping. `text`, `entries` and `pairs` are all None if nothing was written.

    A file may have a million nodes and a tree has no cycles, so the garbage collector does not track them.
    """

    file: str
    line: int
    text: str | None = None
    entries: list["Node"] | None = None
    pairs: list[tuple["Node", "Node"]] | None = None
    size: int = 1
    length: int = 0  # the total length of its texts
    depth: int = 0
    # a typing mistake, which is reported in place of any other problem with this node
    typo: Problem | None = None
    typed: str | None = None  # all that was typed, if YAML took part of it for a comment, an anchor or a tag
    merges: bool = False  # whether it is the merge key, <<

    @property
    def empty(self) -> bool:
        return self.text is None and self.entries is None and self.pairs is None

    def problem(self, cause: str) -> Problem:
        return self.typo or Problem(self.file, self.line, cause)

    def get(self, key: str) -> "Node | None":
        return next((value for name, value in self.pairs or () if fold(name.text or "") == key), None)

    def without(self, *keys: str) -> "Node":
        if self.pairs is None:
            return self
        pairs = [pair for pair in self.pairs if fold(pair[0].text or "") not in keys]
        return Node(self.file, self.line, pairs=pairs, typo=self.typo)

    def follow(self, trail: Trail) -> "Node":
        """Return the node at the end of a trail, or the last one on the way that exists."""
        node = self
        for step in trail:
            if isinstance(step, int) and node.entries is not None:
                found = node.entries[step] if step < len(node.entries) else None
            else:
                found = node.get(str(step))
            if found is None:
                break
            node = found
        return node


def parse(source: bytes | str, file: str) -> Node:
    """Parse a YAML file's bytes, or YAML text, into a tree. Raises BadFile."""
    text = decode(source, file) if isinstance(source, bytes) else source
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    try:
        if not _ODD_LIST.search(text):
            with suppress(yaml.MarkedYAMLError):
                return _build(text, file)
        # Replace odd spaces only after a failure, so that the texts of a valid file are not altered.
        text = _ODD_GAP.sub(r"\1 ", text)
        return _build(text, file)
    except yaml.MarkedYAMLError as error:
        line, cause = errors.explain(error, text)
        if "nesting" in (error.problem or ""):  # The parser looks ahead, and has hit its own limit.
            cause = _("nested more than {most} deep", most=MOST_NESTING)
        raise BadFile(Problem(file, line, cause)) from None
    except yaml.YAMLError as error:
        odd = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, odd.start()) + 1 if odd else 1
        cause = _("a control character, {character}", character=quoted(odd[0])) if odd else str(error)
        if odd and odd[0] in "\0\x1b":  # Real text never has these, so the encoding must be wrong.
            cause = _not_unicode()
        raise BadFile(Problem(file, line, cause)) from None


class _Decoder(yaml.reader.Reader):
    """The YAML parser's first stage, which takes UTF-8, and UTF-16 with a byte order mark."""

    def check_printable(self, data: str) -> None:
        """Leave control characters to `parse`, which can name their line."""


def decode(raw: bytes, file: str) -> str:
    """Decode a file's bytes as YAML does. Raises BadFile."""
    try:
        return str(_Decoder(raw).buffer).removesuffix("\0")
    except yaml.reader.ReaderError as error:
        line = raw[: error.position].decode(error.encoding).count("\n") + 1
        raise BadFile(Problem(file, line, _not_unicode())) from None


def _not_unicode() -> str:
    return _("this file is not in UTF-8; open it in a text editor, and save it as UTF-8")


def _build(text: str, file: str) -> Node:
    builder = _Builder(text, file)
    takers = {
        yaml.ScalarEvent: builder.scalar,
        yaml.AliasEvent: builder.alias,
        yaml.SequenceStartEvent: builder.start,
        yaml.MappingStartEvent: builder.start,
        yaml.SequenceEndEvent: builder.end,
        yaml.MappingEndEvent: builder.end,
    }
    parser = getattr(yaml, "CSafeLoader", yaml.SafeLoader)(text)
    # Events are taken one by one, so that a file past a limit is refused before it is all read.
    for event in iter(parser.get_event, None):
        if take := takers.get(type(event)):
            take(event)
    return builder.root or Node(file, 1)


def _merged(pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
    """Return a mapping's pairs with those that << merges in.

    Its own keys win, then the first mapping named.
    """
    own = [pair for pair in pairs if not pair[0].merges]
    taken = {fold(key.text or "") for key, _value in own}
    brought: list[tuple[Node, Node]] = []
    for key, value in (pair for pair in pairs if pair[0].merges):
        for source in value.entries or [value]:
            if source.pairs is None:
                raise BadFile(key.problem(_("the merge key << needs keys and values, as in '<<: *name'")))
            brought += [pair for pair in source.pairs if fold(pair[0].text or "") not in taken]
            taken.update(fold(name.text or "") for name, _value in source.pairs)
    return brought + own


class _Open(Struct):
    """A list or a mapping whose end has not been read yet."""

    node: Node
    children: list[Node]
    most: int  # the most children that it may have
    anchor: str | None
    nodes_before: int
    length_before: int


class _Builder:
    def __init__(self, text: str, file: str) -> None:
        self._text, self.file = text, file
        self.root: Node | None = None
        self._open: list[_Open] = []
        self._anchors: dict[str, Node] = {}
        self._nodes = self._length = self._next_step = 0
        self._aliased = self._merging = False
        self._indent: Problem | None = None  # the first line that is indented with odd spaces
        self._last: Any = None  # the event of the last text

    def scalar(self, event: Any) -> None:
        text, node = event.value, Node(self.file, event.start_mark.line + 1)
        if event.style or text not in ("", "~"):
            node.text, node.length = text, len(text)
        if text.startswith(errors.ODD_SPACES) and self._starts_line(event.start_mark):
            self._indent = self._indent or node.problem(errors.odd_indent())
            node.typo = self._indent
        if text == "<<" and not event.style:
            node.merges = self._merging = True
        if self._open and (parent := self._open[-1]).node.entries is None and len(parent.children) % 2:
            self._check_value(node, event, parent)
        self._last = event
        self._count(node, node)
        self._finish(node, event.anchor)

    def _check_value(self, node: Node, event: Any, mapping: _Open) -> None:
        """Record where YAML has read only part of what was typed as a mapping's value."""
        if event.style:
            return  # A text in quotes is always whole.
        if event.anchor or event.tag not in (None, _TEXT_TAG):
            start, end = event.start_mark, event.end_mark
            node.typed = self._line(start)[start.column : end.column if end.line == start.line else None]
        elif comment := _HASH_IN_TEXT.match(self._line(event.end_mark), event.end_mark.column):
            node.typed = (event.value + comment[0]).strip()
        elif not event.value and len(mapping.children) > 1:
            before, key = mapping.children[-2:]
            key_end = self._last.end_mark
            if key.text and not _COLON.match(self._line(key_end), key_end.column):
                # As in {en: Slow, but sure}, where the words after the comma have become a key.
                if before.empty and before.typo:
                    key.typo = node.typo = before.typo
                elif not (before.pairs or before.entries or errors.typo_in_text(key.text)):
                    key.typo = node.typo = key.problem(errors.after_comma(key.text))

    def alias(self, event: Any) -> None:
        at = Node(self.file, event.start_mark.line + 1)
        if event.anchor not in self._anchors:
            cause = _("the alias *{name} names nothing above it; put a text in quotes", name=event.anchor)
            raise BadFile(at.problem(cause))
        self._aliased = True
        self._anchors[event.anchor].typed = None  # The & was a real anchor, and not part of the text.
        self._count(self._anchors[event.anchor], at)
        self._finish(self._anchors[event.anchor], None)

    def start(self, event: Any) -> None:
        node, most = Node(self.file, event.start_mark.line + 1, depth=1), 2 * MOST_ENTRIES
        children: list[Node] = []
        if isinstance(event, yaml.SequenceStartEvent):
            node.entries, most = children, MOST_ENTRIES
        opened = _Open(node, children, most, event.anchor, self._nodes, self._length)
        self._count(node, node)
        self._open.append(opened)

    def end(self, event: Any) -> None:
        if self._nodes >= self._next_step:
            self._next_step = self._nodes + _NODES_IN_STEP
            report_step(self.file, "parsing", event.end_mark.index, len(self._text))
        ended = self._open.pop()
        node, children = ended.node, ended.children
        node.size, node.length = self._nodes - ended.nodes_before, self._length - ended.length_before
        if node.entries is None:
            node.pairs = list(zip(children[::2], children[1::2], strict=True))
            for key, value in node.pairs:
                if value.text is None and key.line < value.line:  # Report a block at the line of its key.
                    value.line = key.line
            # YAML reads an odd indent as the start of a key, which then lands in the wrong mapping.
            if self._indent and any(key.typo for key, _value in node.pairs):
                for part in (node, *children):
                    part.typo = self._indent
            if self._merging and any(key.merges for key, _value in node.pairs):
                node.pairs = _merged(node.pairs)
        self._finish(node, ended.anchor)

    @functools.cached_property
    def _lines(self) -> list[str]:
        return self._text.splitlines()

    def _line(self, mark: Any) -> str:
        return self._lines[mark.line] if mark.line < len(self._lines) else ""

    def _starts_line(self, mark: Any) -> bool:
        line = self._line(mark)
        return line.startswith(errors.ODD_SPACES, mark.column) and not line[: mark.column].strip(" ")

    def _count(self, added: Node, at: Node) -> None:
        self._nodes += added.size
        self._length += added.length
        if self._aliased and self._nodes > MOST_NODES:
            raise BadFile(at.problem(_("more than {most:,} values, with aliases expanded", most=MOST_NODES)))
        if self._aliased and self._length > MOST_BYTES:
            cause = _("larger than {most} MB, with aliases expanded", most=MOST_BYTES // 2**20)
            raise BadFile(at.problem(cause))
        if added.depth and len(self._open) + added.depth > MOST_NESTING:
            raise BadFile(at.problem(_("nested more than {most} deep", most=MOST_NESTING)))

    def _finish(self, node: Node, anchor: str | None) -> None:
        if anchor:
            self._anchors[anchor] = node
        if self._open:
            parent = self._open[-1]
            parent.children.append(node)
            if node.depth >= parent.node.depth:
                parent.node.depth = node.depth + 1
            if len(parent.children) > parent.most:
                raise BadFile(node.problem(_("one entry too many; the most is {most:,}", most=MOST_ENTRIES)))
        elif self.root is None or self.root.empty:
            self.root = node
        elif not node.empty:
            raise BadFile(node.problem(_("a second YAML document starts here; a file holds one")))
