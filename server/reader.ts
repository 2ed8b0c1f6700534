import type { IncomingMessage } from "node:http";
import { parseCookie } from "cookie";
import { keepReading, type LanguageSigns, readingOf } from "@/lib/accounts/language";
import { extendSession, isDueForExtension, type Viewer, viewerOf } from "@/lib/accounts/sessions";
import { withBrowserZone } from "@/lib/accounts/time-zone";
import { ZONE_COOKIE } from "@/lib/base/browser-cookies";
import type { Context } from "@/lib/base/context";
import { TIME_ZONES, todaysName } from "@/lib/base/time-zones";
import { type Words, wordsIn } from "@/lib/words/words";
import {
  type Cookie,
  cookieKindAt,
  heldSessions,
  LONGEST_COOKIE,
  plainCookie,
  sessionCookie,
} from "./cookies";
import { type Asked, languageSigns, regionFor } from "./language-signs";

/** Who is behind a request, as far as its headers tell. */
export interface Reader {
  readonly signs: LanguageSigns;
  /** Asks the database the first time that it is called. */
  readonly viewer: () => Promise<Viewer | undefined>;
  /** Those of the answer. */
  readonly words: () => Promise<Words>;
  /** For a page that is opened: keeps the language and extends the session. Gives the cookies to set. */
  readonly noteVisit: () => Promise<Cookie[]>;
}

export function readerOf(
  context: Context,
  request: Pick<IncomingMessage, "headers">,
  origin: string,
  asked: Asked,
): Reader {
  const { languages, log } = context;
  const jar = parseCookie(request.headers.cookie ?? "");
  const languageCookie = cookieKindAt(origin, "language");
  const signs = languageSigns(languages, request, asked, jar[languageCookie.name]);
  const zone = todaysName(jar[ZONE_COOKIE] ?? "UTC");
  const timeZone = zone !== "UTC" && TIME_ZONES.includes(zone) ? zone : undefined;

  async function lookUp(): Promise<Viewer | undefined> {
    for (const { sessionId } of await heldSessions(context, origin, jar)) {
      const found = await viewerOf(context, sessionId);
      if (found) return withBrowserZone(context, found, timeZone);
    }
    return undefined;
  }
  let lookedUp: Promise<Viewer | undefined> | undefined;
  const viewer = (): Promise<Viewer | undefined> => (lookedUp ??= lookUp());
  // A database that fails does so again for the page, which is the one to say so.
  const viewerIfKnown = (): Promise<Viewer | undefined> => viewer().catch(() => undefined);

  async function renewedCookies({ sessionId, sessionExpiresAt }: Viewer): Promise<Cookie[]> {
    const held = (await heldSessions(context, origin, jar)).find((one) => one.sessionId === sessionId);
    const isFresh =
      held?.cookieName === cookieKindAt(origin, "session").name &&
      !isDueForExtension(context, Math.min(held.expiresAt, sessionExpiresAt));
    return isFresh ? [] : [await sessionCookie(context, origin, sessionId)];
  }

  return {
    signs,
    viewer,
    words: async () => {
      const { language } = readingOf(context, await viewerIfKnown(), signs);
      return wordsIn(context, language, { region: regionFor(languages, request, language), timeZone });
    },
    noteVisit: async () => {
      const visitor = await viewerIfKnown();
      // A stranger has no language that a link could take from them.
      const language = signs.picked ?? (visitor ? undefined : signs.linked);
      const cookies = language ? [plainCookie(languageCookie, language, LONGEST_COOKIE)] : [];
      if (!visitor) return cookies;
      const warn = (error: unknown): void => log.warn({ err: error }, "a player's visit was not stored");
      // The page does not wait for this, and the next one tries again.
      extendSession(context, visitor).catch(warn);
      // A link's language is for its page alone.
      await keepReading(context, visitor, readingOf(context, visitor, { ...signs, linked: undefined })).catch(
        warn,
      );
      return [...cookies, ...(await renewedCookies(visitor))];
    },
  };
}
