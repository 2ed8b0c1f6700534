import type { ClubNotice } from "@/db/queries/club-notices";
import type { NewJob } from "@/db/queries/jobs";

export interface GameAlert {
  readonly event: "turn" | "invitation" | "deadline" | "nudge" | "over" | "happening";
  readonly userId: string;
  readonly gameId: string;
  /** How many moves the reader had made when it was raised. */
  readonly moveCount: number;
  readonly at: number;
  /** Who sent a nudge. */
  readonly by?: string;
}

/** Tells of a club's notice, of a request at the door of a club or a game, or of what needs the server's owner. */
export type PlaceAlert = { readonly userId: string; readonly placeId: string; readonly at: number } & (
  | { readonly event: "club"; readonly kind: ClubNotice["kind"] }
  | { readonly event: "door"; readonly requestId: string }
  | { readonly event: "owner"; readonly placeId: OwnerPlace }
);

/** The owner's pages that can need attention. */
export type OwnerPlace = "reports" | "backups";

export type Alert = GameAlert | PlaceAlert;

/** What a club posts to its chat. The words are found when it is sent. */
export type ChatPost =
  | { readonly topic: "daily"; readonly day: number }
  | { readonly topic: "results"; readonly gameId: string }
  | {
      readonly topic: "league";
      readonly leagueId: string;
      readonly status: "signing-up" | "playing" | "finished";
    };

export interface TurnRef {
  readonly gameId: string;
  readonly seat: number;
  readonly round: number;
}

/** What each kind of job is about. Queued jobs outlive an upgrade, so these shapes may only be added to. */
export interface Payloads {
  "deadline-warning": TurnRef;
  deadline: TurnRef;
  "daily-close": { readonly gameId: string };
  /** Seats a bot, unless a rival has come meanwhile. */
  "rival-bot": { readonly gameId: string };
  /** Finds the mistakes in all of a player's games that have not been looked at. */
  study: { readonly userId: string };
  /** Bots that wait for house rules to be solved, after so many moves. */
  bots: { readonly gameId: string; readonly moveCount: number };
  /** Without a game, it only counts those that are waiting. */
  tally: { readonly gameId?: string; readonly endedAt: number };
  "holiday-end": { readonly userId: string; readonly until: number };
  /** A club's game, or one between several users, has ended, which may be news to their clubs and leagues. */
  "club-game": { readonly gameId: string };
  /** Looks after a league for as long as it is played. */
  league: { readonly leagueId: string };
  /** At the close of a day: has its standings posted, and comes again for the next day. */
  "chat-day": { readonly clubId: string; readonly day: number };
  "chat-post": { readonly clubId: string; readonly post: ChatPost };
  /** Makes a backup, and comes again a day later. */
  backup: Readonly<Record<string, never>>;
  /** Passes an alert on to the channels that its reader has chosen. */
  alert: Alert;
  "push-alert": { readonly alert: Alert; readonly sessionId: string };
  "mail-alert": Alert;
  "confirm-mail": { readonly userId: string; readonly email: string };
  /** Tells the confirmed address that another is to take its place. */
  "new-address-mail": { readonly userId: string; readonly email: string; readonly newEmail: string };
  "reset-mail": {
    readonly account: string;
    /** When it was asked for. */
    readonly at?: number;
    /** The local path to land on afterwards. */
    readonly next?: string;
  };
}

export type JobKind = keyof Payloads;

/** Says "not before then" without counting as a failure. */
export interface Postponed {
  readonly runAt: number;
}

/** The same job queued twice runs once. Jobs that share `gatherBy` run together, as soon as one of them is due. */
export function job<Kind extends JobKind>(
  kind: Kind,
  payload: Payloads[Kind],
  runAt: number,
  gatherBy?: string,
): NewJob {
  const key = `${kind} ${JSON.stringify(payload)}`;
  return { key, kind, payload, runAt, batch: gatherBy === undefined ? key : `${kind} ${gatherBy}` };
}
