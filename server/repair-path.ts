import { unescape } from "node:querystring";
import { routeOf } from "./routes";

/**
 * The path that a link had before a chat app joined the sentence's punctuation to it, or someone typed it in
 * capitals. Our paths are lower-case and end in a letter or digit. Gives nothing if there is nothing to repair.
 */
export function repairPath(path: string): string | undefined {
  // A player's name may hold capitals and punctuation.
  if (/^\/players\//i.test(path) || !routeOf(path.toLowerCase()).isDocument) return undefined;
  const repaired =
    unescape(path)
      .replace(/([^\p{L}\p{N}./_-]|\.\.).*/su, "")
      .replace(/(?<![./_-])[./_-]+$/, "")
      .toLowerCase() || "/";
  // No empty segment, or `//host` would lead to another site.
  return repaired !== path && /^(\/|(\/[a-z0-9._-]+)+)$/.test(repaired) ? repaired : undefined;
}
