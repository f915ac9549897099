from functools import partial
from pathlib import Path

import pytest

from game.playthrough.library import load_library
from tests.dungeon.rules.staging import Stage
from tests.helpers import PROVING


@pytest.fixture(scope="session")
def stage():
    return partial(Stage, load_library([PROVING, Path(__file__).with_name("drill.yaml")]))
