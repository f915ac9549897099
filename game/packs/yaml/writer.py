"""Writes typed values as YAML that every YAML reader reads the same way."""

import functools
from collections.abc import Iterator

import msgspec
import yaml

from game.packs.yaml.tree import Node

_fields_of = functools.cache(msgspec.structs.fields)


def to_yaml(value: object) -> str:
    return yaml.dump(
        _plain(value),
        Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper),
        allow_unicode=True,
        default_flow_style=None,
        sort_keys=False,
        width=110,
    )


def tree_to_yaml(root: Node) -> str:
    """Write a tree so that it is read again with the very same texts."""
    start, end = (yaml.StreamStartEvent(), yaml.DocumentStartEvent()), yaml.DocumentEndEvent()
    text: str = yaml.emit([*start, *_events(root), end, yaml.StreamEndEvent()], allow_unicode=True, width=110)
    return text


def _events(node: Node) -> Iterator[yaml.Event]:
    inner = node.entries or [part for pair in node.pairs or () for part in pair]
    on_one_line = all(it.text is not None for it in inner)
    if node.pairs is not None:
        yield yaml.MappingStartEvent(None, None, True, flow_style=on_one_line)
    elif node.entries is not None:
        yield yaml.SequenceStartEvent(None, None, True, flow_style=on_one_line)
    else:
        yield yaml.ScalarEvent(
            None, None, (True, True), node.text or "", style='"' if node.text == "" else None
        )
        return
    for it in inner:
        yield from _events(it)
    yield yaml.SequenceEndEvent() if node.pairs is None else yaml.MappingEndEvent()


def _plain(value: object) -> object:
    """Convert to plain data without defaults.

    msgspec recognises a default by identity, which differs between processes, so compare by value here.
    """
    if isinstance(value, msgspec.Struct):
        plain = {}
        for field in _fields_of(type(value)):
            held = getattr(value, field.name)
            default = field.default_factory() if callable(field.default_factory) else field.default
            if held != default or not value.__struct_config__.omit_defaults:
                plain[field.encode_name] = _plain(held)
        return plain
    if isinstance(value, dict):
        return {key: _plain(held) for key, held in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(held) for held in value]
    return value
