import type { IncomingMessage } from "node:http";

/**
 * Waits for a request's body and puts it back, for Next to read. It stops early, with what it has, once that is more
 * than `most` bytes. For a client that goes away it gives nothing.
 */
export function peekAtBody(request: IncomingMessage, most: number): Promise<Buffer | undefined> {
  const { "content-length": length = "0", "transfer-encoding": encoding } = request.headers;
  if (length === "0" && encoding === undefined) return Promise.resolve(Buffer.alloc(0));
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    function take(): void {
      size += request.readableLength;
      if (request.readableLength > 0) chunks.push(request.read() as Buffer);
      if (size <= most && !request.complete) return;
      const body = Buffer.concat(chunks);
      // In the same tick as the last read, or the stream would end.
      request.off("readable", take).unshift(body);
      // The rest is read and dropped, since a client that is still sending would miss the answer.
      if (size > most) request.resume();
      resolve(body);
    }
    request.on("readable", take).once("close", () => resolve(undefined));
  });
}
