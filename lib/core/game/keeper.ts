import type { Holiday } from "./holiday";

export const BOT_LEVELS = ["beginner", "steady", "perfect", "champion"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** How a user appears to others. A deleted one has no name. */
export interface Look {
  readonly name: string | null;
  /** The face that they chose, if any. */
  readonly colour: number | null;
  readonly emoji: string | null;
  readonly isGuest: boolean | null;
}

interface UserKeeper extends Pick<Look, "colour" | "emoji"> {
  readonly role: "account" | "guest";
  readonly userId: string;
  readonly name: string;
  readonly holidays: readonly Holiday[];
  readonly isSuspended: boolean;
}

/** On a club's score pad, a seat can stand for a member. It has their name and face, and its result is theirs. */
interface ForMember {
  readonly memberId?: string;
}

/** Whose a seat is. `userId` is the user among whose games it is listed. */
export type Keeper =
  | UserKeeper
  | { readonly role: "bot"; readonly userId: null; readonly bot: BotLevel }
  // A name that was typed on a shared device. The host moves for all such seats, and the first has their id.
  | ({ readonly role: "label"; readonly userId: string | null; readonly name: string } & Partial<
      Pick<Look, "colour" | "emoji">
    > &
      ForMember)
  // A user who has been deleted, or a name that they had typed.
  | ({ readonly role: "deleted"; readonly userId: string | null } & ForMember);

/** A seat, or as much of one as a list reads. */
export interface HasKeeper {
  readonly keeper: Keeper;
}

export interface SeatUser extends Partial<Look> {
  readonly id: string;
  readonly name: string;
  readonly holidays?: readonly Holiday[] | null;
  readonly suspendedAt?: number | null;
}

export function userKeeper({
  id,
  name,
  colour = null,
  emoji = null,
  isGuest,
  holidays,
  suspendedAt = null,
}: SeatUser): Keeper {
  const role = isGuest ? "guest" : "account";
  return {
    role,
    userId: id,
    name,
    colour,
    emoji,
    holidays: holidays ?? [],
    isSuspended: suspendedAt !== null,
  };
}

export function isUser(keeper: Keeper): keeper is UserKeeper {
  return keeper.role === "account" || keeper.role === "guest";
}

export function botOf({ keeper }: HasKeeper): BotLevel | null {
  return keeper.role === "bot" ? keeper.bot : null;
}

export function isSuspended({ keeper }: HasKeeper): boolean {
  return isUser(keeper) && keeper.isSuspended;
}

export function userIdsOf(seats: readonly HasKeeper[]): string[] {
  return seats.flatMap(({ keeper }) => keeper.userId ?? []);
}

/** The user whose card a seat holds, whoever writes in it. */
export function playerIdOf({ keeper }: HasKeeper): string | undefined {
  return isUser(keeper) ? keeper.userId : keeper.role === "label" ? keeper.memberId : undefined;
}
