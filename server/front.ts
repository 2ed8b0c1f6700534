import { randomUUID } from "node:crypto";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { stringifySetCookie } from "cookie";
import { readingOf } from "@/lib/accounts/language";
import type { Context } from "@/lib/base/context";
import { localPath } from "@/lib/base/local-path";
import { wordsIn } from "@/lib/words/words";
import { readArrival } from "./arrival";
import { readBody, withUnreadBody } from "./body";
import { type Events, EVENTS_PATH } from "./events";
import { answerAtGate, tooManyRequests } from "./gate";
import { limitHeaders } from "./header-limit";
import { askedByPage, askedByScript } from "./language-signs";
import { loggablePath } from "./log";
import {
  compressAsItComes,
  compressWhole,
  type Handler,
  haveLastWord,
  shareArrival,
  varyBy,
} from "./next-seams";
import { plainPage, type PlainPages, type Reply } from "./plain-page";
import { rateLimit } from "./rate-limit";
import { readerOf } from "./reader";
import { type RequestScope, scopes } from "./scope";
import { contentSecurityPolicy, securityHeaders } from "./security-headers";
import { turnstile } from "./turnstile";

const FILE = /^\/(_|[^/]+\.\w+$|(clubs|daily|games|players)\/[^/]+\/\w+\.\w+$|settings\/data\.json$)/;
/** The addresses whose answers are the same in every language. */
const WORDLESS = /^\/(_next\/|api\/(health|advice)$|poll\/(home|turns|games\/\w+)$|[^/]+\.\w+$)/;

/** All that happens to a request around Next: headers, limits, its scope, and readable failures. */
export function front(context: Context, next: Handler, events: Events, isDev: boolean): RequestListener {
  const { settings, log } = context;
  const headers = securityHeaders(settings.PUBLIC_URL?.startsWith("https:") ?? false);

  const admit = turnstile();
  const isWithinRate = rateLimit(settings.REQUESTS_PER_MINUTE);

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = "/", query] = (request.url ?? "/").split("?", 2);
    // First, so that it runs after all else that changes a header.
    limitHeaders(response);
    const nonce = randomUUID();
    const policy = contentSecurityPolicy(nonce, isDev, settings.PUBLIC_URL);
    // Next reads the nonce for its scripts from the request.
    request.headers["content-security-policy"] = policy;
    response.setHeaders(headers).setHeader("Content-Security-Policy", policy);

    // A refresh by the router repeats the address, and must not repeat what the address had to say.
    const isVisit = request.method === "GET" && !request.headers["next-router-state-tree"];
    const arrival = readArrival(request, settings);
    const origin = settings.PUBLIC_URL ?? arrival.sentTo.origin;
    const isDocument =
      !request.headers.rsc && !request.headers["next-action"] && !/^\/(api|poll|_next|__next)/.test(path);
    const isFile = FILE.test(path);
    const isOpened = isVisit && isDocument && !isFile;
    const parameters = new URLSearchParams(query);
    const asked = isOpened
      ? askedByPage(request, path, parameters, [new URL(origin).host, arrival.sentTo.host])
      : isFile
        ? {}
        : askedByScript(request);
    const reader = readerOf(context, request, origin, asked);
    const scope: RequestScope = {
      context,
      address: arrival.address,
      origin,
      sentTo: arrival.sentTo.origin,
      query: parameters,
      viewer: reader.viewer,
      // Enough for the gate, which must not wait for the database.
      words: wordsIn(context, readingOf(context, undefined, reader.signs).language),
      flash: new URLSearchParams(isVisit ? query : ""),
      acted: false,
    };

    if (log.isLevelEnabled("debug")) {
      const began = context.now();
      response.once("close", () =>
        log.debug(
          {
            method: request.method,
            path: loggablePath(path),
            status: response.statusCode,
            ms: context.now() - began,
          },
          "request",
        ),
      );
    }
    const pages: PlainPages = (status, trouble) => plainPage(scope.words, status, trouble, nonce);
    const send = (reply: Reply): void => void response.writeHead(reply.status, reply.headers).end(reply.body);
    if (!isWithinRate(scope.address, path, context.now())) {
      send(tooManyRequests(pages));
      return;
    }
    const body = await readBody(request);
    if (!body) {
      send(pages(413, "tooLong"));
      return;
    }
    const answer = answerAtGate(context, request, arrival, path, body, pages);
    if (answer) {
      send(answer);
      return;
    }
    if (path === EVENTS_PATH && request.method === "GET") {
      reader.viewer().then(
        (viewer) => events.subscribe(response, viewer, parameters.get("games")),
        () => response.writeHead(503).end(),
      );
      return;
    }
    shareArrival(request, arrival);
    if (isFile) compressAsItComes(request, response);
    if (isDocument)
      haveLastWord(response, (status) =>
        finalAnswer(request, path, status, scope, isDev ? undefined : pages),
      );

    if (!isFile) compressWhole(request, response);

    const answerInLanguage = async (): Promise<void> => {
      if (!WORDLESS.test(path)) {
        scope.words = await reader.words();
        varyBy(response, "Accept-Language, Cookie");
        for (const cookie of isOpened ? await reader.noteVisit() : [])
          response.appendHeader("Set-Cookie", stringifySetCookie(cookie));
      }
      if (reader.signs.picked) {
        // The choice is kept, and must not travel on in an address that is shared.
        for (const name of ["language", "lang"]) parameters.delete(name);
        const address = parameters.size > 0 ? `${path}?${parameters.toString()}` : path;
        response.writeHead(303, { Location: localPath(address), "Cache-Control": "no-store" }).end();
        return;
      }
      await next(withUnreadBody(request, body), response);
    };
    await new Promise<void>((resolve) => admit(resolve));
    await scopes.run(scope, answerInLanguage);
  }

  return (request, response) => {
    handle(request, response).catch((error: unknown) => {
      log.error({ err: error }, "request failed");
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end();
    });
  };
}

/** Without pages of our own, a fault is left to Next, which in development explains it. */
function finalAnswer(
  request: IncomingMessage,
  path: string,
  status: number,
  scope: RequestScope,
  pages?: PlainPages,
): number | Reply {
  if (request.method === "POST" && !scope.acted) {
    // Next found no action of ours in the form: it was tampered with, or comes from a very old tab.
    return { status: 303, headers: { Location: `${localPath(path)}?notice=bad-form` }, body: "" };
  }
  if (status === 500 && pages) {
    return pages(503, scope.flash.get("notice") === "not-saved" ? "unsaved" : "fault");
  }
  return status === 200 ? (scope.status ?? status) : status;
}
