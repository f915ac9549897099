"""The lessons, played through the window by clicking what each step points at."""

import pygame
import pytest

from game.drawing.theme import BODY
from game.scenes.lessons.starting import offer_lessons
from game.storage import save_listing
from game.storage.settings import load_settings
from game.words.catalogue import choose_language
from tests.helpers import texts
from tools.clicker import lesson_click


def covers(card, box):
    return pygame.FRect(card).colliderect(pygame.FRect(box))


def begin(driver, game):
    driver.click(f"{game}:learn")
    driver.settle()
    return driver.window.scene


@pytest.mark.parametrize(
    ("game", "language"), [("dungeon", "en"), ("dungeon", "ja"), ("tensai", "en"), ("tensai", "ja")]
)
def test_a_lesson_can_be_played_to_its_end(driver, game, language):
    driver.app.preferences.change(language=language, text_size="largest" if language == "ja" else "normal")
    screen = begin(driver, game)
    lesson, seen, onward = screen.progress.lesson, [], set()
    while not driver.has("title"):
        if driver.window.scene is screen:
            assert language in lesson.step.say
            assert all(map(driver.has, lesson.step.show))
            card, meant = driver.spot("lesson").box, filter(driver.has, lesson.step.show + lesson.step.click)
            assert [id for id in meant if covers(card, driver.window.canvas.extent(id))] == []
            seen.append(lesson.at)
            onward |= {driver.spot(id).box for id in driver.lit("lesson:next")}
        lesson_click(driver, lesson)
        assert not screen.refusal
    assert seen == list(range(len(lesson.steps)))
    assert len(onward) == 1 and len(seen) <= 18
    assert driver.app.preferences.settings.lessons_left_at == {game: 0}
    assert not save_listing.unfinished()
    if game == "tensai":
        assert lesson.game.result.winners == (0,)
        driver.click("real")
        assert (driver.window.scene.progress.lesson, driver.window.scene.playthrough.kind.id) == (
            None,
            "tensai",
        )
    else:
        fight = screen.position.party.fights[0]
        assert (fight.strength.total, fight.tier.strength) == (17, 17)
        for spot in ("on", "tray"):
            driver.click(spot)
            driver.settle()
        assert (screen.progress.lesson, screen.position.round, len(save_listing.unfinished())) == (None, 4, 1)
        assert not save_listing.is_own(screen.progress.autosave.name)


def test_a_click_off_the_script_says_what_to_do_and_changes_nothing(driver):
    screen = begin(driver, "dungeon")
    driver.click("hint")
    assert (screen.position.round, screen.refusal) == (0, "For now, click what the lesson points to")
    lesson_click(driver, screen.progress.lesson)
    before = screen.position
    driver.drag("die:3", "potions:")
    driver.click("die:0")
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert screen.position is before
    assert screen.refusal == "For now, click what the lesson points to"
    driver.click("lesson:leave")
    assert driver.has("dungeon:quick")


def test_earlier_cards_can_be_read_again_while_the_game_stays_as_it_is(driver):
    screen = begin(driver, "tensai")
    lesson = screen.progress.lesson
    assert not driver.has("lesson:back")
    for _step in range(4):
        lesson_click(driver, lesson)
    before = screen.position
    for spot, page in (("back", 3), ("back", 2), ("next", 3), ("next", 4), ("back", 3)):
        driver.click(f"lesson:{spot}")
        assert (lesson.page, lesson.at, screen.position) == (page, 4, before)
    driver.click(lesson.step.click[0])
    driver.settle()
    assert (lesson.page, lesson.at) == (5, 5)


def test_the_welcome_s_buttons_have_room_for_their_labels(driver):
    choose_language("ja")
    offer_lessons(driver.app)
    driver.wait()
    for answer in driver.window.scene.answers:
        assert driver.spot(answer.id).box.w > driver.window.canvas.width(answer.label, BODY.size, "bold") + 20


