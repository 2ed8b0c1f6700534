import { LRUCache } from "lru-cache";
import { keyOf, type Scene } from "./scene";

type Png = Uint8Array<ArrayBuffer>;

/** Promises, so that all who ask while a picture is being drawn share that drawing. */
const pictures = new LRUCache<string, Promise<Png>>({ max: 100 });
let lastDrawing: Promise<unknown> = Promise.resolve();

/** Draws one picture at a time, which leaves Node's other worker threads to passwords and compression. */
export function pictureOf(scene: Scene): Promise<Png> {
  const key = keyOf(scene);
  const kept = pictures.get(key);
  if (kept) return kept;

  const picture = lastDrawing.then(async () => (await import("./png")).pngOf(scene));
  pictures.set(key, picture);
  lastDrawing = picture.catch(() => pictures.delete(key));
  return picture;
}
