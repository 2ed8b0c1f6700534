import { createHash } from "node:crypto";
import type { Scene } from "@/lib/preview/scene";
import type { Words } from "@/lib/words/words";

/** What a link says of itself in a chat. It is made from what someone who is signed out may see. */
export interface LinkPreview extends Omit<Scene, "direction" | "product"> {
  readonly title: string;
  readonly description: string;
}

export function sceneOf(
  { direction, t }: Words,
  { headline, namelessHeadline, detail, rows }: LinkPreview,
): Scene {
  return { direction, product: t("shell.product"), headline, namelessHeadline, detail, rows };
}

export function hashOf(scene: Scene): string {
  return createHash("sha256").update(JSON.stringify(scene)).digest("hex").slice(0, 24);
}
