"""Gives a pack's definitions new ids and names, so that it can be played beside one that has the same."""

import functools
import itertools
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress

from msgspec import inspect
from msgspec.structs import replace

from game.packs.fields import Name, fold
from game.packs.library import Key, Schema, is_change
from game.packs.problems import BadFile
from game.packs.yaml.reader import Reader
from game.packs.yaml.tree import Node

_shape_of = functools.cache(inspect.type_info)


def renamed(root: Node, schema: Schema, ids: Mapping[Key, str], without: Collection[Key] = ()) -> Node:
    """Return a pack file in which `ids` are changed wherever they are defined or used."""

    def entries(section: str, written: list[tuple[Node, Node]]) -> Iterator[tuple[Node, Node]]:
        kinds = schema[section]
        for label, node in written:
            key = (section, fold(label.text or ""))
            if key not in without:
                kind = kinds.get(key[1], object) if isinstance(kinds, Mapping) else kinds
                yield replace(label, text=ids.get(key, label.text)), _renamed(node, _shape_of(kind), ids.get)

    sections = []
    for label, node in root.pairs or ():
        section = fold(label.text or "")
        known = section in schema and node.pairs
        sections.append(
            (label, replace(node, pairs=list(entries(section, node.pairs or []))) if known else node)
        )
    return replace(root, pairs=sections) if sections else root


def references(key: Key, definition: Node, schema: Schema) -> list[Key]:
    """Return the ids that a definition uses. A change uses the definition that it changes."""
    kinds = schema.get(key[0], object)
    kind = kinds.get(key[1], object) if isinstance(kinds, Mapping) else kinds
    found = [key] if is_change(definition) else []
    if section := getattr(kind, "id_from", None):
        found.append((section, key[1]))
    _renamed(definition, _shape_of(kind), found.append)
    return found


def name_of(definition: Node) -> Name:
    """Return a definition's name, or an empty text if it has none that can be read."""
    name, reader = definition.get("name"), Reader()
    with suppress(BadFile):
        read: Name = reader.read(name, Name) if name else ""
        reader.finish()
        return read
    return ""


def distinct_name(name: Name, others: Iterable[Name]) -> Name:
    """Return the name, with a number after it if one of the others reads the same in any language."""
    taken = {text for other in others for text in _texts(other) if text}
    suffixes = itertools.chain([""], (f" ({number})" for number in itertools.count(2)))
    suffix = next(it for it in suffixes if taken.isdisjoint(text + it for text in _texts(name)))
    if isinstance(name, str):
        return name + suffix
    return {language: text + suffix for language, text in name.items()}


def _texts(name: Name) -> Collection[str]:
    return [name] if isinstance(name, str) else name.values()


def _renamed(node: Node, shape: inspect.Type, new_id: Callable[[Key], str | None]) -> Node:
    """Return a copy of the node with its ids changed.

    An alias lets places share a node, so none is altered.
    """
    match shape:
        case inspect.Metadata(extra={"refers": sections}) if node.text:
            words = zip(
                fold(node.text).split(),
                itertools.chain(sections, itertools.repeat(sections[-1])),
                strict=False,
            )
            return replace(node, text=" ".join(new_id((section, word)) or word for word, section in words))
        case inspect.Metadata():
            return _renamed(node, shape.type, new_id)
        case inspect.UnionType():
            for choice in shape.types:
                node = _renamed(node, choice, new_id)
        case inspect.VarTupleType() if node.entries:
            return replace(node, entries=[_renamed(entry, shape.item_type, new_id) for entry in node.entries])
        case inspect.DictType() if node.pairs:
            keys, values = shape.key_type, shape.value_type
            pairs = [
                (_renamed(key, keys, new_id), _renamed(value, values, new_id)) for key, value in node.pairs
            ]
            return replace(node, pairs=pairs)
        case inspect.StructType() if node.pairs:
            fields = {field.encode_name: field.type for field in shape.fields}
            pairs = [
                (key, _renamed(value, fields.get(fold(key.text or ""), inspect.AnyType()), new_id))
                for key, value in node.pairs
            ]
            return replace(node, pairs=pairs)
    return node
