"""A slow pack never hides the window. The clock is a stand-in, so that nothing here is really slow."""

import types

import pygame
import pytest

from game import folders
from game.packs.loading_progress import watching
from game.scenes import launch
from game.scenes.packs import loading
from game.scenes.packs.loading import LoadingCard
from game.scenes.packs.manager import PackManager
from game.storage.packs.pack_folder import load_pack_folder
from game.ui.window import Window

pytestmark = pytest.mark.usefixtures("unpainted")

HUT = """sheets: {hut: {size: [2, 2], entrances: [a1]}}
dungeons: {hut: {sheet: hut, bosses: {golem: a1, giant: a2, lich: b2}}}"""
COINS = "solids:\n" + "".join(f"  c{n}: {{size: 20, coin: {{sides: 4, thickness: 2}}}}\n" for n in range(30))


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"format: 1\n{text}\n", "utf-8")
    return path


def escape(window):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=pygame.K_ESCAPE, mod=0, unicode=""))


def enter(window):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, mod=0, unicode=""))


def click(window):
    scale = window.native.size[0] / window.canvas.box.w
    place = [round(scale * at) for at in window.canvas.spot("skip-pack").box.centre]
    for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=place, button=1))


def close(window):
    pygame.event.post(pygame.Event(pygame.QUIT))


@pytest.fixture
def player(monkeypatch):
    """Each step in a pack of coins takes 50 ms. `seen` lists the card's frames; `does` follows the first."""
    player, frame = types.SimpleNamespace(seen=[], does=None, waited=0.0), Window.frame
    monkeypatch.setattr(loading, "time", types.SimpleNamespace(perf_counter=lambda: player.waited))

    def slowly(see):
        def step(it):
            player.waited += 0.05 * ("coins" in it.file)
            see(it)

        return watching(see and step)

    monkeypatch.setattr(loading, "watching", slowly)

    def watched(window, seconds):
        drew = frame(window, seconds)
        if isinstance(card := window.scene, LoadingCard):
            player.seen.append((card.pack.name, card.step))
            if len(player.seen) == 1 and player.does:
                player.does(window)
        return drew

    monkeypatch.setattr(Window, "frame", watched)
    return player


@pytest.fixture
def started(monkeypatch):
    """The library and the scenes that the window has once it has started."""
    found = types.SimpleNamespace(library=None, scenes=None)

    def look_and_close(window):
        found.scenes = [type(scene).__name__ for scene in window.scenes]
        window.open = False

    def note_and_use(manager, folder, use=PackManager.use):
        found.library = folder.library
        use(manager, folder)

    monkeypatch.setattr(PackManager, "use", note_and_use)
    monkeypatch.setattr(Window, "run", look_and_close)
    monkeypatch.setattr(launch.pygame, "quit", lambda: None)  # Other tests keep its fonts.
    return found


def test_a_quick_pack_shows_no_progress(inkdice, player, started):
    put(folders.packs() / "hut.yaml", HUT)
    assert inkdice("play", "dungeon", "--dungeon", "hut").status == 0
    assert (player.seen, len(started.scenes)) == ([], 1)


def test_a_slow_pack_shows_its_progress_and_is_then_in_play(inkdice, player, started):
    put(folders.packs() / "coins.yaml", COINS.replace("size: 20", "size: 21"))
    put(folders.packs() / "hut.yaml", HUT)
    assert inkdice("play", "dungeon").status == 0
    assert {name for name, _step in player.seen} == {"coins.yaml"}
    checked = [step.done for _name, step in player.seen if step.stage == "checking"]
    assert len(checked) > 5 and checked == sorted(set(checked))
    assert ("c29" in started.library.ids("solids"), len(started.scenes)) == (True, 1)


@pytest.mark.parametrize("skip", [click, enter, escape])
def test_skipping_leaves_out_that_pack_alone_and_only_this_time(inkdice, player, started, skip):
    put(folders.packs() / "coins" / "inner.yaml", COINS)
    put(folders.packs() / "hut.yaml", HUT)
    player.does = skip
    assert inkdice("play", "dungeon", "--dungeon", "hut").status == 0
    assert ("c0" in started.library.ids("solids"), len(player.seen)) == (False, 2)
    assert "c0" in load_pack_folder().library.ids("solids")


def test_a_game_that_needs_the_skipped_pack_gives_way_to_the_title(inkdice, player, started, tmp_path):
    player.does = escape
    ran = inkdice("play", "dungeon", "--dungeon", "hut", "--pack", put(tmp_path / "coins.yaml", COINS + HUT))
    assert (ran.status, started.scenes[0], "hut" in ran.err) == (0, "Title", True)


def test_a_wrong_call_after_a_slow_pack_is_still_status_2(inkdice, player, started):
    put(folders.packs() / "coins.yaml", COINS)
    assert inkdice("play", "dungeon", "--dungeon", "nowhere").status == 2
    assert player.seen and started.scenes is None


def test_the_window_can_be_closed_while_packs_load(inkdice, player, started):
    for name in "ab":
        put(folders.packs() / f"coins-{name}.yaml", COINS.replace("  c", f"  {name}"))
    player.does = close
    assert inkdice().status == 0
    assert (len(player.seen) <= 3, started.scenes) == (True, None)


def test_a_skipped_pack_stays_out_until_the_folder_is_read_again(driver, player, tmp_path):
    put(folders.packs() / "coins.yaml", COINS)
    player.does = escape
    driver.drop(put(tmp_path / "hut.yaml", HUT))
    rows = {row.pack.name: row.words for row in driver.window.scene.rows}
    assert ("skipped" in rows["coins.yaml"], "Ready" in rows["hut.yaml"]) == (True, True)
    assert "c0" not in driver.app.library.ids("solids")
    driver.click("read-again")
    assert "c0" in driver.app.library.ids("solids")


def test_skipping_a_dropped_pack_adds_nothing_and_a_file_dropped_meanwhile_waits(driver, player, tmp_path):
    def drop_another_and_skip(window):
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(put(tmp_path / "hut.yaml", HUT))))
        click(window)

    player.does = drop_another_and_skip
    driver.drop(put(tmp_path / "coins.yaml", COINS))
    assert (len(driver.window.scenes), folders.packs().exists()) == (1, False)
    driver.wait()
    assert [path.name for path in folders.packs().iterdir()] == ["hut.yaml"]
    driver.drop(tmp_path / "coins.yaml")
    assert "c0" in driver.app.library.ids("solids")


def test_a_game_whose_content_has_not_changed_is_not_checked_again():
    def checked():
        steps = []
        with watching(steps.append):
            assert not load_pack_folder().skipped
        return {step.section for step in steps if step.stage == "checking"}

    put(folders.packs() / "coins.yaml", COINS.replace("size: 20", "size: 22"))
    assert "solids" in checked()
    put(folders.packs() / "hut.yaml", HUT.replace("hut", "shed"))
    assert checked() == {"sheets", "dungeons"}
    put(folders.packs() / "coins.yaml", COINS.replace("sides: 4", "sides: 5"))
    assert list(load_pack_folder().skipped) == [folders.packs() / "coins.yaml"]
