"""The help on the editor and on packs."""

from collections.abc import Iterator

from game.drawing.guide_topics import Topic
from game.words import _


def editor() -> Iterator[Topic]:
    yield Topic(
        "map",
        _("Sheets and cards"),
        _(
            "Editor, on the title screen, draws dungeons. A sheet is the printed map. A card adds walls, "
            "shown in gold, and the bosses' lairs. One sheet can serve many cards."
        ),
    )
    yield Topic(
        "wall",
        _("Drawing"),
        _(
            "Take a tool, and click or drag: along the lines for walls and water, across the rooms for the "
            "rest. Right-click a thing, or use the eraser, to take it away. Drag a boss to its lair."
        ),
    )
    yield Topic(
        "key",
        _("Drawing with keys"),
        _(
            "Each tool has a key. Arrows move over the map, Enter stamps, and Delete erases. W, A, S "
            "and D draw on that side of the room. G begins a drag."
        ),
    )
    yield Topic(
        "ui-warning",
        _("Mistakes and counts"),
        _(
            "A red frame is a mistake, which must be mended; a dashed one is only a warning. Each tool "
            "counts what you have drawn, and its green band is what the game's own dungeons have."
        ),
    )
    yield Topic(
        "bot",
        _("Trying and measuring"),
        _(
            "Try it starts a game that is not counted. Measure has the bots play: their trails are wider "
            "where more went, and each room shows the share of games that entered it."
        ),
    )
    yield Topic(
        "pencil",
        _("Drafts and saving"),
        _(
            "Every draft is kept at every stroke, and Your dungeons, at the top, lists them all. Save makes "
            "it a pack. Saving again replaces that pack and keeps a copy, unless it was changed elsewhere."
        ),
    )


def packs() -> Iterator[Topic]:
    yield Topic(
        "book",
        _("Packs"),
        _(
            "A pack is a text file of dungeons, cards, armies or house rules. Your packs, in set-up, lists "
            "yours, opens their folder, and tells what is wrong with any."
        ),
    )
    yield Topic(
        "scroll",
        _("Sharing a dungeon"),
        _(
            "Export makes one file with all that your dungeon needs. To add a friend's pack, drop it on the "
            "window. To change it, start from a copy in the editor."
        ),
    )
