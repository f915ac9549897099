"""Games of Tensai put on the screen at a chosen moment, and what is then to be read there."""

from tests.helpers import from_text


def sit(driver, moves, armies=("d6, d6", "d6, d6"), table=280):
    sides = ", ".join(f"{{name: {name}, army: [{army}]}}" for name, army in zip("ABCD", armies, strict=False))
    record = (
        f"format: 1\ngame: tensai\nseed: 1\noptions: {{table: {table}}}\nplayers: [{sides}]\nmoves: [{moves}]"
    )
    driver.app.play(from_text(record, driver.app.library))
    driver.settle()
    return driver.window.scenes[0]


def apart(b1):
    """a1 is due first, in the middle; a tip to 2 takes it 16 mm to the right."""
    return f"place a1 1 0 0 0, place a2 6 0 -110 0, place b1 {b1} 0, place b2 6 0 110 0, lead 6 1"


FACING = apart("3 32.5 0")


def names(figures):
    """From the lowest to the topmost."""
    return [it.name for it in figures]


def written(figures):
    return [it.texts for it in figures]


def words(figures):
    return " ".join(text for it in figures for text in it.texts)
