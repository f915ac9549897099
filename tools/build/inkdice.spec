# PyInstaller's recipe. `python -m tools.build` prepares the icon and the licences, and runs it.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from game import __version__
from game.ui.window import NAME

root = Path(SPECPATH).parents[1]
work = Path(DISTPATH).parent
icon = str(work / "icon.png")
fonts = ["fontpkg_cinzel", "fontpkg_kalam", "fontpkg_alegreya_sans", "noto_cjk_sans_jp_regular"]

analysis = Analysis(
    [str(root / "tools" / "build" / "entry.py")],
    pathex=[str(root)],
    # The games are imported by their addresses, and the fonts only looked for.
    hiddenimports=[*collect_submodules("game"), *fonts],
    datas=[
        *((str(root / data), f"game/_data/{data}") for data in ("assets", "content")),
        *(file for package in ("budoux", *fonts) for file in collect_data_files(package)),
        *([(str(work / "licences"), "licences")] if sys.platform == "darwin" else []),
    ],
    # Packages that the libraries would use if they found them. Their licences are not shipped.
    excludes=["numpy", "tkinter", "setuptools", "pkg_resources", "pytest", "readline", "psutil", "lxml", "fontpkg"],
)

version = None
if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    words = {"ProductName": NAME, "FileDescription": NAME, "ProductVersion": __version__, "FileVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    english = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    version = info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), english])

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="inkdice",
    console=False,
    icon=None if sys.platform == "linux" else icon,
    version=version,
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="inkdice")
if sys.platform == "darwin":
    plist = {"NSHighResolutionCapable": True, "CFBundleLocalizations": ["en", "ja"]}
    BUNDLE(folder, name=f"{NAME}.app", icon=icon, version=__version__, bundle_identifier="inkdice", info_plist=plist)
