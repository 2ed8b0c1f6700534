import { Readable } from "node:stream";

/** A file that is sent as it is made. `filename` is ours, never a player's. */
export function download(
  filename: string,
  type: string,
  pieces: AsyncIterable<string | Uint8Array>,
): Response {
  const body = Readable.toWeb(Readable.from(pieces, { objectMode: false })) as ReadableStream<Uint8Array>;
  return new Response(body, {
    headers: {
      "Content-Type": type,
      "Content-Disposition": `attachment; filename="${filename}"`,
      "Cache-Control": "no-store",
    },
  });
}