def test_the_lessons_are_offered_once(driver):
    offer_lessons(driver.app)
    driver.wait()
    driver.click("learn:tensai")
    assert driver.window.scene.progress.lesson.game.kind.id == "tensai"
    driver.app.show_title()
    offer_lessons(driver.app)
    assert len(driver.window.scenes) == 1


def test_a_lesson_leads_back_to_a_die_that_is_out_of_sight(driver):
    screen = begin(driver, "tensai")
    while not driver.lit("way:"):
        lesson_click(driver, screen.progress.lesson)
    die = screen.selection.selected
    driver.hover(screen.camera.to_screen(-1.5 * die.x, 60))
    driver.wheel(20)
    assert not driver.lit("way:")
    driver.click("find")
    driver.settle()
    assert driver.lit("way:") == list(screen.progress.lesson.step.click)


def test_a_lesson_leads_back_to_its_own_die_even_while_another_can_be_seen(driver):
    screen = begin(driver, "tensai")
    lesson, camera = screen.progress.lesson, screen.camera
    while "die:a2" not in lesson.step.click:
        lesson_click(driver, lesson)
    other, own = (next(die for die in screen.position.dice if die.id == id) for id in ("a1", "a2"))
    driver.hover(camera.to_screen(other.x, other.y))
    driver.wheel(30)
    camera.centre = other.x + (other.x - own.x) / 2, other.y + (other.y - own.y) / 2
    driver.window.refresh()
    driver.wait()
    assert driver.has("die:a1") and not driver.has("die:a2")
    driver.click("find")
    driver.settle()
    assert driver.lit("die:a2")


def test_a_card_that_is_only_read_asks_for_next(driver):
    screen = begin(driver, "tensai")
    driver.click("hint")
    assert screen.refusal == "First press Next on the card"


@pytest.mark.parametrize("game", ["dungeon", "tensai"])
def test_a_lesson_left_at_any_card_goes_on_from_there(driver, unpainted, game):
    lesson, reached = begin(driver, game).progress.lesson, 0
    for _click in range(2 * len(lesson.steps)):
        if lesson.is_last:
            break
        if driver.has("lesson") and lesson.at > reached:
            reached, moves, resumable = lesson.at, texts(lesson.game), lesson.step.resumable
            driver.click("lesson:leave")
            assert load_settings().value.lessons_left_at == {game: reached}
            lesson = begin(driver, game).progress.lesson
            assert (
                (lesson.at, texts(lesson.game)) == (reached, moves) if resumable else lesson.at == reached - 1
            )
            assert all(map(driver.has, lesson.step.show + lesson.step.click[:1]))
        lesson_click(driver, lesson)
    assert lesson.is_last


def test_a_lesson_can_be_started_afresh_and_a_card_beyond_its_end_is_its_start(driver):
    driver.app.preferences.change(lessons_left_at={"dungeon": 3, "tensai": 99})
    assert begin(driver, "dungeon").position.round == 1
    driver.click("lesson:afresh")
    assert (driver.window.scene.progress.lesson.at, driver.window.scene.position.round) == (0, 0)
    driver.settle()
    driver.click("lesson:leave")
    assert begin(driver, "tensai").progress.lesson.at == 0


def test_a_lesson_dims_all_but_its_subject(driver):
    def brightness():
        canvas = driver.window.canvas
        rects = (canvas.pixels(canvas.extent(id).inset(10)) for id in ("hero:warrior", "potions:"))
        return [sum(pygame.transform.average_color(canvas.surface, rect)[:3]) for rect in rects]

    driver.app.preferences.change(lessons_left_at={"dungeon": 1})
    lesson = begin(driver, "dungeon").progress.lesson
    hero_lit, potions_dim = brightness()
    lesson_click(driver, lesson)
    hero_dim, potions_lit = brightness()
    assert hero_dim < 0.7 * hero_lit and potions_dim < 0.7 * potions_lit
