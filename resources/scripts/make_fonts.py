#!/usr/bin/python3
"""Writes the two bundled fonts: Fredoka, with the Chinese glyphs that the program can show.

One font for each script means that no text ever falls back to a system font. Run this after
changing a translation. It needs Debian's python3-fonttools and fonts-noto-cjk.
"""

from pathlib import Path

from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont

ROOT = Path(__file__).resolve().parents[2]
FONTS = ROOT / "resources" / "fonts"
NOTO = "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc"


def add_glyphs(font: TTFont, source: TTFont, characters: set[str]) -> None:
    outlines, names, have = source.getGlyphSet(), source.getBestCmap(), font.getBestCmap()
    for code in sorted(set(map(ord, characters)) - set(have) - {ord("\n")}):
        pen, name, outline = TTGlyphPen(None), f"uni{code:04X}", outlines[names[code]]
        outline.draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
        glyph = font["glyf"][name] = pen.glyph()
        glyph.recalcBounds(font["glyf"])
        font["hmtx"][name] = (outline.width, glyph.xMin)
        for table in font["cmap"].tables:
            if table.isUnicode():
                table.cmap[code] = name
    font.setGlyphOrder(font["glyf"].glyphOrder)


def rename(font: TTFont, family: str) -> None:
    table = font["name"]
    for name_id in (1, 2, 3, 4, 6, 16, 17):
        table.removeNames(nameID=name_id)
    plain = family.replace(" ", "")
    for name_id, text in {1: family, 2: "Regular", 3: plain, 4: family, 6: plain}.items():
        table.setName(text, name_id, 3, 1, 0x409)
    font["OS/2"].usWeightClass = 400


def main() -> None:
    noto = {font["name"].getDebugName(1): font for font in TTCollection(NOTO).fonts}
    shared = "".join(path.read_text("utf-8") for path in ROOT.glob("qml/**/*.qml"))
    for script, language in (("SC", "zh_CN"), ("TC", "zh_TW")):
        text = (ROOT / "translations" / f"thumbcade_{language}.ts").read_text("utf-8")
        font = TTFont(FONTS / "Fredoka-SemiBold.ttf", recalcTimestamp=False)
        add_glyphs(font, noto[f"Noto Sans CJK {script}"], set(shared + text))
        rename(font, f"Thumbcade {script}")
        font.save(FONTS / f"Thumbcade{script}.ttf")


if __name__ == "__main__":
    main()
