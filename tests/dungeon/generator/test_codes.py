import datetime
import random
from itertools import combinations

import pytest

from game.dungeon.generator.codes import (
    SEEDS,
    BadCode,
    Code,
    code_of,
    daily_code,
    fresh_code,
    parse_code,
    seed_code,
)

SIGNS = "0123456789BCDFGHJKMNPQRSTVWXY"
CODE = Code(1, 123_456_789)


def test_codes_and_days_never_change():
    assert [str(seed_code(seed)) for seed in (0, 7, CODE.seed, -1, SEEDS + 7)] == [
        "1000-0001",
        "1000-007Q",
        "160H-YKNF",
        "1YYY-YYY3",
        "1000-007Q",
    ]
    assert str(daily_code(datetime.date(2030, 1, 1))) == "1XY3-QBK0"


def test_a_code_comes_back_from_its_text_and_its_id():
    chance = random.Random(0)
    of_any_size = [chance.randint(-(2**bits), 2**bits) for bits in range(200)]
    for code in map(seed_code, (-1, 0, 1, SEEDS - 1, SEEDS, *of_any_size)):
        assert parse_code(str(code)) == parse_code(code.id) == code_of(code.id) == code


@pytest.mark.parametrize(
    "typed",
    [
        "1000007q",
        " 1000 - 007Q\n",
        "１０００ー００７Ｑ",
        "１０００　００７ｑ",
        "1000–007q",
        "IOOO-oo7Q",
        "l000-007q",
    ],
)
def test_a_code_is_taken_as_people_type_it(typed):
    assert parse_code(typed) == Code(1, 7)


def test_every_wrong_sign_and_every_swap_is_caught():
    right = str(CODE).replace("-", "")
    slips = {right[:at] + sign + right[at + 1 :] for at in range(len(right)) for sign in SIGNS}
    for a, b in combinations(range(len(right)), 2):
        slips.add(right[:a] + right[b] + right[a + 1 : b] + right[a] + right[b + 1 :])
    for slip in slips - {right}:
        with pytest.raises(BadCode, match="slip"):
            parse_code(slip)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "8 letters and digits, not 0"),
        ("1000-007", "not 7"),
        ("1" * 5000, "not 5000"),
        ("1000-00AQ", "'A'"),
        ("1000-007骰", "'骰'"),
        ("0000-0000", "slip"),
        (str(Code(2, 7)), "generator 2, from a newer Ink & Dice"),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(typed, cause):
    with pytest.raises(BadCode, match=cause):
        parse_code(typed)


@pytest.mark.parametrize("key", ["open-gate", "1000-007q", "code-1000007q", "code-1000-007r", Code(2, 7).id])
def test_other_dungeons_have_no_code(key):
    assert code_of(key) is None


def test_each_day_and_each_fresh_code_is_new():
    days = [datetime.date(2030, 1, 1) + datetime.timedelta(n) for n in range(366)]
    assert len(set(map(daily_code, days))) == 366
    assert len({fresh_code() for _ in range(5)}) > 1


@pytest.mark.parametrize("dash", "‐‑‒–—―−ーｰ－﹣⁃─〜\xad\u200b")
@pytest.mark.parametrize("sentence", ["{}", "{}.", "{}。", "「{}」．", " “{}”!\n"])
def test_a_pasted_code_ignores_dashes_and_the_end_of_its_sentence(dash, sentence):
    assert parse_code(sentence.format(str(seed_code(7)).replace("-", dash))) == seed_code(7)
