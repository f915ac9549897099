"""The Japanese catalogue against the code, the content and the fonts."""

import functools
import json
import sys
from typing import get_args

import pytest
import yaml
from babel.messages.mofile import read_mo
from fontTools.ttLib import TTFont

from game.drawing.figure import Font
from game.folders import CONTENT
from game.ui.text.fonts import face_for, font_file
from game.words import _, join_sentences, listed, ngettext, pgettext
from game.words.catalogue import choose_language
from tools.making import translations
from tools.making.translations import english, key, translation

REMEDY = "run python -m tools.making.translations"


@pytest.fixture(scope="module")
def catalogue():
    return translations.read("ja")


@pytest.fixture(scope="module")
def messages(catalogue):
    return [message for message in catalogue if message.id]


def texts_in(value, under=None):
    """Each text for players in a content file, by language."""
    if isinstance(value, dict) and "en" in value:
        yield value
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield from texts_in(inner, name)
    elif isinstance(value, list):
        for inner in value:
            yield from texts_in(inner)
    elif under in ("name", "story", "about"):
        yield {"en": value}


@pytest.fixture(scope="module")
def content():
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return [
        text for path in CONTENT.rglob("*.yaml") for text in texts_in(yaml.load(path.read_bytes(), loader))
    ]


def test_no_message_is_missing_or_unused(catalogue, messages):
    used = {(message.context, message.id) for message in translations.extract("ja", {}) if message.id}
    assert used ^ {(message.context, message.id) for message in messages} == set(), REMEDY
    assert not catalogue.obsolete


def test_every_message_is_translated_with_the_same_fields(messages):
    assert [key(message) for message in messages if message.fuzzy or not translation(message)] == [], REMEDY
    assert [key(message) for message in messages if not translations.fields_match(message)] == []


def test_the_compiled_catalogue_is_up_to_date(messages):
    with translations.source_path("ja").with_suffix(".mo").open("rb") as file:
        compiled = read_mo(file)
    for message in compiled:
        if isinstance(message.context, bytes):  # as older releases of Babel leave it
            message.context = message.context.decode()
    assert translations.translations(compiled) == {
        key(m): translation(m) for m in messages if translation(m)
    }, REMEDY


def test_every_text_in_the_content_has_japanese(content):
    assert len(content) > 80
    assert [text for text in content if not text.get("ja")] == []


def test_every_character_has_a_glyph_in_every_font(messages, content):
    @functools.cache
    def glyphs(path):
        with TTFont(path, lazy=True) as font:
            return font.getBestCmap()

    texts = [text for message in messages for text in (*english(message), translation(message))]
    texts += [text for languages in content for text in languages.values()]
    lacking = [
        (character, font)
        for character in set("".join(texts)) - {"\n"}
        for font in get_args(Font)
        if ord(character) not in glyphs(font_file(face_for(character, font)))
    ]
    assert lacking == []


def test_lists_sentences_plurals_and_contexts_follow_the_language():
    def said():
        return (
            listed("AB"),
            listed("ABC"),
            join_sentences(["A", "B"]),
            ngettext("boots", "{n} boots", 2),
            pgettext("face", "boots"),
        )

    assert said() == ("A and B", "A, B and C", "A B", "2 boots", "boots")
    choose_language("ja")
    assert said() == ("AとB", "A、B、C", "AB", "ブーツ2個", "ブーツ")
    assert _("Not in the catalogue: {n}", n=1) == "Not in the catalogue: 1"


@pytest.fixture
def tool(tmp_path, monkeypatch, capsys):
    """Runs the tool on a program and a catalogue of the test's own."""
    monkeypatch.setattr(translations, "LOCALE", tmp_path / "locale")
    monkeypatch.setattr(translations, "CODE", tmp_path)

    def run(code, fill):
        (tmp_path / "code.py").write_text(code)
        (tmp_path / "fill.json").write_text(json.dumps(fill))
        monkeypatch.setattr(sys, "argv", ["translations", "--fill", str(tmp_path / "fill.json")])
        translations.main()
        return list(json.loads(capsys.readouterr().out))

    return run


def test_the_tool_adds_fills_and_drops_messages(tool):
    assert tool('_("One"); _("Two"); pgettext("card", "One")', {"One": "一"}) == ["Two", "card|One"]
    assert tool('_("One"); ngettext("a die", "{n} dice", n)', {"a die": "{n}個"}) == []
    assert translations.translations(translations.read("ja")) == {"One": "一", "a die": "{n}個"}


@pytest.mark.parametrize("wrong", ["{m}回", "回", "{n回", 3])
def test_the_tool_refuses_a_bad_translation_and_keeps_the_good_one(tool, wrong):
    tool('_("Beat {n}")', {"Beat {n}": "第{n}回"})
    with pytest.raises(SystemExit, match=r"fields differ|expected"):
        tool('_("Beat {n}")', {"Beat {n}": wrong})
    assert translations.translations(translations.read("ja")) == {"Beat {n}": "第{n}回"}
    assert tool('_("Beat {n}")', {}) == []
