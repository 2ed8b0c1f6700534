import { z } from "zod";
import type { Preferences } from "@/db/queries/users";
import type { Context } from "@/lib/base/context";
import { checkbox, type Fields, parseInput } from "@/app/_web/fields";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { offersMail } from "@/lib/base/settings";
import { isTimeZone } from "@/lib/base/time";
import { hashPassword, newPasswordSchema } from "./passwords";
import type { Viewer } from "./sessions";
import { checkOwnPassword } from "./sign-in";

export interface Account extends Preferences {
  readonly name: string;
  readonly createdAt: number;
  readonly email: string | null;
  readonly emailConfirmed: boolean;
  readonly blocked: readonly string[];
  readonly pushOnThisDevice: boolean;
}

export async function viewAccount({ store, now }: Context, viewer: Viewer): Promise<Account> {
  const user = await store.users.byId(viewer.id);
  if (!user) throw new Error("A session outlived its account");
  const { id, nameKey, passwordHash, ...account } = user;
  const devices = await store.subscriptions.ofUser(id, now());
  return {
    ...account,
    blocked: await store.social.namesBlockedBy(id),
    pushOnThisDevice: devices.some(({ sessionId }) => sessionId === viewer.sessionId),
  };
}

const preferencesSchema = z.object({
  timeZone: z.string().max(60).refine(isTimeZone, "bad-choice"),
  isPrivate: checkbox,
  alertByMail: checkbox,
  alertByPush: checkbox,
});

export async function savePreferences(
  context: Context,
  viewer: Viewer,
  fields: Fields,
): Promise<Outcome<null>> {
  const input = parseInput(preferencesSchema, fields);
  if (isRefusal(input)) return input;
  // Without mail the form has no box for it, which is not a "no".
  await context.store.users.setPreferences(viewer.id, {
    ...input,
    alertByMail: offersMail(context.settings) ? input.alertByMail : undefined,
  });
  return null;
}

/** Signs out every other device. */
export async function changePassword(
  context: Context,
  viewer: Viewer,
  fields: Fields,
  address: string,
): Promise<Outcome<null>> {
  const input = parseInput(z.object({ newPassword: newPasswordSchema }), fields);
  if (isRefusal(input)) return input;
  const user = await checkOwnPassword(context, viewer, fields, address);
  if (isRefusal(user)) return user;
  await context.store.users.setPassword(user.id, await hashPassword(input.newPassword), {
    keep: viewer.sessionId,
  });
  return null;
}

export function signOutEverywhere(context: Context, viewer: Viewer): Promise<void> {
  return context.store.users.signOutEverywhere(viewer.id);
}
