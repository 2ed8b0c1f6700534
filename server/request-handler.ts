import type { Context } from "@/lib/base/context";
import { answerBoardPoll, BOARD_POLL } from "./board-poll";
import { readBody, withUnreadBody } from "./body";
import { errorPage } from "./error-page";
import { EVENTS_PATH, type EventStreams } from "./event-streams";
import { type Exchange, readExchange, type Reply } from "./exchange";
import { ROOT } from "./installation";
import { interceptResponse } from "./intercept-response";
import { localise } from "./localise";
import { logRequest } from "./log";
import { type NextHandler, rewriteForwardedHeaders } from "./next-internals";
import { rateLimit } from "./rate-limit";
import { checkFieldCount, checkOrigin, checkPath } from "./request-checks";
import { requestQueue } from "./request-queue";
import { scopes } from "./scope";
import { setSecurityHeaders } from "./security-headers";
import { compressedCopies } from "./static-files";

export function requestHandler(
  context: Context,
  next: NextHandler,
  streams: EventStreams,
  isDev: boolean,
): NextHandler {
  const isWithinRate = rateLimit(context.settings.REQUESTS_PER_MINUTE);
  const waitInQueue = requestQueue();
  const pickCompressedCopy = isDev ? undefined : compressedCopies(ROOT);

  /** All that happens to a request, in order. A step that gives a reply ends it. */
  async function handle(exchange: Exchange): Promise<Reply | undefined> {
    const { request, response, path, route, scope } = exchange;
    setSecurityHeaders(exchange, isDev);
    logRequest(exchange);
    interceptResponse(exchange, isDev);

    if (!isWithinRate(scope.address, route, context.now()))
      return errorPage(exchange, 429, "tooMany", { "Retry-After": "60" });
    const body = await readBody(request);
    if (!body) return errorPage(exchange, 413, "tooLong");
    const rejection = checkPath(exchange) ?? checkFieldCount(exchange, body) ?? checkOrigin(exchange);
    if (rejection) return rejection;
    if (path === EVENTS_PATH && request.method === "GET") return streams.subscribe(exchange);

    await waitInQueue();
    const redirect = await localise(exchange);
    if (redirect) return redirect;
    const boardId = request.method === "GET" && BOARD_POLL.exec(path)?.[1];
    if (boardId) return answerBoardPoll(exchange, boardId);
    pickCompressedCopy?.(exchange);
    rewriteForwardedHeaders(exchange);
    await scopes.run(scope, next, withUnreadBody(request, body), response);
    return undefined;
  }

  return async (request, response) => {
    try {
      const reply = await handle(readExchange(context, request, response));
      if (reply) response.writeHead(reply.status, reply.headers).end(reply.body);
    } catch (error) {
      context.log.error({ err: error }, "request failed");
      response.statusCode = 500;
      if (response.headersSent) response.destroy();
      else response.end();
    }
  };
}
