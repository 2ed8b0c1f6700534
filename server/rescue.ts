import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import type { Reply } from "./plain-page";

export function send(response: ServerResponse, { status, headers, body }: Reply): void {
  response.writeHead(status, headers).end(body);
}

/**
 * Has the last word on a response. Just before the head goes out, `review` may keep the status, change it,
 * or replace the whole answer, in which case all that Next writes is dropped. It must be set up before Next
 * sees the response, so that it sits beneath Next's compression.
 */
export function reviewResponse(response: ServerResponse, review: (status: number) => number | Reply): void {
  const writeHead = response.writeHead.bind(response);
  const write = response.write.bind(response) as (...args: unknown[]) => boolean;
  const end = response.end.bind(response) as (...args: unknown[]) => ServerResponse;
  let isReplaced = false;

  response.writeHead = (status: number, ...rest: unknown[]): ServerResponse => {
    if (isReplaced) return response;
    const verdict = review(status);
    if (typeof verdict === "number")
      return writeHead(
        verdict,
        rest.find((argument) => typeof argument === "object") as OutgoingHttpHeaders | undefined,
      );
    isReplaced = true;
    for (const name of ["Content-Encoding", "Content-Length", "Transfer-Encoding", "ETag", "Link"])
      response.removeHeader(name);
    writeHead(verdict.status, { ...verdict.headers, "Content-Length": Buffer.byteLength(verdict.body) });
    return end(verdict.body);
  };
  const isDropped = (): boolean => {
    if (!response.headersSent) response.writeHead(response.statusCode);
    return isReplaced;
  };
  response.write = (...args: unknown[]): boolean => isDropped() || write(...args);
  response.end = (...args: unknown[]): ServerResponse => (isDropped() ? response : end(...args));
}
