import type { IncomingMessage } from "node:http";

/**
 * Waits for a request's body and puts it back, for Next to read. It gives nothing as soon as the body is known to be
 * longer than `most` bytes, whether or not its length was stated, and nothing if the client goes away.
 */
export function peekAtBody(request: IncomingMessage, most: number): Promise<Buffer | undefined> {
  const { "content-length": length = "0", "transfer-encoding": encoding } = request.headers;
  if (Number(length) > most) return Promise.resolve(undefined);
  if (length === "0" && encoding === undefined) return Promise.resolve(Buffer.alloc(0));
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    function take(): void {
      size += request.readableLength;
      if (request.readableLength > 0) chunks.push(request.read() as Buffer);
      if (size > most) {
        // The rest is read and dropped, since a client that is still sending would miss the answer.
        request.off("readable", take).resume();
        resolve(undefined);
      } else if (request.complete) {
        const body = Buffer.concat(chunks);
        // In the same tick as the last read, or the stream would end.
        request.off("readable", take).unshift(body);
        resolve(body);
      }
    }
    request.on("readable", take).once("close", () => resolve(undefined));
  });
}
