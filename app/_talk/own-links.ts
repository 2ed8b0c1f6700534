/** Anything shaped like an address, taken whole, so that ours is never found inside somebody else's. */
const ADDRESS =
  /(?:https?:\/\/)?(?:\[[\da-f:]+\]|[\w\p{sc=Latin}-]+(?:\.[\w\p{sc=Latin}-]+)*)(?::\d+)?(?:[/?#@][!-~\p{sc=Latin}]*[\w/=\p{sc=Latin}-]|\/)?/giu;

export interface Piece {
  readonly text: string;
  readonly href?: string;
}

/** A message in pieces, of which this server's own addresses are links. The punctuation after one is no part of it. */
export function withOwnLinks(message: string, origin: string): Piece[] {
  const { host } = new URL(origin);
  const pieces: Piece[] = [];
  let done = 0;
  for (const { 0: text, index } of message.matchAll(ADDRESS)) {
    const url = URL.parse(/^https?:/i.test(text) ? text : `https://${text}`);
    if (url?.host !== host || url.username || url.password) continue;
    pieces.push(
      { text: message.slice(done, index) },
      { text, href: origin + url.pathname + url.search + url.hash },
    );
    done = index + text.length;
  }
  return [...pieces, { text: message.slice(done) }].filter(({ text }) => text);
}
