"""Writes typed values as YAML that every YAML reader reads the same way."""

import functools

import msgspec
import yaml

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
