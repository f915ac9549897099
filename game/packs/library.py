"""Holds every definition from a stack of packs, by section and id."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar, get_args

from msgspec.structs import replace

from game.packs.fields import PACK_FORMAT, Id, Name
from game.packs.loading_progress import report_step
from game.packs.problems import BadFile, Fault, Problem, quoted, unknown
from game.packs.yaml.reader import MOST_PROBLEMS, Reader, check_format
from game.packs.yaml.tree import Node
from game.words import Language, _

# The type of each section's definitions, or of each of its ids where those are fixed.
Schema = Mapping[str, type | Mapping[str, type]]

Key = tuple[str, str]  # a section, and an id in it
Definitions = dict[Key, Node]  # the definitions as they are written, before they are read

T = TypeVar("T")

# What a definition with `renames: true` may give, and the type of each.
RENAMED_KEYS: dict[str, object] = {"name": Name, "minion": Name, "picture": Id, "minion_picture": Id}
_MARKS = ("replaces", "renames", "borrowed")


@dataclass(frozen=True)
class Section(Generic[T]):
    """A section's name and the type of its definitions. `library[section]` gives the definitions by id."""

    name: str
    kind: type[T]
    ids: tuple[str, ...] = ()  # the only ids allowed, if the section has a fixed set


def schema_of(*sections: Section[Any]) -> Schema:
    return {it.name: dict.fromkeys(it.ids, it.kind) if it.ids else it.kind for it in sections}


def is_record(root: Node) -> bool:
    return bool(root.get("game") or root.get("moves"))


def mark_of(definition: Node, reader: Reader | None = None) -> str | None:
    """Return which of `replaces`, `renames` and `borrowed` a definition has set, if any."""
    reader = reader or Reader()
    marks = [mark for mark in _MARKS if (node := definition.get(mark)) and reader.read(node, bool)]
    if len(marks) > 1:
        reader.refuse(definition, _("'{one}' and '{other}' do not go together", one=marks[0], other=marks[1]))
    return marks[0] if marks else None


def is_change(definition: Node) -> bool:
    """Return whether a definition replaces or renames an earlier one."""
    return mark_of(definition) in ("replaces", "renames")


class _Entry(NamedTuple):
    value: Any  # None if it could not be read
    node: Node
    overruled: tuple[Node, ...] = ()  # the earlier house rules for this id that it replaced
    replacing: bool = False
    original: Any = None  # the value before any pack replaced or renamed it
    borrowed: bool = False  # whether only copies from another pack have defined it


