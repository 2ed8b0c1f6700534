import { IncomingMessage } from "node:http";

const MAX_BODY_BYTES = 256 * 1024;

/** Nothing, as soon as the body is known to be too long, whether or not its length was stated. Nor if the client goes away. */
export function readBody(request: IncomingMessage): Promise<Buffer | undefined> {
  const { "content-length": length = "0", "transfer-encoding": encoding } = request.headers;
  if (Number(length) > MAX_BODY_BYTES) return Promise.resolve(undefined);
  if (length === "0" && encoding === undefined) return Promise.resolve(Buffer.alloc(0));
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request
      .on("data", (chunk: Buffer) => {
        size += chunk.length;
        // The rest is still read, since a client that is sending would else miss the answer.
        if (size > MAX_BODY_BYTES) resolve(undefined);
        else chunks.push(chunk);
      })
      .once("end", () => resolve(Buffer.concat(chunks)))
      .once("close", () => resolve(undefined));
  });
}

/** The request with its body still to be read. A stream that has been read from cannot be handed on. */
export function withUnreadBody(request: IncomingMessage, body: Buffer): IncomingMessage {
  if (!request.readableEnded) return request;
  const { method, url, headers, httpVersion, socket } = request;
  const copy = Object.assign(new IncomingMessage(socket), {
    method,
    url,
    headers,
    httpVersion,
    complete: true,
  });
  copy.push(body);
  copy.push(null);
  return copy;
}
