import { withQuery } from "@/app/_web/paths";
import { stampOf } from "@/lib/base/stamp";
import { nothingNew, refreshPage, seenStamp } from "./responses";
import { pollAttributes } from "./fragment";
import { POLLS, TALK_TRIGGER } from "./poll-delay";

/** What a page shows that can change, and the address that says whether it has. */
export interface Followed {
  readonly url: string;
  readonly query?: Readonly<Record<string, string | number | undefined>>;
  readonly seen: string | number;
  /** For a game, of whose changes the event stream tells. */
  readonly gameId?: string;
}

/** The passing of time alone is no news. */
function stampOfView(view: unknown): string {
  return stampOf(JSON.stringify(view ?? null, (key, value: unknown) => (key === "now" ? undefined : value)));
}

/** For a page that shows this view. The route at `url` makes the view again, and gives it to `followerResponse`. */
export function following(view: unknown, url: string, query?: Followed["query"]): Followed {
  return { url, query, seen: stampOfView(view) };
}

export function followerResponse(request: Request, view: unknown): Response {
  return seenStamp(request) === stampOfView(view) ? nothingNew() : refreshPage();
}

export function followingGame({ id, version }: { id: string; version: number }): Followed {
  return { url: `/poll/games/${id}/talk`, seen: version, gameId: id };
}

/** The attributes by which an element polls. */
export function followAttributes({ url, query, seen, gameId }: Followed): Record<string, string> {
  return pollAttributes(withQuery(url, { ...query, seen }), POLLS[gameId ? "game" : "other"].trigger);
}

/** The same for the talk on a board. It polls when the board says so. */
export function boardTalkAttributes({
  id,
  version,
}: {
  id: string;
  version: number;
}): Record<string, string> {
  return pollAttributes(`/poll/games/${id}/messages?seen=${version}`, TALK_TRIGGER);
}
