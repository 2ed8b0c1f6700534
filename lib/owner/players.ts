import type { User } from "@/db/queries/users";
import { looseName } from "@/lib/accounts/names";
import { type Context, isId } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { lonePlayer, type Player } from "@/lib/core/game/players";
import { asOwner, type Operator } from "./operator";

const PAGE = 20;
/** As long as a mail address can be. */
const MAX_TYPED = 254;

/** A user, as the server's owner sees them. */
export interface Subject extends Pick<
  User,
  "id" | "isOwner" | "createdAt" | "silencedAt" | "suspendedAt" | "email" | "emailConfirmed"
> {
  readonly player: Player;
  /** One such as Player 48213, which a rename gives. */
  readonly hasPlainName: boolean;
  /** Those that were taken from them, the last one first. */
  readonly formerNames: readonly { readonly name: string; readonly at: number }[];
}

export interface Page<Row> {
  readonly rows: readonly Row[];
  readonly hasMore: boolean;
}

async function subjectOf({ store }: Context, user: User): Promise<Subject> {
  const { id, isOwner, createdAt, silencedAt, suspendedAt, email, emailConfirmed } = user;
  const formerNames = (await store.sanctions.retiredFrom(id)).map(({ name, at }) => ({
    name: name ?? "",
    at,
  }));
  return {
    id,
    isOwner,
    createdAt,
    silencedAt,
    suspendedAt,
    email,
    emailConfirmed,
    formerNames,
    player: lonePlayer(user),
    hasPlainName: /^Player \d{5}$/.test(user.name),
  };
}

/** Nothing for a user who has been deleted. */
export async function subjectWithId(context: Context, id: string | null): Promise<Subject | undefined> {
  const user = id !== null && isId(id) ? await context.store.users.byId(id) : undefined;
  return user && subjectOf(context, user);
}

/** Everyone, if nothing is typed. */
export function findPlayers(
  context: Context,
  operator: Operator,
  typed: string,
  page: number,
): Promise<Outcome<Page<Subject>>> {
  return asOwner(context, operator, async () => {
    const text = typed
      .slice(0, MAX_TYPED)
      .toWellFormed()
      .replace(/\p{Cc}/gu, "")
      .trim();
    const users = await context.store.census.search(
      text,
      looseName(text) || text,
      (page - 1) * PAGE,
      PAGE + 1,
    );
    const rows = await Promise.all(users.slice(0, PAGE).map((user) => subjectOf(context, user)));
    return { rows, hasMore: users.length > PAGE };
  });
}

export function viewPlayer(context: Context, operator: Operator, id: string): Promise<Outcome<Subject>> {
  return asOwner(
    context,
    operator,
    async () => (await subjectWithId(context, id)) ?? refuse("no-such-player"),
  );
}
