"""Synthesises every sound from a fixed seed: python -m tools.making.sounds [FOLDER]"""

import argparse
import wave
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ui.sound import FOLDER

Wave = NDArray[np.float64]
# A resonance: its frequency in hertz, its amplitude, and the seconds in which it falls to 1/e.
Mode = tuple[float, float, float]

_SEED = 6
_RATE = 44100
_PEAK = 0.7
_STAGGER = 0.012  # seconds


class Synth:
    """Generates the waves from which one sound of a given length is mixed."""

    def __init__(self, seconds: float, rate: int, chance: np.random.Generator) -> None:
        self.rate, self.chance = rate, chance
        self.time: Wave = np.arange(round(seconds * rate)) / rate

    def near(self, value: float, share: float) -> float:
        return value * self.chance.uniform(1 - share, 1 + share)

    def decay(self, lasts: float, at: float = 0, rise: float = 0.0002) -> Wave:
        since = np.maximum(self.time - at, 0)
        envelope: Wave = (1 - np.exp(-since / rise)) * np.exp(-since / lasts)
        return envelope

    def swell(self, start: float, end: float) -> Wave:
        """Return an envelope that rises quickly and falls more slowly, like a stroke of the hand."""
        return np.sin(np.pi * np.clip((self.time - start) / (end - start), 0, 1) ** 0.65) ** 2

    def noise(self, low: float, high: float, source: Wave | None = None) -> Wave:
        source = self.chance.normal(size=len(self.time)) if source is None else source
        hertz = np.maximum(np.fft.rfftfreq(len(source), 1 / self.rate), 1)
        gain = 1 / np.sqrt((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6))
        band = np.fft.irfft(np.fft.rfft(source) * gain, len(source))
        return band / float(band.std())

    def ring(self, modes: Sequence[Mode], at: float = 0, rise: float = 0.0002) -> Wave:
        total = np.zeros_like(self.time)
        for hertz, share, lasts in modes:
            total += share * np.sin(2 * np.pi * hertz * (self.time - at)) * self.decay(lasts, at, rise)
        return total

    def blow(self, modes: Sequence[Mode], at: float = 0, rise: float = 0.0002) -> Wave:
        """Ring the modes with random variation, since no two impacts land on the same spot."""
        return self.ring(
            [(self.near(f, 0.1), self.near(share, 0.4), self.near(t, 0.2)) for f, share, t in modes], at, rise
        )

    def tune(self, notes: Sequence[int], apart: float, lasts: float) -> Wave:
        """Play MIDI notes as wooden bars struck by a soft mallet. The last note rings longest."""
        total = np.zeros_like(self.time)
        for index, note in enumerate(notes):
            hertz, rings = 440 * 2 ** ((note - 69) / 12), lasts * (1 if index == len(notes) - 1 else 0.6)
            bar = [(hertz, 1, rings), (2 * hertz, 0.14, rings / 2), (3.98 * hertz, 0.16, rings / 5)]
            total += self.ring(bar, index * apart, 0.002)
        return total


def clack(b: Synth) -> Wave:
    modes = [(1900, 0.5, 0.004), (2900, 1, 0.005), (4300, 0.8, 0.004), (6100, 0.5, 0.003), (8800, 0.3, 0.002)]
    # A corner strikes, and then the face beside it.
    chatter = b.near(0.25, 0.6) * b.blow(modes, b.near(0.011, 0.5))
    return b.blow(modes) + chatter + 0.7 * b.noise(1200, 9000) * b.decay(0.0016)


def wall(b: Synth) -> Wave:
    wood = [(310, 0.7, 0.016), (560, 1, 0.013), (930, 0.9, 0.01), (1480, 0.7, 0.007), (2700, 0.5, 0.004)]
    return b.blow(wood) + 0.6 * b.noise(600, 5000) * b.decay(0.003)


def felt(b: Synth) -> Wave:
    board = [(170, 0.8, 0.014), (330, 1, 0.011), (590, 0.7, 0.007), (1050, 0.3, 0.004)]
    return b.blow(board, rise=0.001) + 0.4 * b.noise(300, 2200) * b.decay(0.007, rise=0.001)


def tip(b: Synth) -> Wave:
    """Make the sound of a die that falls flat and rocks once."""
    modes = [(260, 0.7, 0.011), (520, 1, 0.008), (980, 0.6, 0.006), (1900, 0.3, 0.003)]
    rock = 0.25 * b.blow(modes, b.near(0.04, 0.2), 0.0008)
    return b.blow(modes, rise=0.0006) + rock + 0.3 * b.noise(500, 3000) * b.decay(0.005, rise=0.0006)


def pencil(b: Synth) -> Wave:
    """Make the sound of graphite catching on the paper's fibres, in one stroke or two."""
    fibres = b.chance.normal(size=len(b.time)) * (b.chance.random(len(b.time)) < 0.02)
    pitch = b.near(1, 0.15)
    grain = b.noise(1400 * pitch, 4800 * pitch, fibres) + 0.5 * b.noise(500, 3000 * pitch)
    turn = b.near(0.07, 0.2)
    stroke = b.swell(0, 0.15) if b.chance.random() < 0.5 else b.swell(0, turn) + 0.8 * b.swell(turn, 0.15)
    return grain * stroke + 1.2 * b.blow([(420, 1, 0.005), (1100, 0.6, 0.003)], rise=0.0006)


