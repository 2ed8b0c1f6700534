import type { IncomingMessage } from "node:http";
import { parseCookie } from "cookie";
import { saveLanguage, chooseLanguage } from "@/lib/accounts/language";
import { extendSession, isDueForExtension, type Viewer, viewerOf } from "@/lib/accounts/sessions";
import { withBrowserZone } from "@/lib/accounts/time-zone";
import { ZONE_COOKIE } from "@/lib/base/browser-cookies";
import type { Context } from "@/lib/base/context";
import { TIME_ZONES, todaysName } from "@/lib/base/time-zones";
import { type Words, wordsIn } from "@/lib/words/words";
import {
  type Cookie,
  cookieSpecAt,
  sessionsInCookies,
  MAX_COOKIE_AGE,
  plainCookie,
  sessionCookie,
} from "./cookies";
import { type UrlLanguage, languagePreferences, regionFor } from "./language-preferences";

/** Who is behind a request, as far as its headers tell. */
export interface Visitor {
  readonly hasPickedLanguage: boolean;
  /** In the language that the headers alone give, for responses that must not wait for the database. */
  readonly browserWords: Words;
  /** Asks the database the first time that it is called. */
  readonly viewer: () => Promise<Viewer | undefined>;
  /** In the language of their account, if it has one. */
  readonly words: () => Promise<Words>;
  /** Stores the language and extends the session. Gives the cookies to set. */
  readonly recordPageView: () => Promise<Cookie[]>;
}

export function identifyVisitor(
  context: Context,
  request: Pick<IncomingMessage, "headers">,
  origin: string,
  urlLanguage: UrlLanguage,
): Visitor {
  const { languages, log } = context;
  const cookies = parseCookie(request.headers.cookie ?? "");
  const languageCookie = cookieSpecAt(origin, "language");
  const preferences = languagePreferences(languages, request, urlLanguage, cookies[languageCookie.name]);
  const zone = todaysName(cookies[ZONE_COOKIE] ?? "UTC");
  const timeZone = zone !== "UTC" && TIME_ZONES.includes(zone) ? zone : undefined;

  async function lookUp(): Promise<Viewer | undefined> {
    for (const { sessionId } of await sessionsInCookies(context, origin, cookies)) {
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
    const sent = (await sessionsInCookies(context, origin, cookies)).find(
      (one) => one.sessionId === sessionId,
    );
    const isFresh =
      sent?.cookieName === cookieSpecAt(origin, "session").name &&
      !isDueForExtension(context, Math.min(sent.expiresAt, sessionExpiresAt));
    return isFresh ? [] : [await sessionCookie(context, origin, sessionId)];
  }

  return {
    hasPickedLanguage: preferences.picked !== undefined,
    browserWords: wordsIn(context, chooseLanguage(context, undefined, preferences).language),
    viewer,
    words: async () => {
      const { language } = chooseLanguage(context, await viewerIfKnown(), preferences);
      return wordsIn(context, language, { region: regionFor(languages, request, language), timeZone });
    },
    recordPageView: async () => {
      const player = await viewerIfKnown();
      // A stranger has no language that a link could take from them.
      const language = preferences.picked ?? (player ? undefined : preferences.linked);
      const toSet = language ? [plainCookie(languageCookie, language, MAX_COOKIE_AGE)] : [];
      if (!player) return toSet;
      const warn = (error: unknown): void => log.warn({ err: error }, "a player's visit was not stored");
      // The page does not wait for this, and the next one tries again.
      extendSession(context, player).catch(warn);
      // A link's language is for its page alone.
      await saveLanguage(
        context,
        player,
        chooseLanguage(context, player, { ...preferences, linked: undefined }),
      ).catch(warn);
      return [...toSet, ...(await renewedCookies(player))];
    },
  };
}
