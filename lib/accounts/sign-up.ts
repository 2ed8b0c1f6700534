import type { ClubLink } from "@/db/queries/clubs";
import type { Identity } from "@/db/queries/identities";
import { type Context, newId } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { offersMail } from "@/lib/base/settings";
import { once } from "@/lib/base/double-tap";
import { refusalOfNewcomer } from "./admission";
import type { Email } from "./email-schema";
import { isTaken } from "./find";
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
  /** They hold a link that makes them the owner, which lets them in wherever newcomers need one. */
  readonly isExpected?: true;
} & ({ readonly password: NewPassword } | { readonly identity: Identity });

/** A guest's own row becomes the account, so all that they have played stays theirs. Their other devices must sign in. */
export async function signUp(
  context: Context,
  input: NewAccount,
  address: string,
  viewer?: Viewer,
): Promise<Outcome<Pass>> {
  const guest = viewer?.isGuest ? viewer : undefined;
  const id = guest?.id ?? newId(context);
  const userId = await once(context, "sign-up", id, async (receipt) => {
    if (await isTaken(context, input.username)) return refuse("name-taken", "username");
    if (await isBarred(context, input.username)) return refuse("name-retired", "username");
    const refusal =
      !guest && !input.isExpected && (await refusalOfNewcomer(context, input.gameId, address, input.club));
    if (refusal) return refusal;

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
      receipt,
    );
    return created ? null : refuse("name-taken", "username");
  });
  return isRefusal(userId) ? userId : issuePass(context, userId);
}
