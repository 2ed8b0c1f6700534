import type { ClubLink } from "@/db/queries/clubs";
import type { Identity } from "@/db/queries/identities";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { offersMail } from "@/lib/base/settings";
import { submissionIds } from "@/lib/base/submission";
import { refusalOfNewcomer } from "./admission";
import type { Email } from "./email-schema";
import { findUser, isTaken } from "./find";
import { issuePass, type Pass } from "./links";
import { confirmationJob } from "./mail-address";
import { looseName, type Name, nameKey } from "./names";
import { hashPassword, type NewPassword } from "./passwords";
import { isBarred } from "./retired-names";
import type { Viewer } from "./sessions";
import { hasTimeZone } from "./time-zone";

export type NewAccount = {
  readonly username: Name;
  readonly email: Email;
  readonly timeZone: string;
  /** The game or club whose link led here. */
  readonly gameId?: string;
  readonly club?: ClubLink;
} & ({ readonly password: NewPassword } | { readonly identity: Identity });

/** A guest's own row becomes the account, so all that they have played stays theirs. Their other devices must sign in. */
export async function signUp(
  context: Context,
  input: NewAccount,
  address: string,
  viewer?: Viewer,
): Promise<Outcome<Pass>> {
  const guest = viewer?.isGuest ? viewer : undefined;
  const ids = submissionIds(context);
  // The name may have been taken by this very form, a moment ago.
  const taken = async (): Promise<Outcome<Pass>> => {
    const holder = await findUser(context, input.username, "same");
    return holder && [...ids, viewer?.id].includes(holder.id)
      ? issuePass(context, holder.id)
      : refuse("name-taken", "username");
  };
  if (await isTaken(context, input.username)) return taken();
  if (await isBarred(context, input.username)) return refuse("name-retired", "username");
  const refusal = !guest && (await refusalOfNewcomer(context, input.gameId, address, input.club));
  if (refusal) return refusal;

  const id = guest?.id ?? ids[0];
  const passwordHash = "password" in input ? await hashPassword(input.password) : null;
  const email = offersMail(context.settings) ? input.email : null;
  const confirmation = email === null ? undefined : await confirmationJob(context, id, email);
  const { create, promote } = context.store.users;
  const created = await (guest ? promote.bind(null, guest.sessionId) : create)(
    {
      id,
      name: input.username,
      nameKey: nameKey(input.username),
      looseName: looseName(input.username),
      passwordHash,
      email,
      timeZone: guest && hasTimeZone(guest) ? guest.timeZone : input.timeZone,
      language: guest?.language ?? context.language,
      createdAt: context.now(),
    },
    confirmation ? [confirmation] : [],
    "identity" in input ? input.identity : undefined,
  );
  return created ? issuePass(context, id) : taken();
}
