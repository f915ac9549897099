from functools import partial

import pygame

from game.drawing.box import Box
from game.drawing.figure import Picture
from game.drawing.guide_topics import Topic
from game.drawing.palette import CREAM
from game.drawing.theme import TITLE
from game.rules.players import Player
from game.scenes.game_screens import GameScreens
from game.scenes.play.log_drawer import Entry
from game.scenes.play.screen import PlayScreen
from game.scenes.review.replay import Replay
from game.scenes.setup.screen import SetUp
from game.scenes.setup.seats import Seats
from game.scenes.title.game_card import CardWords, TitleCard
from game.ui.dialogs.dialog import Message
from game.ui.layout import drawing, grow, row
from game.ui.widgets.controls import Button
from game.ui.widgets.labels import Label
from tests.pig.descriptor import PIG
from tests.pig.rules import Setup


class PigCard(TitleCard):
    def words(self):
        return CardWords("Pig", "Roll for as long as you dare.", "1 to 4 players", "Play against a bot.")

    @staticmethod
    def art(box):
        return [Picture("die", box.centre, 160)]


class PigSetUp(SetUp):
    def __init__(self, app, first_game):
        super().__init__(app, PIG, "Pig", Seats(PIG, 1, 4))

    def setup(self, seed):
        return Setup(players=self.seats.players())

    def middle(self):
        return drawing(PigCard.art)


def draw_position(canvas, game, position):
    """Returns a place for buttons."""
    canvas.wood()
    buttons, words = Box.around(canvas.box.centre, 600, 400).cut_bottom(44)
    lines = [*game.engine.summary(position, game.names), f"Pot: {position.pot}"]
    Label("\n".join(lines), TITLE.coloured(CREAM), "centre").draw(canvas, words)
    return buttons


class PigPlayScreen(PlayScreen):
    def played(self, before, steps):
        if result := self.playthrough.result:
            winner = self.playthrough.names[result.winners[0]]
            self.window.push(Message(self.window, "Game over", f"{winner} wins", self.last_answers("Look")))

    def story(self):
        return map(Entry, self.playthrough.moves())

    def topics(self):
        return [Topic("die", "Pig", "Roll to add to the pot, and bank it before a 1.", chapter="Rules")]

    def lesson_slot(self, canvas):
        return Box(20, 60, 340, 300)

    def update(self, seconds):
        changed, lesson = super().update(seconds), self.progress.lesson
        if self.position.rolling:
            return self.play(lesson.due[0] if lesson else self.playthrough.draw())
        return self.let_bot_move() or changed

    def draw(self, canvas):
        game, advice = self.playthrough, self.progress.hints.advice
        moves = game.engine.legal(self.position) if game.is_person(game.turn) else []
        buttons = (
            Button(
                move, move.title(), partial(self.play, move), "main", keys=(pygame.K_r,) * (move == "roll")
            )
            for move in moves
        )
        row(self.help_buttons(), map(grow, buttons)).draw(canvas, draw_position(canvas, game, self.position))
        self.draw_bar(canvas, "Pig", advice.reason if advice else "Roll or bank")


class PigReplay(Replay):
    def __init__(self, app, game, at, advice):
        super().__init__(app, game, at, len(game.steps), advice)

    def draw(self, canvas):
        self.draw_controls(canvas, draw_position(canvas, self.game, self.position), "")


def quick_start(app, first_game):
    app.begin(PIG, Setup(players=(Player(name="You"), Player(name="Bot", bot="normal"))))


SCREENS = GameScreens(
    play=PigPlayScreen,
    replay=PigReplay,
    set_up=PigSetUp,
    quick_start=quick_start,
    learners=lambda: ["You", "Bot"],
    moment=lambda position: f"Lead {max(position.scores)}",
    line_words=lambda engine, position, moves: list(moves),
    score_words=lambda score: f"{score} points",
    picture=lambda named: "die",
)
