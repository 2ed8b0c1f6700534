import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Context } from "@/lib/base/context";
import { languageOfReferrer, languageOfUrl } from "./language-preferences";
import { readSource, type RequestSource } from "./request-source";
import { type Route, routeOf } from "./routes";
import type { RequestScope } from "./scope";
import { identifyVisitor, type Visitor } from "./visitor";

/** A request and its response, with all that can be read from the request's head. Each step of the server gets it. */
export interface Exchange {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly path: string;
  readonly route: Route;
  readonly source: RequestSource;
  readonly visitor: Visitor;
  /** For the content security policy. */
  readonly nonce: string;
  /** The browser itself asks for a document, and not Next's router. */
  readonly isNavigation: boolean;
  /** A navigation that opens a page. */
  readonly isPageView: boolean;
  readonly scope: RequestScope;
}

/** A response that the server makes without Next. */
export interface Reply {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string | Buffer;
}

export function readExchange(context: Context, request: IncomingMessage, response: ServerResponse): Exchange {
  const { method, headers, url = "/" } = request;
  const [path = "/", search] = url.split("?", 2);
  const [route, query] = [routeOf(path), new URLSearchParams(search)];
  const source = readSource(request, context.settings);
  const origin = context.settings.PUBLIC_URL ?? source.sentTo.origin;
  // A refresh by the router repeats the URL, and must not repeat the notice in it.
  const isFirstGet = method === "GET" && !headers["next-router-state-tree"];
  const isNavigation = route.isDocument === true && !headers.rsc && !headers["next-action"];
  const isPageView = isFirstGet && isNavigation && !route.isFile;
  const urlLanguage = isPageView
    ? languageOfUrl(request, path, query, [new URL(origin).host, source.sentTo.host])
    : languageOfReferrer(request);
  const visitor = identifyVisitor(context, request, origin, route.isFile ? {} : urlLanguage);
  const scope: RequestScope = {
    context,
    address: source.address,
    origin,
    sentTo: source.sentTo.origin,
    query,
    viewer: visitor.viewer,
    words: visitor.browserWords,
    flash: new URLSearchParams(isFirstGet ? search : ""),
    acted: false,
  };
  return {
    request,
    response,
    path,
    route,
    source,
    visitor,
    nonce: randomUUID(),
    isNavigation,
    isPageView,
    scope,
  };
}
