"""Japanese broken into lines, drawn, and typed."""

import itertools
import re

import pygame
import pytest

from game.drawing.box import Box
from game.drawing.figure import Text
from game.ui.text.fonts import width_of
from game.ui.text.typesetting import break_lines, fit, write
from game.words.catalogue import choose_language
from tools.making import translations

pytestmark = pytest.mark.usefixtures("driver")


def test_lines_end_between_phrases():
    lines = break_lines("英雄がレベル5になるたび、ポーション12個を得ます。", "text", 16, 170)
    assert lines == ["英雄がレベル5に", "なるたび、", "ポーション12個を", "得ます。"]
    assert not any(
        line.endswith("転が") for line in break_lines("2個目の駒を転がして、1を出します。", "text", 16, 130)
    )


@pytest.mark.parametrize(("width", "tight"), [(70, False), (150, False), (110, True)])
def test_no_line_of_any_message_starts_or_ends_wrongly(width, tight):
    for text in translations.translations(translations.read("ja")).values():
        if "\n" in text or "{" in text or "%" in text or "'" in text or "-" in text:
            continue
        lines = break_lines(text, "text", 12, width, tight)
        assert "".join("".join(lines).split()) == "".join(text.split())
        assert all(width_of(line, "text", 12) <= width for line in lines)
        for above, below in itertools.pairwise(lines):
            assert above[-1] not in "「（" and below[0] not in "。、」）：？！ーっゃゅょァィェォッャュョ", (
                lines
            )


@pytest.mark.parametrize("tight", [False, True])
@pytest.mark.parametrize("word", ["ぬいぐるみ", "分数賽子", "日替わり", "下書き", "3か所", "切り替え"])
def test_a_word_that_fits_on_a_line_is_not_broken(word, tight):
    for width in range(84, 180, 12):
        lines = break_lines(f"これは大きな{word}の話です。", "text", 12, width, tight)
        assert any(word[:-1] in line for line in lines), lines


def test_no_number_is_counted_with_tsu_which_suits_only_one_to_nine():
    assert not [
        it for it in translations.translations(translations.read("ja")).values() if re.search("}つ", it)
    ]


def test_a_label_shrinks_rather_than_part_its_word():
    assert fit(Text("ヒント", Box(0, 0, 44, 44), 17), 1).lines == ["ヒント"]


def test_phrases_are_parted_rather_than_cut_short():
    setting = fit(Text("ポーションをマジックアイテムに", Box(0, 0, 100, 30), 12), 1)
    assert setting.whole and len(setting.lines) == 2
    setting = fit(Text("今はマジックアイテムを作れます", Box(0, 0, 112, 30), 12), 1)
    assert setting.whole and setting.lines[0].startswith("今はマジック")


def test_bold_japanese_has_more_ink():
    def ink(font):
        image = pygame.Surface((80, 30), pygame.SRCALPHA)
        write(image, Text("髑髏の罠", Box(0, 0, 80, 30), 14, font), 1, (0, 0))
        return pygame.transform.average_color(image)[3]

    assert 1.2 < ink("bold") / ink("text") < 1.8


def test_names_are_composed_and_pasted_in_japanese(driver, monkeypatch):
    choose_language("ja")
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "山田　太郎\r\n")
    driver.click("dungeon:set-up")
    driver.click("name:0")
    for composing in ("あ", "あき", "あきこ", "秋子"):
        driver.post(pygame.TEXTEDITING, text=composing, start=len(composing), length=0)
    driver.key(pygame.K_BACKSPACE)  # This belongs to the input method.
    driver.type("秋子")
    driver.click("add")
    driver.key(pygame.K_v, pygame.KMOD_CTRL)
    driver.click("add")
    driver.click("start")
    assert driver.window.scene.playthrough.names == ["秋子", "山田　太郎", "プレイヤー3"]
