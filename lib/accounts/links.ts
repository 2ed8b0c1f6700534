import { createHash } from "node:crypto";
import type { Link, User } from "@/db/queries/users";
import type { Context } from "@/lib/base/context";
import { publicLink } from "@/lib/base/public-link";
import { DAY, HOUR } from "@/lib/base/time";

const PURPOSES = {
  confirm: { path: "/confirm-mail", lifetime: 7 * DAY },
  reset: { path: "/reset-password", lifetime: HOUR },
};

function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** A single-use address. Only its hash is stored. */
export async function issueLink(context: Context, userId: string, purpose: Link["purpose"]): Promise<string> {
  const token = context.randomBytes(24).toString("hex");
  const { path, lifetime } = PURPOSES[purpose];
  await context.store.users.addLink({
    hash: hashOf(token),
    userId,
    purpose,
    expiresAt: context.now() + lifetime,
  });
  return publicLink(context, `${path}/${token}`);
}

/** Looking does not use a link up, since chat apps and mail scanners fetch links before the person does. */
export async function findLink(
  context: Context,
  token: unknown,
  purpose: Link["purpose"],
): Promise<{ link: Link; user: User } | undefined> {
  const link = await context.store.users.link(hashOf(String(token)), purpose, context.now());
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
