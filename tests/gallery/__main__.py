"""`python -m tests.gallery`: a picture of every screen of the TV, the phone page and the laptop client."""

from pathlib import Path
from typing import Annotated

import pygame
import typer

from tests.gallery import laptop, phone, tv

ROOT = Path(__file__).parents[2]
README_FOLDER = ROOT / "docs" / "pictures"
WIDTH_PX = 1440
TV_SCREENS = ("tv-lobby-season", "tv-all-in", "tv-settlement")
PHONE_SCREENS = ("phone-turn", "phone-peek", "phone-folded", "phone-face-off")
BACKDROP = "#303C4A"
GAP_PX = 40


def strip(pictures):
    """Side by side, with the rounded corners of a phone."""
    width = sum(picture.width + GAP_PX for picture in pictures) + GAP_PX
    whole = pygame.Surface((width, max(picture.height for picture in pictures) + 2 * GAP_PX))
    whole.fill(BACKDROP)
    left = GAP_PX
    for picture in pictures:
        rounded = pygame.Surface(picture.size, pygame.SRCALPHA)
        pygame.draw.rect(rounded, "white", rounded.get_rect(), border_radius=GAP_PX)
        rounded.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
        whole.blit(rounded, (left, GAP_PX))
        left += picture.width + GAP_PX
    return whole


def refresh_readme(folder):
    def load(name):
        return pygame.image.load(folder / f"{name}.png")

    pictures = {name: load(name) for name in TV_SCREENS} | {"phones": strip([*map(load, PHONE_SCREENS)])}
    README_FOLDER.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures.items():
        smaller = pygame.transform.smoothscale_by(picture, WIDTH_PX / picture.width)
        pygame.image.save(smaller, README_FOLDER / f"{name}.jpg")
    print(f"{len(pictures)} pictures in {README_FOLDER}")


def main(
    folder: Annotated[Path, typer.Argument(file_okay=False, show_default="build/pictures")] = (
        ROOT / "build" / "pictures"
    ),
    readme: Annotated[bool, typer.Option("--readme", help="Also refresh docs/pictures.")] = False,
):
    """Render every screen of the TV, the phone page and the laptop client."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, gallery in {"tv": tv, "laptop": laptop, "phone": phone}.items():
        gallery.render(folder)
        print(f"{len(list(folder.glob(f'{name}-*.png')))} {name} pictures in {folder}")
    if readme:
        refresh_readme(folder)


if __name__ == "__main__":
    typer.run(main)
