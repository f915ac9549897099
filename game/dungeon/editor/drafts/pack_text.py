"""Writes a draft as the text of an ordinary pack."""

from collections.abc import Mapping

import yaml
from msgspec.structs import replace

from game.dungeon.editor.drafts.draft import Draft
from game.packs.fields import PACK_FORMAT
from game.packs.yaml.writer import to_yaml

_HEADING = "# Drawn in the editor of Ink & Dice. To play it, drop this file on the window.\n"

Sections = Mapping[str, Mapping[str, object]]


def pack_text(draft: Draft, key: str) -> str:
    """Return the pack in which the dungeon, and its sheet unless that is borrowed, has this id."""
    return _text(_sections(_with_capital_gems(_without_outdated_medals(draft)), key))


def pack_definitions(draft: Draft, key: str) -> Sections:
    """Return the definitions that reading `pack_text` would give."""
    return _sections(_without_outdated_medals(draft), key)


def _without_outdated_medals(draft: Draft) -> Draft:
    return (
        replace(draft, card=replace(draft.card, medals=None), twist=None) if draft.medals_outdated else draft
    )


def _sections(draft: Draft, key: str) -> Sections:
    return {
        "sheets": {} if draft.borrowed else {key: draft.sheet},
        "dungeons": {key: draft.card if draft.borrowed else replace(draft.card, sheet=key)},
        "twists": {key: draft.twist} if draft.twist else {},
    }


def _with_capital_gems(draft: Draft) -> Draft:
    """Return the draft with its gems' letters as the sheet prints them. Reading makes them small again."""
    rooms = {name: replace(it, gem=it.gem and _capital(it.gem)) for name, it in draft.sheet.rooms.items()}
    return replace(draft, sheet=replace(draft.sheet, rooms=rooms))


def _capital(gem: str) -> str:
    return gem.upper() if gem.isascii() else gem


def _text(sections: Sections) -> str:
    """Return definitions as YAML, with each room on a line of its own."""
    text = to_yaml({"format": PACK_FORMAT, **{name: held for name, held in sections.items() if held}})
    root = yaml.compose(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    assert root
    for _name, section in root.value[1:]:
        for _id, definition in section.value:
            for key, held in definition.value:
                if key.value in ("rooms", "tunnels", "halls"):
                    for part in [room for _at, room in held.value] if key.value == "rooms" else [held]:
                        part.flow_style = True
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return _HEADING + str(yaml.serialize(root, Dumper=dumper, allow_unicode=True, width=110))
