"""The map, and beside it the dungeon that is chosen on it."""

from functools import cache, partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, INK, PENCIL, SOFT_INK, WINE
from game.dungeon.progress.campaign import Campaign, Stage
from game.dungeon.progress.solo import unfinished_solo
from game.dungeon.rules.rulebook import Rulebook, book_of
from game.dungeon.rules.wording import dungeon_name
from game.dungeon.scenes.campaign import chart
from game.dungeon.scenes.campaign.ending import Ending
from game.dungeon.scenes.medals import ladder, next_up
from game.dungeon.scenes.setting_up import start_solo
from game.dungeon.sheet import symbols
from game.dungeon.sheet.thumbnail import thumbnail
from game.rules.medals import MEDALS, medal_name
from game.scenes.app import App
from game.ui import notes, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.pager import Pager
from game.ui.scene import Scene
from game.words import _, local, ngettext


def show_campaign(app: App, dungeon: str | None = None, ending: bool = False) -> None:
    screen = CampaignScreen(app, dungeon)
    app.window.show(screen)
    if ending:
        screen.show_ending()


class CampaignScreen(Scene):
    def __init__(self, app: App, dungeon: str | None) -> None:
        """Open the map at `dungeon`, or else at the next to be won."""
        self._app, self._chosen = app, dungeon
        self._pager = Pager(chart.ROWS * chart.COLUMNS)
        self._save_in = cache(unfinished_solo)
        app.files.ledger.refresh()
        self.restock()
        if stage := self._stage:
            self._pager.turn_to(self._campaign.stages.index(stage))

    def restock(self) -> None:
        self._campaign = Campaign(self._app.library, self._app.files.ledger.games)
        self._portraits = chart.portraits(self._app.library, self._campaign.stages)
        self._pager.count = len(self._campaign.stages)
        self._books: dict[str, Rulebook] = {}

    def update(self, seconds: float) -> bool:
        games = self._app.files.ledger.games
        if self._app.catch_up() and games is not self._app.files.ledger.games:
            self._campaign = Campaign(self._app.library, self._app.files.ledger.games)
            return True
        return False

    def cancel(self) -> None:
        self._app.show_title()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        self._pager.wheel(turns)

    def show_ending(self) -> None:
        if self._campaign.won:
            self._app.window.push(Ending(self._app, self._campaign, self._portraits))
        else:
            left = sum(not stage.medal for stage in self._campaign.stages)
            text = ngettext(
                "One dungeon still lies between you and the end of the road.",
                "{n} dungeons still lie between you and the end of the road.",
                left,
            )
            self._app.tell(_("Journey's end"), text, "castle")

    @property
    def _stage(self) -> Stage | None:
        campaign = self._campaign
        return campaign.stage(self._chosen) or campaign.next or next(reversed(campaign.stages), None)

    def draw(self, canvas: Canvas) -> None:
        canvas.wood()
        card, sheet = Box.around(canvas.box.centre, 1252, 696).cut_right(400, 12)
        canvas.draw(sheet, widgets.panel, _("Campaign"))
        foot, country = sheet.inset(26, 28).cut_top(44)[1].cut_bottom(42, 4)
        back, foot = foot.inset(8, 0).cut_left(130, 14)
        if stage := self._stage:
            self._draw_country(canvas, country, stage)
            self._draw_stage(canvas, card, stage)
        else:
            text = _(
                "The campaign leads through the dungeons that have medals, and with these packs none has."
            )
            canvas.write(Text(text, country.inset(100), 20, "italic", align="centre"))
        widgets.button(canvas, "back", back, _("Back"), self.cancel, icon="ui-left")
        tally, pages = foot.cut_right(240, 14)
        self._pager.draw(canvas, pages.inset(30, 3))
        for medal, place in zip(MEDALS, tally.columns(len(MEDALS)), strict=True):
            canvas.draw(place, _tally, medal, self._campaign.count(medal))
            canvas.add(Spot(f"medals:{medal}", place, tip=notes.says(medal_name(medal))))

    def _draw_country(self, canvas: Canvas, box: Box, chosen: Stage) -> None:
        campaign, shown = self._campaign, self._pager.shown
        stages, ends = campaign.stages, shown.stop == len(campaign.stages)
        reached = stages.index(campaign.next) if campaign.next else len(stages)
        canvas.draw(box, chart.land, len(shown) + ends, reached - shown.start)
        places = [chart.extent(centre) for centre in chart.centres(box, len(shown) + ends)]
        for at, place in zip(shown, places, strict=False):
            stage = stages[at]
            name = dungeon_name(stage.id, stage.dungeon)
            choose = partial(setattr, self, "_chosen", stage.id)
            hovered = canvas.add(Spot(f"stage:{stage.id}", place, choose, lit=True))
            stop = chart.Stop(name, self._portraits[at], at + 1, stage.open, stage.medal)
            canvas.draw(place, chart.stop, stop, stage is chosen, hovered)
        if ends:
            hovered = canvas.add(Spot("ending", places[-1], self.show_ending, lit=True))
            stop = chart.Stop(_("Journey's end"), "castle", None, campaign.won)
            canvas.draw(places[-1], chart.stop, stop, False, hovered)

    def _draw_stage(self, canvas: Canvas, box: Box, stage: Stage) -> None:
        if stage.id not in self._books:
            self._books[stage.id] = book_of(self._app.library, stage.id)
        canvas.draw(box, widgets.panel, dungeon_name(stage.id, stage.dungeon))
        buttons, rest = box.inset(30, 28).cut_top(46)[1].cut_bottom(50, 8)
        standing, rest = rest.cut_bottom(44, 6)
        medals, about = rest.cut_bottom(50, 12)
        canvas.draw(about, _about, self._books[stage.id])
        canvas.draw(medals, ladder, stage.medals, stage.medal)
        tip = notes.says(
            _("Medals"),
            _("The glory that each takes, alone and with missions. Any medal opens the next dungeon."),
            _("A game with hints, a second try or real dice earns bronze at most, and sets no best."),
        )
        canvas.add(Spot("ladder", medals, tip=tip))
        if stage.open and stage.best is not None:
            lines = _("Best: {n}", n=stage.best), next_up(stage.medals, stage.best)
            canvas.write(Text(" · ".join(filter(None, lines)), standing, 18, "pencil", PENCIL, "centre"))
        else:
            canvas.write(Text(self._advice(stage), standing, 16, "italic", SOFT_INK, "centre", name=True))
        save = self._save_in(stage.id) if stage.open else None
        if save:
            afresh, buttons = buttons.cut_left(buttons.w * 0.44, 8)
            widgets.button(canvas, "afresh", afresh, _("Start afresh"), partial(self._play, stage))
        label, icon = (
            (_("Continue"), "pencil") if save else (_("Enter the dungeon"), "door" if stage.open else "lock")
        )
        play = partial(self._app.open, save) if save else partial(self._play, stage)
        widgets.button(canvas, "play", buttons, label, play, "main", icon=icon, enabled=stage.open)

    def _advice(self, stage: Stage) -> str:
        if not stage.open and (first := self._campaign.next):
            return _("First win a medal in {dungeon}.", dungeon=dungeon_name(first.id, first.dungeon))
        if stage.medal:
            return _("Play unaided for silver and gold.")
        return _("Earn {n} glory here, and the road goes on.", n=stage.medals.bronze)

    def _play(self, stage: Stage) -> None:
        app = self._app
        if not stage.open:
            lines = self._advice(stage), _("Outside the campaign, you can set up a game in any dungeon.")
            app.tell(_("The road is not open yet"), "\n".join(lines), "lock")
        else:
            start_solo(app, stage.id, missions=self._campaign.begun)


def _tally(box: Box, medal: str, count: int) -> Figure:
    art, words = box.cut_left(38)
    return [Picture(f"medal-{medal}", art.centre, 38), Text(f"× {count}", words, 20, "pencil", PENCIL)]


def _about(box: Box, book: Rulebook) -> Figure:
    lower, story = box.cut_bottom(284, 6)
    bosses, plan = lower.cut_right(92, 4)
    figure: Figure = [
        Text(local(book.dungeon.story), story, 19, "italic", align="centre", name=True),
        *thumbnail(plan, book),
    ]
    for lair, place in zip(book.lairs, bosses.inset(0, 3).rows(len(book.lairs), 6), strict=True):
        name, art = place.inset(3).cut_bottom(19)
        figure += [
            Path(paths.rounded(place, 8), CARD, WINE, 1.6),
            Picture(symbols.boss(lair), art.centre, min(art.w, art.h)),
            Text(local(lair.boss.name), name, 14, "bold", INK, "centre", name=True),
        ]
    return figure
