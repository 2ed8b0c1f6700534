import { createHash } from "node:crypto";
import type { Link } from "@/db/queries/credentials";
import type { User } from "@/db/queries/users";
import type { Context } from "@/lib/base/context";

import { DAY, HOUR, MINUTE } from "@/lib/base/time";

export const LIFETIMES: Readonly<Record<Link["purpose"], number>> = {
  confirm: 7 * DAY,
  reset: HOUR,
  pass: MINUTE,
  guest: 30 * DAY,
  seat: 7 * DAY,
  download: 10 * MINUTE,
};

export function newToken({ randomBytes }: Context): string {
  return randomBytes(24).toString("hex");
}

export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** A token that is bound to something works only when it is looked up with that appended. */
export async function issueToken(
  context: Context,
  userId: string,
  purpose: Link["purpose"],
  boundTo = "",
): Promise<string> {
  const token = newToken(context);
  await context.store.credentials.addLink({
    hash: hashOf(token + boundTo),
    userId,
    purpose,
    expiresAt: context.now() + LIFETIMES[purpose],
  });
  return token;
}

/** The path of a single-use link. Only its hash is stored. */
export async function issuePath(
  context: Context,
  userId: string,
  purpose: "confirm" | "reset",
): Promise<string> {
  const path = purpose === "confirm" ? "/confirm-mail" : "/reset-password";
  return `${path}/${await issueToken(context, userId, purpose)}`;
}

/** What someone who has just proved who they are, other than by their password, signs in with. It works once. */
export interface Pass {
  readonly pass: string;
}

export async function issuePass(context: Context, userId: string): Promise<Pass> {
  return { pass: await issueToken(context, userId, "pass") };
}

/** Looking does not use a link up, since chat apps and mail scanners fetch links before the person does. */
export async function findLink(
  context: Context,
  token: string,
  purpose: Link["purpose"],
): Promise<{ link: Link; user: User } | undefined> {
  const link = await context.store.credentials.link(hashOf(token), purpose, context.now());
  const user = link && (await context.store.users.byId(link.userId));
  return link && user && { link, user };
}

/** The name of the account that a link is for, while the link works. */
export async function linkOwner(
  context: Context,
  token: string,
  purpose: Link["purpose"],
): Promise<string | undefined> {
  return (await findLink(context, token, purpose))?.user.name;
}
