import type { IncomingMessage, ServerResponse } from "node:http";
import { parseCookie, stringifySetCookie } from "cookie";
import Negotiator from "negotiator";
import { keepReading, type LanguageSigns, readingOf } from "@/lib/accounts/language";
import { type Viewer, viewerOf } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { languageFor } from "@/lib/base/languages";
import { DAY, SECOND } from "@/lib/base/time";
import { cookieKindAt, sessionIdOf } from "./cookies";

/** Browsers keep no cookie for longer. */
const REMEMBERED_FOR = 400 * DAY;

/** Who is behind a request, as far as its headers tell. */
export interface Reader {
  readonly signs: LanguageSigns;
  /** Asks the database the first time that it is called. */
  readonly viewer: () => Promise<Viewer | undefined>;
}

export function readerOf(
  context: Context,
  request: Pick<IncomingMessage, "headers">,
  origin: string,
  picked?: string | null,
): Reader {
  const { languages } = context;
  const jar = parseCookie(request.headers.cookie ?? "");
  const session = cookieKindAt(origin, "session");
  let viewer: Promise<Viewer | undefined> | undefined;
  return {
    signs: {
      picked: languageFor(languages, picked),
      remembered: languageFor(languages, jar[cookieKindAt(origin, "language").name]),
      preferred: new Negotiator(request)
        .languages()
        .map((tag) => languageFor(languages, tag))
        .find(Boolean),
    },
    viewer: () =>
      (viewer ??= sessionIdOf(context, jar[session.name], session).then((id) =>
        id ? viewerOf(context, id) : undefined,
      )),
  };
}

/** The language of the answer. A page that is opened also keeps it, in the browser if it was picked and with the account. */
export async function settleLanguage(
  context: Context,
  { signs, viewer: lookUp }: Reader,
  opened: { readonly origin: string; readonly response: ServerResponse } | undefined,
): Promise<string> {
  // A database that fails does so again for the page, which is the one to say so.
  const viewer = await lookUp().catch(() => undefined);
  const reading = readingOf(context, viewer, signs);
  if (opened && signs.picked) {
    const { name, options } = cookieKindAt(opened.origin, "language");
    opened.response.appendHeader(
      "Set-Cookie",
      stringifySetCookie(name, signs.picked, { ...options, maxAge: REMEMBERED_FOR / SECOND }),
    );
  }
  if (opened && viewer)
    await keepReading(context, viewer, reading).catch((error: unknown) => {
      context.log.warn({ err: error }, "a player's language was not stored");
    });
  return reading.language;
}
