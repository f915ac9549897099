"""Every tour, by name. The tests check that all their texts fit."""

from tools.screenshots import (
    campaigns,
    daily,
    dungeon,
    editor,
    error_screens,
    packs,
    progress,
    puzzles,
    shared,
    tensai,
)

TOURS = {
    "front": shared.front,
    "dungeon": dungeon.dungeon,
    "moments": dungeon.big_moments,
    "dungeon-lesson": dungeon.dungeon_lesson,
    "tensai": tensai.tensai,
    "tensai-lesson": tensai.tensai_lesson,
    "puzzles": puzzles.puzzles,
    "coach": shared.coach,
    "rules": shared.rules,
    "decks": dungeon.decks,
    "packs": packs.packs,
    "paper": dungeon.paper,
    "history": progress.history,
    "daily": daily.daily,
    "comparison": daily.comparison,
    "cabinet": progress.cabinet,
    "campaign": progress.campaign,
    "twist": campaigns.twist,
    "scenarios": campaigns.scenarios,
    "generated": progress.generated,
    "editor": editor.editor,
    "trouble": error_screens.trouble,
}
