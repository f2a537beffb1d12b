"""Makes the README's animation: four views that `lrviz render` draws, side by side."""

import tempfile
from itertools import zip_longest
from pathlib import Path

from PIL import Image, ImageSequence

from lrviz.cli import main

WIDTH, HEIGHT = 540, 400
MOONS = "--shape moons --degree 3 --steps 300 --rate 1"
VIEWS = (
    f"{MOONS} --view boundary",
    f"{MOONS} --view 3d",
    "--shape circles --degree 2 --steps 300 --view lift",
    "--sample digits --steps 60 --rate 0.1 --view images",
)


def frames(flags: str) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "view.gif"
        main(f"render {flags} --width {WIDTH} --height {HEIGHT} --frames 40 -o {path}".split())
        with Image.open(path) as film:
            return [each.convert("RGB") for each in ImageSequence.Iterator(film)]


sheet, sheets = Image.new("RGB", (2 * WIDTH, 2 * HEIGHT)), []
for tiles in zip_longest(*map(frames, VIEWS)):
    for at, tile in enumerate(tiles):
        if tile:
            sheet.paste(tile, (at % 2 * WIDTH, at // 2 * HEIGHT))
    sheets.append(sheet.copy())
palette = sheet.quantize(128)
first, *others = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in sheets)
first.save(
    "docs/images/learning.gif",
    save_all=True,
    append_images=others,
    duration=[100] * len(others) + [2000],
    loop=0,
)
