"""Cuts NotoSansSC-Bold.otf from the NotoSansCJK-Bold.ttc that it is given. See docs/previews.md."""

import sys
from pathlib import Path

from fontTools import subset

here = Path(__file__).parent
rows = cells = range(0xA1, 0xFF)
gb2312 = "".join(bytes([row, cell]).decode("gb2312", "ignore") for row in rows for cell in cells)
catalogue = (here / "../../messages/zh.json").read_text("utf8")
# The Latin fonts have all that comes before the CJK blocks.
text = "".join(sorted(letter for letter in set(gb2312 + catalogue) if letter >= "\u3000"))

subset.main([
    sys.argv[1],
    "--font-number=2",  # Simplified Chinese
    f"--text={text}",
    "--layout-features=",
    "--no-hinting",
    "--name-IDs=*",  # Keeps the copyright and the licence.
    f"--output-file={here / 'NotoSansSC-Bold.otf'}",
])
