"""Render the pictures that are made from other art: icons, link previews and the pieces' sprite.

Run `python -m scripts.render_pictures` after changing the icon, a box or Salvage Bell's art.js.
It needs Chromium on PATH and a Japanese font.
"""

import shutil
import sys
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

WEB = Path(__file__).resolve().parent.parent / "src" / "yomiai" / "web"
SITE = WEB / "site/static/icons"
BELL = WEB / "games/bell/static"
MILLION = WEB / "games/million/static"
SPRITE = WEB / "games/bell/templates/guide/pieces.svg"

PREVIEW_STYLE = """
body { margin: 0; width: 1200px; height: 630px; display: flex; gap: 56px; align-items: center;
  justify-content: center; background: #10283f; color: #fdf6e3; text-align: center;
  font: 700 34px "Noto Serif CJK JP", "Hiragino Mincho ProN", serif;
  outline: 3px solid #d9a53a; outline-offset: -20px }
img { display: block; width: 400px; border-radius: 12px }
.pair img { width: 330px }
.box { position: relative; box-shadow: 14px 14px #061523; border-radius: 12px }
.box b { position: absolute; inset: 4.5% 0 auto; font-size: 40px }
.pair .box b { inset: 5% 0 auto; font-size: 33px }
h1 { margin: 0; font-size: 68px; color: #f2c65c; line-height: 1.25 }
h2 { margin: 0 0 30px; font-size: 50px }
p { margin: 6px 0; font-size: 28px; color: #bfe0e6 }
"""

# Pages without scripts show the game's own pieces, so those are copied out of art.js.
COLLECT_PIECES = """async (source) => {
  const art = await import(source);
  const pieces = { "weight-hidden": art.weight(null), bell: art.bellIcon() };
  for (let n = 1; n <= 9; n++) pieces[`weight-${n}`] = art.weight(n);
  for (let points = 1; points <= 5; points++) pieces[`crate-${points}`] = art.crate({ points });
  for (const name of ["chain", "buoy", "chart", "harpoon"]) pieces[name] = art.effectIcon(name);
  for (const side of [0, 1]) pieces[`flag-${side}`] = art.flag(side);
  return Object.entries(pieces).map(([name, svg]) =>
    `<symbol id="piece-${name}" viewBox="${svg.getAttribute("viewBox")}">${svg.innerHTML}</symbol>`
      .replace(/\\s+/g, " "));
}"""


def data_url(content: str, media_type: str = "image/svg+xml") -> str:
    return f"data:{media_type};base64,{b64encode(content.encode()).decode()}"


def picture(path: Path) -> str:
    return f'<img src="{data_url(path.read_text(encoding="utf-8"))}">'


def photograph(page: Page, html: str, width: int, height: int) -> Image.Image:
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(html)
    return Image.open(BytesIO(page.screenshot(omit_background=True)))


def save_small(image: Image.Image, path: Path) -> None:
    opaque = image.convert("RGB")
    # Pillow dithers only when it is handed a palette, and without that the sea falls into bands.
    palette = opaque.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2)
    opaque.quantize(palette=palette).save(path, optimize=True)


def render_icons(page: Page) -> None:
    def square(svg: str, size: int) -> Image.Image:
        html = f'<body style="margin:0"><img src="{data_url(svg)}" width="{size}" align="top">'
        return photograph(page, html, size, size)

    icon = (SITE / "icon.svg").read_text(encoding="utf-8")
    square(icon, 96).save(SITE / "favicon.ico", sizes=[(16, 16), (32, 32), (48, 48)])
    # Launchers cut their own shape and keep only the middle 80%, so fill the corners and pull back.
    maskable = icon.replace('viewBox="0 0 192 192"', 'viewBox="-14 -14 220 220"').replace(
        ' clip-path="url(#tile)"', ""
    )
    for size in (180, 192, 512):
        save_small(square(maskable, size), SITE / f"icon-{size}.png")


def render_previews(page: Page) -> None:
    def box(game: Path, title: str, colour: str) -> str:
        lid = picture(game / "box.svg")
        return f'<div class="box">{lid}<b style="color:{colour}">{title}</b></div>'

    def words(japanese: str, english: str, *lines: str) -> str:
        small = "".join(f"<p>{line}</p>" for line in lines)
        return f"<div><h1>{japanese}</h1><h2>{english}</h2>{small}</div>"

    bell, million = (
        box(BELL, "Salvage Bell", "#14283a"),
        box(MILLION, "Million Game", "#ffd23f"),
    )
    free = ("登録なし・無料で遊べる", "Free in your browser")
    previews = {
        SITE
        / "preview.png": f'<body class="pair">{bell}{words("読み合い", "yomiai", *free)}{million}',
        BELL / "preview-bell.png": bell + words("サルベージ・ベル", "Salvage Bell", *free),
        MILLION / "preview-million.png": million
        + words("ミリオンゲーム(爆)", "Million Game", *free),
        BELL / "daily/preview-daily.png": picture(BELL / "daily/chart.svg")
        + words("今日の引き揚げ", "Today’s Salvage", "1日1問の読み切りパズル", "One puzzle a day"),
    }
    for path, body in previews.items():
        html = f'<html lang="ja"><style>{PREVIEW_STYLE}</style>{body}'
        save_small(photograph(page, html, 1200, 630), path)


def render_sprite(page: Page) -> None:
    source = (BELL / "pieces/art.js").read_text(encoding="utf-8")
    symbols = page.evaluate(COLLECT_PIECES, data_url(source, "text/javascript"))
    lines = [
        "{# Written by scripts/render_pictures.py from static/pieces/art.js. #}",
        '<svg class="sprite" aria-hidden="true">',
        *symbols,
        "</svg>\n",
    ]
    SPRITE.write_text("\n".join(lines), encoding="utf-8", newline="\n")


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("Chromium is not on PATH.")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        render_icons(page)
        render_previews(page)
        render_sprite(page)


if __name__ == "__main__":
    main()
