"""Fills fonts/ from the Noto fonts under the folder that it is given, and lists their letters. See docs/previews.md."""

import json
import shutil
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

here, source = Path(__file__).parent, Path(sys.argv[1])
fonts = here / "fonts"

SCRIPTS = """Arabic Armenian Bengali Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada Khmer Lao
Malayalam Myanmar Sinhala Tamil Telugu Thai""".split()
for family in ["Serif", "NaskhArabic", "Sans", *("Sans" + script for script in SCRIPTS)]:
    shutil.copy(next(source.rglob(f"Noto{family}-Bold.ttf")), fonts)


def letters_of(encoding, first, last):
    """The letters of a two-byte encoding, in these rows."""
    pairs = (bytes([row, cell]) for row in range(first, last + 1) for cell in range(0x40, 0xFF))
    return "".join(pair.decode(encoding, "ignore") for pair in pairs)


common = [
    letters_of("gb2312", 0xA1, 0xFE),  # Simplified Chinese
    letters_of("big5", 0xA4, 0xC6),  # The frequent traditional characters
    letters_of("euc_jp", 0xA1, 0xCF),  # Kana, and the kanji of level 1
    letters_of("euc_kr", 0xB0, 0xC8),  # Hangul
    (here / "../../messages/zh.json").read_text("utf8"),
]
# The other fonts have all that comes before the CJK blocks.
text = "".join(sorted(letter for letter in set("".join(common)) if letter >= "\u3000"))
subset.main([
    str(next(source.rglob("NotoSansCJK-Bold.ttc"))),
    "--font-number=2",  # Simplified Chinese
    f"--text={text}",
    "--layout-features=",
    "--no-hinting",
    "--name-IDs=*",  # Keeps the copyright and the licence.
    f"--output-file={fonts / 'NotoSansSC-Bold.otf'}",
])

points = {point for font in fonts.glob("NotoSans*") for point in TTFont(font).getBestCmap()}
(here / "letters.json").write_text(json.dumps("".join(map(chr, sorted(points))), ensure_ascii=False) + "\n", "utf8")
