import type { IncomingMessage } from "node:http";
import Negotiator from "negotiator";
import type { LanguagePreferences } from "@/lib/accounts/language";
import { languageFor, type Languages } from "@/lib/base/languages";

type Request = Pick<IncomingMessage, "headers">;

/** What a URL says about language, before it is known whether we have that one. */
export interface UrlLanguage {
  readonly picked?: string | null;
  readonly linked?: string | null;
}

/** The menu's parameter is `language`, and a link's is `lang`. */
export function languageOfUrl(
  { headers }: Request,
  path: string,
  query: URLSearchParams,
  hosts: readonly string[],
): UrlLanguage {
  const [menu, link] = [query.get("language"), query.get("lang")];
  if (menu)
    return (headers["sec-fetch-site"] ?? "same-origin") === "same-origin"
      ? { picked: menu }
      : { linked: menu };
  // The menu of earlier releases links to its own page with another `lang`.
  const from = URL.parse(headers.referer ?? "");
  const isOldMenu =
    from?.pathname === path && hosts.includes(from.host) && from.searchParams.get("lang") !== link;
  return isOldMenu ? { picked: link } : { linked: link };
}

/** A page's actions, refreshes and fragments come in the language that its URL gave it. */
export function languageOfReferrer({ headers }: Request): UrlLanguage {
  const query = URL.parse(headers.referer ?? "")?.searchParams;
  return { linked: query?.get("language") ?? query?.get("lang") };
}

export function languagePreferences(
  languages: Languages,
  request: Request,
  { picked, linked }: UrlLanguage,
  remembered: string | undefined,
): LanguagePreferences {
  return {
    picked: languageFor(languages, picked),
    linked: languageFor(languages, linked),
    remembered: languageFor(languages, remembered),
    preferred: new Negotiator(request)
      .languages()
      .map((tag) => languageFor(languages, tag))
      .find(Boolean),
  };
}

/** Where the browser says that this language is spoken: `US` for English, if it asks for `en-US`. */
export function regionFor(languages: Languages, request: Request, language: string): string | undefined {
  return new Negotiator(request)
    .languages()
    .filter((tag) => languageFor(languages, tag) === language)
    .map((tag) => /-([a-z]{2}|\d{3})(-|$)/i.exec(tag)?.[1]?.toUpperCase())
    .find(Boolean);
}
