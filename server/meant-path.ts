import { unescape } from "node:querystring";

/** A player's name may hold capitals and punctuation, and the others are asked for by programs, not pasted. */
const VERBATIM = /^\/(players\/|api\/|poll\/|_)/i;

/**
 * The path that a link had before a chat app joined the sentence's punctuation to it, or someone typed it in
 * capitals. Our paths are lower-case and end in a letter or digit. Gives nothing if there is nothing to mend.
 */
export function meantPath(path: string): string | undefined {
  if (VERBATIM.test(path)) return undefined;
  const meant =
    unescape(path)
      .replace(/([^\p{L}\p{N}./_-]|\.\.).*/su, "")
      .replace(/(?<![./_-])[./_-]+$/, "")
      .toLowerCase() || "/";
  // No empty segment, or `//host` would lead to another site.
  return meant !== path && /^(\/|(\/[a-z0-9._-]+)+)$/.test(meant) ? meant : undefined;
}
