import type { Scheme } from "../fairness/draw";

/** These names are stored. */
export type GameKind = "fixed" | "open" | "shared" | "pad" | "daily" | "practice" | "rival";

/** All that sets one kind of game apart from another. Code reads a trait, and never compares a kind. */
export interface Traits {
  /** The scheme that its dice are drawn by. Real dice are rolled by the players and typed in. */
  readonly dice: Scheme | "real";
  /** Its seats fill in a lobby, or by its link during play, or with a stranger whom the server finds, or with names typed on one device, or there is only one. */
  readonly seating: "lobby" | "during-play" | "by-pairing" | "one-device" | "solo";
  /** It goes into profiles and best scores. */
  readonly counts: boolean;
  readonly canBeRated: boolean;
  /** The kind of its rematch, if it can have one. */
  readonly rematchAs: GameKind | null;
  readonly hasReview: boolean;
  /** It is its player's one try at a day: it ends when that day closes, holiday or not, and is sealed until then. */
  readonly closesWithDay: boolean;
  /** The message under `terms` that names it to players. The usual kinds need none. */
  readonly label: Exclude<GameKind, "fixed" | "open" | "rival"> | null;
}

const KINDS: Readonly<Record<GameKind, Traits>> = {
  fixed: {
    dice: "mini-dice/1",
    seating: "lobby",
    counts: true,
    canBeRated: true,
    rematchAs: "fixed",
    hasReview: true,
    closesWithDay: false,
    label: null,
  },
  // Its host sees their first dice before anyone has joined, and so could pick a game by them.
  open: {
    dice: "mini-dice/open/1",
    seating: "during-play",
    counts: true,
    canBeRated: false,
    rematchAs: "fixed",
    hasReview: true,
    closesWithDay: false,
    label: null,
  },
  // Its first player rolls before anyone has joined, but can neither take the game back nor show it to anyone.
  rival: {
    dice: "mini-dice/open/1",
    seating: "by-pairing",
    counts: true,
    canBeRated: true,
    rematchAs: "fixed",
    hasReview: true,
    closesWithDay: false,
    label: null,
  },
  shared: {
    dice: "mini-dice/1",
    seating: "one-device",
    counts: false,
    canBeRated: false,
    rematchAs: "shared",
    hasReview: true,
    closesWithDay: false,
    label: "shared",
  },
  pad: {
    dice: "real",
    seating: "one-device",
    counts: false,
    canBeRated: false,
    rematchAs: "pad",
    hasReview: false,
    closesWithDay: false,
    label: "pad",
  },
  daily: {
    dice: "mini-dice/daily/1",
    seating: "solo",
    counts: false,
    canBeRated: false,
    rematchAs: null,
    hasReview: true,
    closesWithDay: true,
    label: "daily",
  },
  practice: {
    dice: "mini-dice/daily/1",
    seating: "solo",
    counts: false,
    canBeRated: false,
    rematchAs: null,
    hasReview: true,
    closesWithDay: false,
    label: "practice",
  },
};

export interface OfKind {
  readonly kind: GameKind;
}

export function traitsOf({ kind }: OfKind): Traits {
  return KINDS[kind];
}

/** For a query, which cannot read traits. */
export function kindsWhere(has: (traits: Traits) => boolean): GameKind[] {
  return (Object.keys(KINDS) as GameKind[]).filter((kind) => has(KINDS[kind]));
}

export function isOnOneDevice(game: OfKind): boolean {
  return traitsOf(game).seating === "one-device";
}

/** Its players can be in different places, so it has a pace, deadlines and alerts. */
export function isRemote(game: OfKind): boolean {
  return !["one-device", "solo"].includes(traitsOf(game).seating);
}

/** Its players did not choose each other, so neither is the other's host. */
export function isAmongStrangers(game: OfKind): boolean {
  return traitsOf(game).seating === "by-pairing";
}
