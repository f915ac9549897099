# PyInstaller's recipe. `python -m tools.build` draws the icon, and runs it.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

from game import __version__
from game.ui.window import NAME
from tools.build import licences

root = Path(SPECPATH).parents[1]
work = Path(DISTPATH).parent
icon = str(work / "icon.png")
fonts = ["fontpkg_spectral", "fontpkg_hind", "fontpkg_kalam", "fontpkg_alegreya_sans", "noto_cjk_sans_jp_regular",
         "noto_cjk_sans_jp_bold"]

analysis = Analysis(
    [str(root / "tools" / "build" / "entry.py")],
    pathex=[str(root)],
    # The fonts are only looked for, never imported.
    hiddenimports=fonts,
    datas=[
        *((str(root / data), f"game/_data/{data}") for data in ("assets", "content")),
        *(file for package in ("budoux", *fonts) for file in collect_data_files(package)),
    ],
    # What the libraries would use if they found it, and the game has no need of.
    excludes=["attrs", "attr", "fontpkg", "lxml", "numpy", "psutil", "pkg_resources", "setuptools", "pytest",
              "readline", "sqlite3", "tkinter"],
)
if sys.platform == "linux":
    analysis.exclude_system_libraries()  # An older C++ library would keep the graphics driver from loading.
# The game never uses pygame's own font, which is under the GPL.
analysis.datas = [file for file in analysis.datas if not file[0].endswith("freesansbold.ttf")]

modules = [name for name, _path, _kind in analysis.pure]
licences.gather([*modules, "cffi"], work / "licences", work)  # Of cffi, only the compiled part is taken.
if sys.platform == "darwin":  # The app is dragged away from the folder that they are in.
    analysis.datas += Tree(str(work / "licences"), "licences")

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
    # What may be dropped on the icon. "Alternate" leaves each kind of file with the program that opens it now.
    role = {"CFBundleTypeName": "Record or pack", "CFBundleTypeRole": "Viewer", "LSHandlerRank": "Alternate"}
    plist = {
        "NSHighResolutionCapable": True,
        "CFBundleLocalizations": ["en", "ja"],
        "CFBundleDocumentTypes": [role | {"LSItemContentTypes": ["public.data", "public.folder"]}],
    }
    BUNDLE(folder, name=f"{NAME}.app", icon=icon, version=__version__, bundle_identifier="inkdice", info_plist=plist)
