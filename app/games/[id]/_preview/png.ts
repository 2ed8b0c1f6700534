import sharp from "sharp";
import type { Scene } from "./scene";
import { svgOf } from "./svg";

// No drawing is made twice, so the library's own cache would only hold memory.
sharp.cache(false);

/** The pixels are worked out off the main thread. */
export async function pngOf(scene: Scene): Promise<Uint8Array<ArrayBuffer>> {
  const drawing = sharp(Buffer.from(svgOf(scene)));
  return new Uint8Array(await drawing.removeAlpha().png().toBuffer());
}
