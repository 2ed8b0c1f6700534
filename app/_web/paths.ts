import type { ClubLink } from "@/db/queries/clubs";
import type { Viewer } from "@/lib/accounts/sessions";
import { localPath } from "@/lib/base/local-path";
import type { RuleSetId } from "@/lib/core/rules/rule-set";

export function gamePath(id: string): string {
  return `/games/${encodeURIComponent(id.toWellFormed())}`;
}

export function dayPath(day: number): string {
  return `/daily/${day}`;
}

export function clubPath(id: string): string {
  return `/clubs/${encodeURIComponent(id.toWellFormed())}`;
}

export function exercisePath(id: string): string {
  return `/practice/${encodeURIComponent(id.toWellFormed())}`;
}

/** The rules page, about these rules. The id of house rules is a query already. */
export function rulesPath(rules: RuleSetId): string {
  return `/rules?rules=${rules}`;
}

export function playerPath(name: string): string {
  return `/players/${encodeURIComponent(name)}`;
}

export function withQuery(
  path: string,
  query: Readonly<Record<string, string | number | undefined>>,
): string {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

export type Query = Readonly<Record<string, string | string[] | undefined>>;

export interface PageProps<Param extends string = never> {
  readonly params: Promise<Record<Param, string>>;
  readonly searchParams: Promise<Query>;
}

export function pageNumber({ page }: Query): number {
  return typeof page === "string" && /^[1-9]\d{0,5}$/.test(page) ? Number(page) : 1;
}

/** Where a visitor was going, to carry from page to page. Home needs no carrying. */
export function onwardPath(next: unknown): string | undefined {
  const path = localPath(next);
  return path === "/" ? undefined : path;
}

/** The page that a form says it is on, for an action that several pages share. */
export function pageIn(next: unknown): string {
  return localPath(next).replace(/[?#].*/, "");
}

/** The game that a visitor is on their way to, even by way of another page. */
export function gameIdIn(next: unknown): string | undefined {
  return /(?:\/|%2F)games(?:\/|%2F)([0-9a-z]{20})/.exec(localPath(next))?.[1];
}

/** The code of a club's link, without whatever a chat app has joined to it. */
export function clubCodeIn(sent: unknown): string | undefined {
  return typeof sent === "string" ? /^[0-9a-z]{20}/.exec(sent.toLowerCase())?.[0] : undefined;
}

/** The link to a club that a visitor is following. */
export function clubLinkIn(next: unknown): ClubLink | undefined {
  const [, clubId, code] = /^\/clubs\/([0-9a-z]{20})(?:\?join=(\w+))?/.exec(localPath(next)) ?? [];
  return clubId === undefined ? undefined : { clubId, code: clubCodeIn(code) };
}

/** The visitor's own profile, also for a guest. */
export const OWN_FIGURES = "/me/figures";

export function profilePathOf({ isGuest, name }: Pick<Viewer, "isGuest" | "name">): string {
  return isGuest ? OWN_FIGURES : playerPath(name);
}
