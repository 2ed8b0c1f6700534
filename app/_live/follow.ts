import { createHash } from "node:crypto";
import { withQuery } from "@/app/_web/paths";
import { nothingNew, refreshPage, seenStamp } from "./responses";
import { pollAttributes } from "./fragment";

/** What a page shows that can change, and the address that says whether it has. */
export interface Followed {
  readonly url: string;
  readonly query?: Readonly<Record<string, string | number | undefined>>;
  readonly seen: string | number;
  /** For a game, of whose changes the event stream tells. */
  readonly gameId?: string;
}

function stampOf(view: unknown): string {
  const json = JSON.stringify(view ?? null, (key, value: unknown) => (key === "now" ? undefined : value));
  return createHash("sha256").update(json).digest("base64url").slice(0, 12);
}

/** For a page that shows this view. The route at `url` makes the view again, and gives it to `followerResponse`. */
export function following(view: unknown, url: string, query?: Followed["query"]): Followed {
  return { url, query, seen: stampOf(view) };
}

export function followerResponse(request: Request, view: unknown): Response {
  return seenStamp(request) === stampOf(view) ? nothingNew() : refreshPage();
}

export function followingGame({ id, version }: { id: string; version: number }): Followed {
  return { url: `/poll/games/${id}/talk`, seen: version, gameId: id };
}

/** The attributes by which an element polls. */
export function followAttributes({ url, query, seen, gameId }: Followed): Record<string, string> {
  return pollAttributes(withQuery(url, { ...query, seen }), gameId ? "game" : "other");
}
