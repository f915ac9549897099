"""Chooses one event at random, and sends it."""

import pygame

from game.drawing.box import Point
from game.dungeon.generator.codes import seed_code
from tools.trials.monkey import files
from tools.trials.monkey.monkey import Monkey

_MOVING = ("tab", "tab", "return", "return", "space", "up", "down", "left", "right", "escape")
_OTHERS = (
    *("backspace", "delete", "home", "end", "page up", "page down", "enter", "f1", "f2", "f11", "f5"),
    *("[1]", "[7]", "[+]", "[-]", "left shift"),
    *"0123456789adfghlnsvwxyz+-=;/",
    *"gghn",
)
_SHORTCUTS = "zzzyfav"
_MODIFIERS = (pygame.KMOD_SHIFT, pygame.KMOD_CTRL, pygame.KMOD_META, pygame.KMOD_ALT, pygame.KMOD_CAPS)
_TEXTS = (
    *(
        "Aki",
        "a",
        "gem",
        " ",
        "",
        "秋子",
        "\u3000",
        "宝石",
        "ｱｲ１２",
        '<b>&"',
        "../x",
        "{n}",
        "%s",
        "- a: [",
        "#",
    ),
    *("null", "1e3", "(", "\\", "🎲", "e\u0301", "\u202eabc", "مرحبا", "İß", "\t\n", "W" * 30, "語" * 30),
    str(seed_code(5)),
)
_SIZES = ((1280, 720), (1280, 720), (1366, 768), (1280, 960), (1280, 1024), (1680, 720), (1920, 1080))
_HUGE = ((2560, 1080), (3440, 1440), (3840, 2160))
_WINDOW_EVENTS = (pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)


def send_random_event(monkey: Monkey) -> None:
    weights = _TYPING if monkey.window.canvas.typed_in else _USUAL
    monkey.chance.choices(list(weights), list(weights.values()))[0](monkey)


def _point(monkey: Monkey) -> Point:
    """Choose a point on a spot, lit or not, or anywhere at all, even outside the window."""
    chance, canvas = monkey.chance, monkey.window.canvas
    spots = chance.choice((monkey.lit(), monkey.lit(), canvas.spots, []))
    box = chance.choice(spots).box if spots else canvas.box.inset(-20)
    x, y = box.at(chance.random(), chance.random())
    return round(x), round(y)


def _explore(monkey: Monkey) -> None:
    """Click a lit spot, preferring the kinds that have been clicked least."""
    kinds: dict[tuple[str, str], list[str]] = {}
    for spot in monkey.lit():
        kinds.setdefault((monkey.screen, spot.id.partition(":")[0]), []).append(spot.id)
    kind = monkey.chance.choices(list(kinds), [1 / (1 + monkey.tried[kind]) for kind in kinds])[0]
    monkey.tried[kind] += 1
    monkey.click(monkey.chance.choice(kinds[kind]))


def _click(monkey: Monkey) -> None:
    button, times = monkey.chance.choice(((1, 1), (1, 1), (1, 1), (1, 2), (1, 2), (1, 3), (3, 1), (2, 1)))
    monkey.do(monkey.driver.click, _point(monkey), button, times)


def _hover(monkey: Monkey) -> None:
    monkey.do(monkey.driver.hover, _point(monkey))


def _hover_for_tooltip(monkey: Monkey) -> None:
    _hover(monkey)
    monkey.pause(0.5)  # long enough for a tooltip


def _burst(monkey: Monkey) -> None:
    """Send several events with no frame drawn between them."""
    with monkey.at_once():
        senders = (_click, _click, _hover, _hover, _drag, _key, _key, _shortcut, _wheel, _type)
        for _event in range(monkey.chance.randint(2, 14)):
            monkey.chance.choice(senders)(monkey)


def _drag(monkey: Monkey) -> None:
    """Drag something, in one frame (a flick) or in three."""
    loose = [spot for spot in monkey.window.canvas.spots if spot.drop]
    start = monkey.chance.choice(loose).box.centre if loose else _point(monkey)
    monkey.do(monkey.driver.drag, start, _point(monkey), monkey.chance.choice((1, 1, 3)))


def _events_while_pressed(monkey: Monkey) -> None:
    """Send other events while the mouse button is held down."""
    monkey.do(monkey.driver.press, start := _point(monkey))
    for _event in range(monkey.chance.randint(1, 3)):
        monkey.chance.choice((_hover, _hover, _key, _key, _shortcut, _wheel))(monkey)
    monkey.do(monkey.driver.release, monkey.chance.choice((start, _point(monkey))))


def _wheel(monkey: Monkey) -> None:
    monkey.do(monkey.driver.wheel, monkey.chance.choice((-30, -3, -1, -1, 0, 1, 1, 3, 30)))


def _key(monkey: Monkey) -> None:
    chance = monkey.chance
    name = chance.choice(chance.choice((_MOVING, _OTHERS)))
    mod = sum(modifier for modifier in _MODIFIERS if chance.random() < 0.05)
    unicode = name if len(name) == 1 else ""
    monkey.do(monkey.driver.key, pygame.key.key_code(name), mod, unicode, chance.choice((1, 1, 1, 1, 1, 3)))


def _shortcut(monkey: Monkey) -> None:
    mod = monkey.chance.choice((pygame.KMOD_CTRL, pygame.KMOD_META, pygame.KMOD_CTRL | pygame.KMOD_SHIFT))
    monkey.do(monkey.driver.key, pygame.key.key_code(monkey.chance.choice(_SHORTCUTS)), mod)


def _type(monkey: Monkey) -> None:
    chance = monkey.chance
    text = chance.choice(_TEXTS)
    if chance.random() < 0.3:
        monkey.do(monkey.driver.compose, text[: chance.choice((8, 30))])
    elif chance.random() < 0.2:
        pygame.scrap.put_text(text * chance.choice((1, 200)))
        monkey.do(monkey.driver.key, pygame.K_v, pygame.KMOD_CTRL)
    else:
        monkey.do(monkey.driver.type, text)


def resize(monkey: Monkey) -> None:
    """Resize the window without waiting, so that events arrive before it is laid out again."""
    chance = monkey.chance
    odd = chance.randint(1280, 1700), chance.randint(720, 1100)
    size = chance.choice(_HUGE if chance.random() < 0.03 else (*_SIZES, odd, odd))
    monkey.do(monkey.driver.stretch, size)


def _drop(monkey: Monkey) -> None:
    monkey.do(monkey.driver.drop, files.any_file(monkey))


def _window_event(monkey: Monkey) -> None:
    monkey.do(monkey.driver.post, monkey.chance.choice(_WINDOW_EVENTS))


_USUAL = {
    _explore: 24,
    _click: 18,
    _hover_for_tooltip: 8,
    _burst: 24,
    _drag: 7,
    _events_while_pressed: 3,
    _wheel: 4,
    _key: 30,
    _shortcut: 4,
    _type: 1,
    resize: 1,
    _drop: 0.3,
    _window_event: 0.7,
}
_TYPING = _USUAL | {_type: 80}
