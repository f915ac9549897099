"""Card texts are built from the cards."""

import pytest

from game.dungeon.rules.wording.cards import effect_text, goal_text


@pytest.mark.parametrize(
    "power, text",
    [
        ("smith", "Start with 2 halves on different items."),
        ("veteran", "Start with 2 levels on different heroes."),
        ("healer", "Start with 2 potions."),
        ("assassin", "Start by defeating any 2 minions."),
        ("alchemist", "Brewing with a die gives 3 potions."),
        ("berserker", "+2 strength against bosses."),
        ("noble", "Gain an item half whenever a hero reaches level 5."),
        ("shaman", "Gain a potion for every 3 minions defeated."),
    ],
)
def test_a_powers_text(stage, power, text):
    book = stage().book
    assert effect_text(book, book.powers[power].effect, at_start=True) == text


def test_no_two_cards_of_a_deck_read_the_same(stage):
    book = stage().book
    for deck in (book.powers, book.items):
        assert len({effect_text(book, card.effect) for card in deck.values()}) == len(deck)
    for deck in (book.missions, book.objectives):
        assert len({goal_text(card.count, 2) for card in deck.values()}) == len(deck)
