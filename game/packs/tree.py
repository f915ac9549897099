"""YAML text to a tree of plain texts that remember their lines. Nothing is guessed about types."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import yaml

from game.packs.fields import fold
from game.packs.problems import BadFile, Problem, Trail, quoted
from game.words import _

MOST_BYTES = 4 * 2**20
MOST_NESTING = 32
MOST_ENTRIES = 50_000  # in one list or mapping
MOST_NODES = 200_000  # in a file with aliases; any other is held by its size

# Where YAML wants a plain space, and a Japanese keyboard or a web page leaves another:
# after a list's dash, after a key, and on a line that looks blank.
_ODD_GAP = re.compile(r"(^ *+-|(?<=[\w.-]):|^(?=[ \u3000\xa0]*+$) *+)[\u3000\xa0]+", re.MULTILINE)
# A list with such a gap after every dash is valid YAML, but as one long text.
_ODD_LIST = re.compile(r": *+\n[ \n]*+-[\u3000\xa0]")
# A full-width colon after a key, or such a dash before an entry.
_WIDE_SIGN = re.compile(r"^ *+(?:- )?[\w.-]*+(：|(?<![\w.-])－)", re.MULTILINE)


@dataclass(slots=True)
class Node:
    """A text, a list or a mapping; all three are None where nothing was written."""

    file: str
    line: int
    text: str | None = None
    entries: list["Node"] | None = None
    pairs: list[tuple["Node", "Node"]] | None = None
    size: int = 1
    length: int = 0  # of all its texts
    depth: int = 0

    @property
    def empty(self) -> bool:
        return self.text is None and self.entries is None and self.pairs is None

    def problem(self, cause: str) -> Problem:
        return Problem(self.file, self.line, cause)

    def get(self, key: str) -> "Node | None":
        return next((value for name, value in self.pairs or () if fold(name.text or "") == key), None)

    def without(self, *keys: str) -> "Node":
        if self.pairs is None:
            return self
        return Node(self.file, self.line, pairs=[p for p in self.pairs if fold(p[0].text or "") not in keys])

    def follow(self, trail: Trail) -> "Node":
        """The node at the end of a trail, or the last one on the way that was written."""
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


def parse(text: str, file: str) -> Node:
    """Parse YAML text into a tree. Raises BadFile."""
    try:
        if not _ODD_LIST.search(text):
            with suppress(yaml.MarkedYAMLError):
                return _build(text, file)
        # Only now, so that the texts of a sound file are not altered.
        text = _ODD_GAP.sub(r"\1 ", text)
        return _build(text, file)
    except yaml.MarkedYAMLError as error:
        raise BadFile(_syntax_problem(error, text, file)) from None
    except yaml.YAMLError as error:
        odd = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, odd.start()) + 1 if odd else 1
        cause = _("a control character, {character}", character=quoted(odd[0])) if odd else str(error)
        raise BadFile(Problem(file, line, cause)) from None


def _build(text: str, file: str) -> Node:
    builder = _Builder(file)
    # Events are taken one by one, so that a file past a limit is refused before it is all read.
    for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        builder.take(event)
    return builder.root or Node(file, 1)


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, file: str) -> Problem:
    lines = text.split("\n")
    unclosed = "flow" in (error.context or "") or "quoted" in (error.context or "")
    mark = error.context_mark if unclosed else error.problem_mark
    line = min(mark.line + 1 if mark else 1, len(lines))
    written = lines[line - 1]
    indent = written[: len(written) - len(written.lstrip())]
    if indent.strip(" "):
        return Problem(file, line, _("indent with plain spaces, not tabs or full-width spaces"))
    if written.lstrip().startswith("```"):
        return Problem(file, line, _("remove the ``` lines around the text"))
    if wide := _WIDE_SIGN.search("\n".join(lines[max(0, line - 2) : line])):
        line -= wide.string.count("\n", wide.start())
        sign = quoted(wide[1])
        return Problem(file, line, _("type {sign} as a plain {plain}", sign=sign, plain=fold(sign)))
    detail = ", ".join(part for part in (error.context, error.problem) if part)
    return Problem(file, line, _("not valid YAML: {detail}", detail=detail))


class _Builder:
    def __init__(self, file: str) -> None:
        self.file = file
        self.root: Node | None = None
        self._open: list[tuple[Node, list[Node], str | None]] = []
        self._anchors: dict[str, Node] = {}
        self._nodes = self._length = 0
        self._aliased = False

    def take(self, event: Any) -> None:
        node = Node(self.file, event.start_mark.line + 1)
        if isinstance(event, yaml.ScalarEvent):
            if event.style or event.value not in ("", "~"):
                node.text, node.length = event.value, len(event.value)
            self._count(node, node)
            self._finish(node, event.anchor)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise BadFile(node.problem(_("the alias *{name} names nothing above it", name=event.anchor)))
            self._aliased = True
            self._count(self._anchors[event.anchor], node)
            self._finish(self._anchors[event.anchor], None)
        elif isinstance(event, yaml.CollectionStartEvent):
            node.depth = 1
            node.entries = [] if isinstance(event, yaml.SequenceStartEvent) else None
            self._count(node, node)
            self._open.append((node, [], event.anchor))
        elif isinstance(event, yaml.CollectionEndEvent):
            node, children, anchor = self._open.pop()
            node.size += sum(child.size for child in children)
            node.length = sum(child.length for child in children)
            node.depth += max((child.depth for child in children), default=0)
            if isinstance(event, yaml.SequenceEndEvent):
                node.entries = children
            else:
                node.pairs = list(zip(children[::2], children[1::2], strict=True))
                for key, value in node.pairs:
                    if value.text is None:  # A block is best found by the line of its key.
                        value.line = min(value.line, key.line)
            self._finish(node, anchor)

    def _count(self, added: Node, at: Node) -> None:
        self._nodes += added.size
        self._length += added.length
        if self._aliased and self._nodes > MOST_NODES:
            raise BadFile(at.problem(_("more than {most:,} values, with aliases expanded", most=MOST_NODES)))
        if self._aliased and self._length > MOST_BYTES:
            cause = _("larger than {most} MB, with aliases expanded", most=MOST_BYTES // 2**20)
            raise BadFile(at.problem(cause))
        if len(self._open) + added.depth > MOST_NESTING:
            raise BadFile(at.problem(_("nested more than {most} deep", most=MOST_NESTING)))

    def _finish(self, node: Node, anchor: str | None) -> None:
        if anchor:
            self._anchors[anchor] = node
        if self._open:
            parent, children, _anchor = self._open[-1]
            children.append(node)
            if len(children) > MOST_ENTRIES * (2 if parent.entries is None else 1):
                raise BadFile(node.problem(_("one entry too many; the most is {most:,}", most=MOST_ENTRIES)))
        elif self.root is None or self.root.empty:
            self.root = node
        elif not node.empty:
            raise BadFile(node.problem(_("a second YAML document starts here; a file holds one")))
