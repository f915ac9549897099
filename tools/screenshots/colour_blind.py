"""Screenshots as the colour-blind see them: `python -m tools.screenshots.colour_blind FOLDER PICTURE...`.

Each becomes a sheet of four: protanopia and deuteranopia above, tritanopia and greyscale below.
"""

import argparse
from pathlib import Path

import numpy as np
import pygame

# On linear RGB. The first three are from Machado, Oliveira and Fernandes (2009), at full severity.
SIGHTS = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.079, 0.931, 0.148), (0.005, 0.691, 0.304)),
    "greyscale": ((0.2126, 0.7152, 0.0722),) * 3,
}


def seen_with(sight: str, picture: pygame.Surface) -> pygame.Surface:
    stored = pygame.surfarray.array3d(picture) / 255
    linear = np.where(stored <= 0.04045, stored / 12.92, ((stored + 0.055) / 1.055) ** 2.4)
    seen = np.clip(linear @ np.array(SIGHTS[sight]).T, 0, 1)
    stored = np.where(seen <= 0.0031308, seen * 12.92, 1.055 * seen ** (1 / 2.4) - 0.055)
    return pygame.surfarray.make_surface(np.rint(stored * 255).astype(np.uint8))


def sheet(picture: pygame.Surface) -> pygame.Surface:
    width, height = picture.get_size()
    whole = pygame.Surface((2 * width, 2 * height))
    for index, sight in enumerate(SIGHTS):
        whole.blit(seen_with(sight, picture), (index % 2 * width, index // 2 * height))
    return whole


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("pictures", type=Path, nargs="+")
    call = parser.parse_args()
    call.folder.mkdir(parents=True, exist_ok=True)
    for path in call.pictures:
        try:
            picture = pygame.image.load(path)
        except (OSError, pygame.error) as error:
            parser.error(f"{path}: {error}")
        pygame.image.save(sheet(picture), call.folder / f"{path.stem}-colour-blind.png")


if __name__ == "__main__":
    main()
