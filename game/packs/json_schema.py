"""Builds a JSON Schema of pack files, for text editors.

A JSON Schema checks each value alone, so it finds fewer faults than `inkdice check`.
"""

from collections.abc import Mapping
from typing import Any

import msgspec

from game.packs.fields import COLOUR_PATTERN, ID_PATTERN, PACK_FORMAT
from game.packs.library import RENAMED_KEYS, Schema

Json = dict[str, Any]

# In an editor's patterns \w matches only ASCII. Capitals are allowed, since the reader folds them.
_PATTERNS = {
    ID_PATTERN: r"^(\w|[^\x00-\x7f])([\w.-]|[^\x00-\x7f]){0,63}$",
    COLOUR_PATTERN: "^#[0-9a-fA-F]{6}$",
}
_MARKS = {
    "replaces": "Take the place of an earlier definition with this id.",
    "renames": "Change only the names and pictures of an earlier definition with this id.",
    "borrowed": "This is a copy from another pack, which may be loaded too.",
}
_ID = {"$ref": "#/$defs/Id"}


def json_schema(schema: Schema) -> Json:
    kinds = [kind for section in schema.values() for kind in _kinds(section)]
    references, definitions = msgspec.json.schema_components(kinds)
    reference = dict(zip(kinds, references, strict=True))
    for kind in kinds:
        _allow_marks(definitions[reference[kind]["$ref"].rpartition("/")[2]])
    sections: Json = {"format": {"const": PACK_FORMAT}}
    for name, section in schema.items():
        sections[name] = {"type": ["object", "null"]} | (
            {"properties": {key: reference[section[key]] for key in section}, "additionalProperties": False}
            if isinstance(section, Mapping)
            else {"propertyNames": _ID, "additionalProperties": reference[section]}
        )
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Ink & Dice pack",
        "type": "object",
        "properties": sections,
        "required": ["format"],
        "additionalProperties": False,
        "$defs": {
            "Id": {"type": ["string", "number"], "pattern": _PATTERNS[ID_PATTERN]},
            **{name: _as_read(definition) for name, definition in definitions.items()},
        },
    }


def _allow_marks(definition: Json) -> None:
    keys = definition["properties"]
    keys |= {mark: {"type": "boolean", "description": about} for mark, about in _MARKS.items()}
    definition["if"] = {"properties": {"renames": {"const": True}}, "required": ["renames"]}
    definition["then"] = {"propertyNames": {"enum": ["renames", *(it for it in RENAMED_KEYS if it in keys)]}}
    definition["else"] = {"required": definition.pop("required", [])}


def _kinds(section: type | Mapping[str, type]) -> list[type]:
    return list(section.values()) if isinstance(section, Mapping) else [section]


def _as_read(shape: Json) -> Json:
    """Adjust a schema where the pack reader is stricter or more lenient than msgspec."""
    shape = dict(shape)
    for key in ("items", "additionalProperties", "propertyNames"):
        if key in shape:
            shape[key] = _as_read(shape[key])
    if "anyOf" in shape:
        shape["anyOf"] = [_as_read(choice) for choice in shape["anyOf"]]
    if "properties" in shape:
        shape["properties"] = {key: _as_read(value) for key, value in shape["properties"].items()}
        shape["additionalProperties"] = False
    if shape.get("pattern") == ID_PATTERN:
        return {key: value for key, value in shape.items() if key not in ("type", "pattern")} | _ID
    if "pattern" in shape:
        shape["pattern"] = _PATTERNS.get(shape["pattern"], shape["pattern"])
    elif shape.get("type") == "string":  # To an editor, a name such as 007 is a number.
        shape["type"] = ["string", "number"]
    return shape