class Library:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._sections: dict[str, dict[str, _Entry]] = {section: {} for section in schema}
        self._readable: dict[str, dict[str, Any]] = {}
        self.by_file: dict[str, Definitions] = {}  # including those that have been replaced since
        self.edition = 0  # goes up with each pack that is added

    def copy(self) -> "Library":
        library = Library(self._schema)
        library._sections = {name: dict(entries) for name, entries in self._sections.items()}
        library.by_file = dict(self.by_file)
        return library

    def narrowed(self, kept: Mapping[str, Collection[str]]) -> "Library":
        """Return a copy in which the given sections keep only the given ids."""
        library = self.copy()
        for name, ids in kept.items():
            library._sections[name] = {key: it for key, it in self._sections[name].items() if key in ids}
        return library

    def __getitem__(self, section: Section[T]) -> dict[str, T]:
        """Return a section's definitions, which must not be changed.

        A section with fixed ids gives only those, since the games share some sections.
        """
        found = self.section(section.name)
        return {key: it for key, it in found.items() if key in section.ids} if section.ids else found

    def section(self, name: str) -> dict[str, Any]:
        """Return a section's readable definitions, in the order written. Do not change the result."""
        if name not in self._readable:
            entries = self._sections[name].items()
            self._readable[name] = {key: entry.value for key, entry in entries if entry.value is not None}
        return self._readable[name]

    def ids(self, section: str) -> Collection[str]:
        """Return a section's ids, including unreadable ones, so that one mistake is not reported twice."""
        return self._sections[section].keys()

    def checking(self, section: Section[T], keys: Collection[str] | None = None) -> Iterator[tuple[str, T]]:
        """Yield a section's readable definitions, or those with these ids, and report each as progress."""
        readable, entries = self[section], self._sections[section.name]
        keys = readable if keys is None else keys
        for done, key in enumerate(keys):
            if key in readable:
                report_step(entries[key].node.file, "checking", done, len(keys), section.name)
                yield key, readable[key]

    def original(self, key: Key) -> Any:
        """Return a definition as it was before any pack replaced or renamed it."""
        return self._sections[key[0]][key[1]].original

    def has(self, key: Key) -> bool:
        return key[1] in self._sections[key[0]]

    def shares(self, other: "Library", key: Key) -> bool:
        """Return whether both libraries hold the very same definition for this key."""
        return self._sections[key[0]].get(key[1]) is other._sections[key[0]].get(key[1])

    def beyond(self, base: "Library") -> list[Key]:
        """Return the keys that have been added or replaced since this library was copied from `base`."""
        keys = ((section, key) for section, entries in self._sections.items() for key in entries)
        return [key for key in keys if not self.shares(base, key)]

    def borrowing(self, other: "Library", keys: Iterable[Key]) -> "Library":
        """Return a copy with the definitions for `keys` taken from `other`."""
        library = self.copy()
        for section, key in keys:
            library._sections[section][key] = other._sections[section][key]
        return library

    def overruled(self, name: Callable[[str], str] = str) -> list[Problem]:
        """Return a problem for each house rule that a later one replaced, naming the one that applies."""
        return [
            lost.problem(
                _(
                    "{id} is replaced again at {file}:{line}, which is read later and wins",
                    id=quoted(key),
                    file=name(entry.node.file),
                    line=entry.node.line,
                )
            )
            for entries in self._sections.values()
            for key, entry in entries.items()
            for lost in entry.overruled
        ]

    def add(self, root: Node) -> list[Problem]:
        """Add a pack file, and return its problems."""
        try:
            check_format(root, PACK_FORMAT)
            if is_record(root):
                return [root.problem(_("this is a record, not a pack; 'inkdice replay' checks records"))]
            return self._take(root, overriding=False)
        except BadFile as bad:
            return list(bad.problems)

    def under(self, block: Node, decks: Collection[str]) -> "Library":
        """Return a copy with a record's `content` block laid on top. Raises BadFile.

        If the block has all the sections in `decks`, they replace the library's instead of adding to them.
        """
        if block.get("format"):
            check_format(block, PACK_FORMAT)
        library = self.copy()
        if all(block.get(section) for section in decks):
            library._sections |= {section: {} for section in decks}
        if problems := library._take(block, overriding=True):
            raise BadFile(*problems)
        return library

    def with_definitions(self, sections: Mapping[str, Mapping[str, object]]) -> "Library":
        """Return a copy with definitions that were made in the program, by section and id, laid on top."""
        library = self.copy()
        for section, definitions in sections.items():
            for key, value in definitions.items():
                library._sections[section][key] = _Entry(value, Node(key, 1), (), False)
        return library

    def locate(self, faults: Iterable[Fault]) -> list[Problem]:
        """Turn faults into problems with a file and line. Each trail must start with a section and an id."""
        problems: list[Problem] = []
        for (section, key, *rest), cause in faults:
            node = self._sections[str(section)][str(key)].node.follow(tuple(rest))
            if len(problems) == MOST_PROBLEMS:
                return [*problems, node.problem(_("too many problems; reading stopped here"))]
            problems.append(node.problem(cause))
        return problems

    def _take(self, root: Node, overriding: bool) -> list[Problem]:
        reader = Reader()
        self._readable, self.edition = {}, self.edition + 1
        written = self.by_file[root.file] = {}
        for section, definitions in reader.keyed(root, Id):
            if section in self._schema:
                for done, (key, node) in enumerate(reader.keyed(definitions, Id)):
                    report_step(root.file, "reading", done, len(definitions.pairs or ()), section)
                    written[section, key] = node
                    self._define(reader, section, key, node, overriding)
            elif section != "format":
                reader.refuse(definitions, unknown(_("section"), section, self._schema))
        return reader.problems

    def _define(self, reader: Reader, section: str, key: str, node: Node, overriding: bool) -> None:
        schema = self._schema[section]
        if isinstance(schema, Mapping):
            if key not in schema:
                reader.refuse(node, unknown(_("key"), key, schema))
                return
            schema = schema[key]
        mark, entries = mark_of(node, reader), self._sections[section]
        earlier, keys = entries.get(key), node.without(*_MARKS)
        if mark == "renames":
            if not earlier:
                cause = unknown(_("id"), key, self.ids(section))
                reader.refuse(node, _("there is nothing to rename: {cause}", cause=cause))
            elif earlier.value is not None:
                entries[key] = earlier._replace(value=_with_new_names(earlier.value, keys, reader))
            return
        value, replacing, borrowed = reader.read(keys, schema), mark == "replaces", mark == "borrowed"
        if replacing and not earlier and not overriding:
            # Otherwise a misspelt house rule would silently become one more card.
            cause = unknown(_("id"), key, self.ids(section))
            reader.refuse(node, _("there is nothing to replace: {cause}", cause=cause))
        elif not earlier:
            entries[key] = _Entry(value, node, (), replacing, value, borrowed)
        elif replacing or overriding:
            overruled = (*earlier.overruled, earlier.node) if earlier.replacing else ()
            entries[key] = earlier._replace(value=value, node=node, overruled=overruled, replacing=replacing)
        elif (borrowed or earlier.borrowed) and value == earlier.original:
            entries[key] = earlier._replace(borrowed=borrowed and earlier.borrowed)
        else:
            cause = _(
                "{id} is already defined at {file}:{line}; add 'replaces: true' to replace it",
                id=quoted(key),
                file=earlier.node.file,
                line=earlier.node.line,
            )
            if keys.pairs and not keys.without(*RENAMED_KEYS).pairs:
                cause = _("{cause}, or 'renames: true' to change only its name", cause=cause)
            reader.refuse(node, cause)


def _with_new_names(value: Any, written: Node, reader: Reader) -> Any:
    """Return a definition with the written names and pictures. A language left out keeps its name."""
    known = [key for key in RENAMED_KEYS if key in value.__struct_fields__]
    for key, node in reader.keyed(written, Id):
        if key not in known:
            cause = unknown(_("key"), key, known)
            reader.refuse(node, _("'renames' changes only names and pictures: {cause}", cause=cause))
        elif new := reader.read(node, RENAMED_KEYS[key]):
            if isinstance(new, dict) and (old := getattr(value, key)):
                new = (dict.fromkeys(get_args(Language), old) if isinstance(old, str) else old) | new
            value = replace(value, **{key: new})
    return value
