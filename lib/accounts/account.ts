import type { Identity } from "@/db/queries/identities";
import type { Preferences } from "@/db/queries/users";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { orConflict, retryOnConflict } from "@/lib/base/retry";
import { offersMail } from "@/lib/base/settings";
import { alreadyDone, once } from "@/lib/base/double-tap";
import { hashPassword, type NewPassword } from "./passwords";
import type { Viewer } from "./sessions";
import { confirmIdentity, type NeedsPassword } from "./sign-in";

export interface Account extends Preferences {
  readonly name: string;
  readonly createdAt: number;
  readonly email: string | null;
  readonly emailConfirmed: boolean;
  /** Replaces `email` once it is confirmed. */
  readonly pendingEmail?: string;
  readonly language: string | null;
  readonly blocked: readonly string[];
  readonly identities: readonly Identity[];
  readonly hasPassword: boolean;
  readonly pushOnThisDevice: boolean;
}

/** Every field is named, so that a new column shows nowhere until someone decides that it should. */
export async function viewAccount({ store, now }: Context, viewer: Viewer): Promise<Account> {
  const user = await store.users.byId(viewer.id);
  if (!user) throw new Error("A session outlived its account");
  const { id } = user;
  const devices = await store.subscriptions.ofUser(id, now());
  return {
    name: user.name,
    createdAt: user.createdAt,
    email: user.email,
    emailConfirmed: user.emailConfirmed,
    pendingEmail: user.pendingEmail ?? undefined,
    timeZone: user.timeZone,
    language: user.language,
    isPrivate: user.isPrivate,
    alertByMail: user.alertByMail,
    alertByPush: user.alertByPush,
    colour: user.colour,
    emoji: user.emoji,
    confirmsScores: user.confirmsScores,
    blocked: await store.blocks.namesBlockedBy(id),
    identities: await store.identities.ofUser(id),
    hasPassword: user.passwordHash !== null,
    pushOnThisDevice: devices.some(({ sessionId }) => sessionId === viewer.sessionId),
  };
}

/** Leaves alone what is not given, and what this viewer is not offered: a box that is not there is not a "no". */
export async function savePreferences(
  { store, settings }: Context,
  { id, isGuest }: Viewer,
  { alertByMail, isPrivate, ...others }: Partial<Preferences>,
): Promise<void> {
  const changes = {
    ...others,
    ...(others.timeZone !== undefined && { timeZoneIsChosen: true }),
    ...(!isGuest && { isPrivate }),
    ...(!isGuest && offersMail(settings) && { alertByMail }),
  };
  if (Object.values<unknown>(changes).some((value) => value !== undefined))
    await store.users.setPreferences(id, changes);
}

/** Signs out every other device. */
export async function changePassword(
  context: Context,
  viewer: Viewer,
  command: NeedsPassword & { readonly newPassword: NewPassword },
  address: string,
): Promise<Outcome<null>> {
  const outcome = await retryOnConflict(() =>
    once(context, "password", viewer.id, async (receipt) => {
      const user = await confirmIdentity(context, viewer, command, address);
      if (isRefusal(user)) return user;
      const proof = { replaces: user.passwordHash, keep: viewer.sessionId };
      return orConflict(
        context.store.credentials.setPassword(
          user.id,
          await hashPassword(command.newPassword),
          proof,
          receipt,
        ),
      );
    }),
  );
  return isRefusal(outcome) ? outcome : null;
}

const SIGNING_OUT = "sign-out";

export function signOutEverywhere(context: Context, viewer: Viewer): Promise<Outcome<string>> {
  return once(context, SIGNING_OUT, viewer.id, (receipt) =>
    orConflict(context.store.credentials.signOutEverywhere(viewer.id, receipt)),
  );
}

/** Whether this very form has just ended its sender's sessions, so that the rest of a double tap comes without one. */
export async function hasJustSignedOut(context: Context): Promise<boolean> {
  return (await alreadyDone(context, SIGNING_OUT)) !== undefined;
}

/** The viewer's address, while it cannot yet be used to reset their password. */
export async function unconfirmedEmail(
  { store, settings }: Context,
  viewer: Viewer,
): Promise<string | undefined> {
  const user = offersMail(settings) ? await store.users.byId(viewer.id) : undefined;
  return user?.email && !user.emailConfirmed ? user.email : undefined;
}
