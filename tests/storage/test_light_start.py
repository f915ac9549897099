"""The program's own files are read without the slow guess at their encoding."""

import subprocess
import sys

CHANGES = """
import sys
from msgspec.structs import replace
from game.storage.settings import load_settings

for name in ("あき", "Ben", "Chie"):
    load_settings().change(lambda it: replace(it, name=name))
print(load_settings().value.name, "chardet" in sys.modules)
"""


def test_changing_a_setting_again_and_again_loads_no_guesser():
    run = subprocess.run([sys.executable, "-"], input=CHANGES.encode(), capture_output=True, check=True)
    assert run.stdout.split() == [b"Chie", b"False"]