def drum(b: Synth, hertz: float, lasts: float, at: float = 0) -> Wave:
    """Make a drum with strong overtones, since a laptop's speakers cannot play its fundamental."""
    ratios = (1, 1.5, 1.98, 2.44, 2.9, 3.6)
    skin = b.ring([(hertz * ratio, 1 / ratio, lasts / ratio**0.7) for ratio in ratios], at, 0.002)
    return skin + 0.2 * b.noise(200, 1400) * b.decay(0.02, at, 0.002)


def boss(b: Synth) -> Wave:
    return 0.7 * drum(b, 110, 0.15) + 0.6 * drum(b, 110, 0.15, 0.19) + drum(b, 98, 0.28, 0.38)


def hit(b: Synth) -> Wave:
    blade = b.ring([(1240, 0.5, 0.04), (1870, 0.4, 0.03), (3010, 0.25, 0.02)])
    return blade + drum(b, 196, 0.045) + 0.5 * b.noise(900, 4500) * b.decay(0.012)


def defended(b: Synth) -> Wave:
    shield = [(587, 1, 0.08), (893, 0.6, 0.07), (1410, 0.45, 0.05), (2260, 0.25, 0.03)]
    return b.ring(shield, rise=0.0006) + 0.3 * b.noise(500, 3000) * b.decay(0.005)


class Recipe(NamedTuple):
    make: Callable[[Synth], Wave]
    seconds: float
    loudness: float  # see `loudness`
    variants: int = 1
    rate: int = _RATE // 2


# The sounds heard most often are the quietest, and every cue is quieter than a hard clack.
RECIPES = {
    "clack": Recipe(clack, 0.06, -23, 6, _RATE),
    "wall": Recipe(wall, 0.11, -24, 4, _RATE),
    "felt": Recipe(felt, 0.09, -30, 4, _RATE),
    "tip": Recipe(tip, 0.11, -29, 5, _RATE),
    "pencil": Recipe(pencil, 0.15, -36, 6, _RATE),
    "bonus": Recipe(lambda b: b.tune([76, 81], 0.07, 0.08), 0.45, -32),
    "damage": Recipe(lambda b: drum(b, 147, 0.06), 0.3, -32),
    "boss": Recipe(boss, 1.4, -29),
    "hit": Recipe(hit, 0.22, -29),
    "miss": Recipe(lambda b: b.noise(600, 2000) * b.swell(0, 0.2), 0.2, -37),
    "defended": Recipe(defended, 0.38, -31),
    "removed": Recipe(lambda b: b.tune([64, 57], 0.1, 0.09), 0.55, -30),
    "victory": Recipe(lambda b: b.tune([69, 73, 76, 81], 0.12, 0.24), 1.5, -27),
    "defeat": Recipe(lambda b: b.tune([64, 60, 57], 0.22, 0.24), 1.5, -30),
    "refuse": Recipe(lambda b: b.tune([57, 55], 0.07, 0.025), 0.2, -35),
    "lesson": Recipe(lambda b: b.tune([73, 76, 81], 0.07, 0.1), 0.6, -31),
}


def loudness(sound: Wave, rate: int) -> float:
    """Return the A-weighted level of the loudest tenth of a second, in decibels below full scale."""
    padded = np.pad(sound, (0, rate // 10))
    square = np.fft.rfftfreq(len(padded), 1 / rate) ** 2
    poles = (square + 20.6**2) * np.sqrt((square + 107.7**2) * (square + 737.9**2)) * (square + 12194**2)
    heard = np.fft.irfft(np.fft.rfft(padded) * 1.259 * 12194**2 * square**2 / poles, len(padded))
    energy, window = np.cumsum(np.pad(heard**2, (1, 0))), rate // 10
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def synthesise(name: str, variant: int) -> Wave:
    recipe = RECIPES[name]
    # Seeded by name, so that a change to one recipe leaves the other files alone.
    chance = np.random.default_rng([_SEED, zlib.crc32(name.encode()), variant])
    synth = Synth(recipe.seconds, recipe.rate, chance)
    sound = recipe.make(synth)
    sound *= np.sin(np.pi / 2 * np.minimum(synth.time[::-1] / (0.25 * recipe.seconds), 1)) ** 2
    hump = np.hanning(len(sound))
    sound -= hump * sound.sum() / hump.sum()  # Remove any DC offset, keeping the ends at zero.
    gain = 10 ** ((recipe.loudness - loudness(sound, recipe.rate)) / 20)
    # The mixer starts sounds only at fixed intervals, so delay the variants a little to hide that rhythm.
    late = round(_STAGGER * recipe.rate * (variant - 1) / recipe.variants)
    return np.pad(sound, (late, 0)) * min(gain, _PEAK / float(np.abs(sound).max()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, recipe in RECIPES.items():
        for variant in range(1, recipe.variants + 1):
            with wave.open(str(folder / f"{name}-{variant}.wav"), "wb") as file:
                file.setnchannels(1)
                file.setsampwidth(2)
                file.setframerate(recipe.rate)
                file.writeframes(np.round(synthesise(name, variant) * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
