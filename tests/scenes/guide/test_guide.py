"""The rules reference, worked by mouse and keys."""

import pygame
import pytest

from game.drawing.guide_topics import Topic
from game.playthrough.library import load_library
from game.scenes.guide.pages import search
from game.scenes.guide.screen import Guide
from game.words import local
from tests.helpers import PROVING, ROOT, new_dungeon, new_tensai
from tests.scenes.staging import sit

ARMY = ["d2", "d4", "d6 doubled", "d6 brass", "d6 fraction", "d10", "d20"]


def open_rules(driver):
    driver.click("rules")
    return driver.window.scene


@pytest.fixture
def guide(driver):
    sit(driver, "")
    return open_rules(driver)


def read_on(driver, guide):
    seen = list(guide.shown)
    while driver.lit("page:next"):
        driver.click("page:next")
        assert not driver.has("scroll")
        seen += guide.shown
    return seen


def look_for(driver, text):
    driver.click("search")
    driver.type(text)


def test_turning_the_pages_shows_every_dungeon_topic_and_card(driver, guide):
    assert guide.shown[0].chapter == "Overview"
    assert read_on(driver, guide) == guide.topics
    book = driver.window.scenes[0].book
    cards = [lair.boss for lair in book.lairs]
    cards += [
        card for deck in (book.items, book.missions, book.objectives, book.powers) for card in deck.values()
    ]
    assert {local(card.name) for card in cards} <= {topic.title for topic in guide.topics}


@pytest.mark.parametrize(
    ("options", "says"), [({}, "3 + 2 is over 3"), ({"margin": "roll", "beat_limit": 0}, "3 + 1 is over 3")]
)
def test_turning_the_pages_shows_every_tensai_topic(driver, library, options, says):
    driver.app.play(new_tensai(library, [ARMY, ARMY], **options))
    driver.settle()
    guide = open_rules(driver)
    assert read_on(driver, guide) == guide.topics
    assert sum(topic.chapter == "Dice in this game" for topic in guide.topics) == len(ARMY)
    assert any(says in topic.text for topic in guide.topics)


def test_the_index_wheel_and_keys_turn_pages(driver, guide):
    driver.key(pygame.K_PAGEUP)
    assert (guide.chapter, guide.page) == (0, 0)
    driver.click("chapter:9")
    driver.wheel(1)
    assert guide.shown[-1] == [topic for topic in guide.topics if topic.chapter == "Objectives"][-1]
    driver.key(pygame.K_PAGEDOWN)
    assert (guide.chapter, guide.page) == (9, 0)


@pytest.mark.parametrize("query", ["tunnel", "TUNNEL", "ｔｕｎｎｅｌ", "water  tunnel"])
def test_search_ignores_case_and_width(driver, guide, query):
    look_for(driver, query)
    assert [topic.title for topic in guide.shown] == ["Walls, water and tunnels"]


def test_a_search_that_misses_can_be_cleared(driver, guide):
    look_for(driver, "zeppelin")
    assert not guide.shown
    assert not driver.lit("page:")
    driver.click("search:clear")
    assert guide.shown[0].title == "The aim"


def test_escape_leaves_the_field_and_then_the_book(driver, guide):
    look_for(driver, "gem")
    assert guide.typing
    driver.key(pygame.K_ESCAPE)
    assert driver.window.scene is guide
    assert not guide.typing
    driver.key(pygame.K_ESCAPE)
    assert driver.window.scene is not guide


def test_closing_ends_the_typing(driver, guide):
    look_for(driver, "gem")
    driver.click("close")
    assert driver.window.scene is not guide
    assert not guide.typing


def test_longer_texts_take_more_pages(driver, guide):
    longer = [t._replace(text=t.text + " " + t.text[: len(t.text) // 3]) for t in guide.topics[:24]]
    longer.append(Topic("die", "Long", "word " * 150, chapter="Last"))
    driver.window.push(Guide(driver.window, "Rules", longer))
    driver.wait()
    assert read_on(driver, driver.window.scene) == longer


def test_at_the_largest_text_every_topic_is_still_on_a_page_that_does_not_scroll(unpainted, driver):
    driver.app.preferences.change(text_size="largest")
    sit(driver, "")
    guide = open_rules(driver)
    assert read_on(driver, guide) == guide.topics


def test_a_topic_that_is_taller_than_the_page_scrolls(driver):
    driver.window.push(Guide(driver.window, "Rules", [Topic("die", "Long", "word " * 600, chapter="Only")]))
    driver.wait()
    driver.key(pygame.K_PAGEDOWN)
    assert driver.spot("scroll").viewport.offset > 0


def test_a_pack_changes_the_numbers(driver, write):
    shipped = (ROOT / "content/dungeon/rules.yaml").read_text("utf-8").split("\ndice:")[0]
    pack = write(shipped.replace("trap_damage: 1", "trap_damage: 7\n    replaces: true"))
    driver.app.play(new_dungeon(load_library([PROVING, pack])))
    driver.settle()
    guide = open_rules(driver)
    look_for(driver, "trap deals")
    assert "A trap deals 7 damage" in guide.shown[0].text


def test_a_search_falls_back_on_the_topics_with_most_of_its_words(driver):
    driver.click("dungeon:quick")
    topics = driver.window.scene.topics()
    assert search(topics, "tunnels xyzzy") == search(topics, "tunnel") != []
    assert search(topics, "xyzzy") == []
    assert search(topics, " ") == topics
