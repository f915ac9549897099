import io
import os
import shutil
import subprocess
import sys

import pytest
from pygame import pkgdata

from game.ui import sound
from game.ui.text import fonts
from game.ui.window import Window
from tests.helpers import ROOT

LOAD = """
import sys
from pathlib import Path
from unittest.mock import Mock
import pygame
from game.ui import sound
from game.ui.text import fonts

sound.FOLDER = Path(sys.argv[1])
fonts.font_file = lambda face: sound.FOLDER / "font.ttf"
pygame.font.init()
played = []
pygame.mixer.find_channel = lambda: Mock(play=played.append)
sound.play("refuse")
assert fonts.width_of("a", "text", 20) and played[0].get_length()
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows names files in Unicode, whatever the locale")
def test_fonts_and_sounds_load_from_a_japanese_folder_under_an_ascii_locale(tmp_path):
    (folder := tmp_path / "私の ゲーム").mkdir()
    shutil.copy(sound.FOLDER / "refuse-1.wav", folder)
    shutil.copy(fonts.font_file(fonts.face_for("a", "text")), folder / "font.ttf")
    ascii = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run([sys.executable, "-c", LOAD, folder], cwd=ROOT, env=os.environ | ascii, check=True)


def test_the_window_opens_though_pygame_cannot_name_its_own_folder(monkeypatch):
    class Misnamed(io.BytesIO):
        name = "/\udce6\udc96\udcb0/pygame_icon.bmp"

    with pkgdata.getResource("pygame_icon.bmp") as file:
        icon = file.read()
    monkeypatch.setattr(pkgdata, "getResource", lambda *_name: Misnamed(icon))
    window = Window("Ink & Dice", (1280, 720))
    assert window.native.size == (1280, 720)
    window.close()
