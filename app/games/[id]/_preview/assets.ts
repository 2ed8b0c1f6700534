import { readFileSync } from "node:fs";
import { create, type Font } from "fontkit";

/** Fonts that go together, by the writing that each is for. A file is read when it is first needed. */
export type Typeface = Readonly<Record<"plain" | "arabic" | "chinese", () => Font>>;

function fontAt(file: URL): () => Font {
  let font: ReturnType<typeof create> | undefined;
  return () => {
    font ??= create(readFileSync(file));
    if ("fonts" in font) throw new Error(`${file.pathname} holds several fonts`);
    return font;
  };
}

// The build copies a file that is named in just this way, and finds it wherever the package is installed.
export const SANS: Typeface = {
  plain: fontAt(new URL("../../../../assets/preview/NotoSans-Bold.ttf", import.meta.url)),
  arabic: fontAt(new URL("../../../../assets/preview/NotoSansArabic-Bold.ttf", import.meta.url)),
  chinese: fontAt(new URL("../../../../assets/preview/NotoSansSC-Bold.otf", import.meta.url)),
};
export const SERIF: Typeface = {
  plain: fontAt(new URL("../../../../assets/preview/NotoSerif-Bold.ttf", import.meta.url)),
  arabic: fontAt(new URL("../../../../assets/preview/NotoNaskhArabic-Bold.ttf", import.meta.url)),
  chinese: SANS.chinese,
};

/** An SVG symbol for each emoji that a face can show, with an id such as `u1f98a`. */
export const FACES = readFileSync(new URL("../../../../assets/preview/faces.svg", import.meta.url), "utf8");
