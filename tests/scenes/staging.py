"""Games put on the screen at a chosen moment."""

from tests.helpers import from_text, texts


def sit(driver, moves, players="Aki", dungeon="proving-1", options="missions: false"):
    """Open a dungeon game after these moves, which have commas between."""
    seats = ", ".join(f"{{name: {name}}}" for name in players.split())
    record = f"format: 1\ngame: dungeon\nseed: 7\ndungeon: {dungeon}\noptions: {{{options}}}\n"
    record += f"players: [{seats}]\nmoves: [{moves}]\n"
    driver.app.play(from_text(record, driver.app.library))
    driver.settle()
    return driver.window.scenes[0]


def last(screen, count):
    return ", ".join(texts(screen.playthrough)[-count:])


def from_title(driver, *spots):
    driver.app.show_title()
    driver.wait()
    for spot in spots:
        driver.click(spot)
