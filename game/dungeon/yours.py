"""The dungeons of the player's packs, for the Yours screen."""

from functools import partial

from game.drawing.box import Box
from game.dungeon.campaign.screen import is_solo_in
from game.dungeon.descriptor import DUNGEON
from game.dungeon.rules.rulebook import book_of
from game.dungeon.rules.schema import DUNGEONS, TWISTS
from game.dungeon.rules.wording.cards import dungeon_name
from game.dungeon.setup.screen import start_solo
from game.dungeon.sheet.thumbnail import thumbnail
from game.rules.medals import medal_name, thresholds
from game.scenes.app import App
from game.scenes.campaign.game_outcome import progress_of
from game.scenes.yours.offers import Offer, own_ids
from game.storage.statistics.summary import map_of
from game.storage.statistics.totals import best_on
from game.ui.canvas import Canvas
from game.words import _, figure, local


def offers(app: App) -> list[Offer]:
    """Each dungeon is played alone, and with its twist if it has one."""
    library, progress = app.library, progress_of(app, DUNGEON)

    def offer(key: str) -> Offer:
        def draw(canvas: Canvas, box: Box) -> None:
            canvas.draw(box, thumbnail, book_of(library, key))

        card, chapter = library[DUNGEONS][key], progress.chapter(key)
        games = app.files.finished.games
        best = chapter.best if chapter else best_on(games, key, map_of(DUNGEON.id, key, library))
        medals = thresholds(chapter.medals).items() if chapter else ()
        return Offer(
            f"dungeons:{key}",
            dungeon_name(key, card),
            _("No best yet") if best is None else _("Best: {n}", n=best),
            draw,
            partial(start_solo, app, key, twist=key in library[TWISTS]),
            (local(card.story), " · ".join(f"{medal_name(it)} {figure(glory)}" for it, glory in medals)),
            DUNGEON.campaign.prize(chapter.medal)[0] if chapter and chapter.medal else "",
            partial(is_solo_in, key),
        )

    return list(map(offer, own_ids(library, DUNGEONS.name)))
