import { readFileSync } from "node:fs";
import { create, type Font } from "fontkit";

function fontAt(file: URL): Font {
  const font = create(readFileSync(file));
  if ("fonts" in font) throw new Error(`${file.pathname} holds several fonts`);
  return font;
}

// The build copies a file that is named in just this way, and finds it wherever the package is installed.
export const SERIF = fontAt(new URL("../../../../assets/preview/NotoSerif-Bold.ttf", import.meta.url));
export const SANS = fontAt(new URL("../../../../assets/preview/NotoSans-Bold.ttf", import.meta.url));

/** An SVG symbol for each emoji that a face can show, with an id such as `u1f98a`. */
export const FACES = readFileSync(new URL("../../../../assets/preview/faces.svg", import.meta.url), "utf8");
