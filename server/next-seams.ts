import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { gzipSync } from "node:zlib";
import Negotiator from "negotiator";
import type { Reply } from "./plain-page";

export function send(response: ServerResponse, { status, headers, body }: Reply): void {
  response.writeHead(status, headers).end(body);
}

/**
 * Has the last word on a response. When Next has chosen a status, `review` may keep it, change it, or replace
 * the whole answer, in which case all that Next writes is dropped.
 *
 * It also takes over the compression of pages. Next flushes its gzip stream after every chunk, which pays
 * when a page arrives in parts; ours never do, and compressing once costs less.
 */
export function reviewResponse(
  request: IncomingMessage,
  response: ServerResponse,
  review: (status: number) => number | Reply,
): void {
  const takesGzip = new Negotiator(request).encoding(["gzip"]) === "gzip";
  delete request.headers["accept-encoding"];
  const write = response.write.bind(response) as (...args: unknown[]) => boolean;
  const end = response.end.bind(response) as (...args: unknown[]) => ServerResponse;
  const writeHead = response.writeHead.bind(response);
  const flushHeaders = response.flushHeaders.bind(response);
  const page: Uint8Array[] = [];
  let fate: "passed" | "gathered" | "dropped" | undefined;

  function decide(): typeof fate {
    if (fate) return fate;
    const verdict = review(response.statusCode);
    if (typeof verdict === "number") {
      response.statusCode = verdict;
      return (fate =
        takesGzip && String(response.getHeader("Content-Type")).startsWith("text/html")
          ? "gathered"
          : "passed");
    }
    fate = "dropped";
    for (const name of ["Transfer-Encoding", "ETag", "Link"]) response.removeHeader(name);
    writeHead(verdict.status, { ...verdict.headers, "Content-Length": Buffer.byteLength(verdict.body) });
    end(verdict.body);
    return fate;
  }

  function gather(chunk: unknown): true {
    if (typeof chunk === "string" || chunk instanceof Uint8Array) page.push(Buffer.from(chunk));
    return true;
  }

  response.writeHead = (status: number, ...rest: unknown[]): ServerResponse => {
    if (!fate) response.statusCode = status;
    return decide() === "passed"
      ? writeHead(
          response.statusCode,
          rest.find((argument) => typeof argument === "object") as OutgoingHttpHeaders | undefined,
        )
      : response;
  };
  response.flushHeaders = (): void => {
    if (decide() === "passed") flushHeaders();
  };
  response.write = (...args: unknown[]): boolean =>
    decide() === "passed" ? write(...args) : gather(args[0]);
  response.end = (...args: unknown[]): ServerResponse => {
    if (decide() === "passed") return end(...args);
    if (response.writableEnded) return response;
    gather(args[0]);
    const body = gzipSync(Buffer.concat(page), { level: 4 });
    response.appendHeader("Vary", "Accept-Encoding").removeHeader("Transfer-Encoding");
    writeHead(response.statusCode, { "Content-Encoding": "gzip", "Content-Length": body.length });
    return end(body);
  };
}
