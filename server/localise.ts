import { stringifySetCookie } from "cookie";
import { localPath } from "@/lib/base/local-path";
import type { Exchange, Reply } from "./exchange";

/** Gives the request the visitor's language. One that was just picked is stored, and then taken out of the URL. */
export async function localise(exchange: Exchange): Promise<Reply | undefined> {
  const { response, path, route, visitor, isPageView, scope } = exchange;
  if (route.isLocalised) scope.words = await visitor.words();
  for (const cookie of isPageView ? await visitor.recordPageView() : [])
    response.appendHeader("Set-Cookie", stringifySetCookie(cookie));
  if (!visitor.hasPickedLanguage) return undefined;
  // Else the choice would travel on in a link that is shared.
  for (const name of ["language", "lang"]) scope.query.delete(name);
  const url = scope.query.size > 0 ? `${path}?${scope.query.toString()}` : path;
  return { status: 303, headers: { Location: localPath(url), "Cache-Control": "no-store" } };
}
