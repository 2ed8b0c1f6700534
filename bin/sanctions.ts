import type { Sanction } from "@/db/queries/sanctions";
import type { User } from "@/db/queries/users";
import { isTaken } from "@/lib/accounts/find";
import {
  findSubject,
  formerHolder,
  releaseName,
  renameUser,
  restoreName,
  setSanction,
} from "@/lib/moderation/sanctions";
import { nameSchema } from "@/lib/accounts/names";
import type { Context } from "@/lib/base/context";
import { OperatorError } from "@/lib/base/operator-error";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { isRefusalCode } from "@/lib/words/words";
import { describeUser } from "./reports";

const STATES: Readonly<Record<Sanction, string>> = { silencedAt: "silenced", suspendedAt: "suspended" };

async function subject(context: Context, typed: string): Promise<User> {
  const user = await findSubject(context, typed);
  if (user) return user;
  const renamed = await formerHolder(context, typed);
  throw new OperatorError(
    renamed
      ? `That name was taken from the ${describeUser(renamed)}. Give their present name or their id.`
      : `No account is named ${JSON.stringify(typed)}. For a guest, give the id that mini-dice reports shows.`,
  );
}

export async function applySanction(
  context: Context,
  player: string,
  sanction: Sanction,
  isInForce: boolean,
): Promise<string> {
  const user = await subject(context, player);
  const hasChanged = await setSanction(context, user, sanction, isInForce);
  const [changed, unchanged] = isInForce ? ["is now", "was already"] : ["is no longer", "was not"];
  return `The ${describeUser(user)} ${hasChanged ? changed : unchanged} ${STATES[sanction]}.`;
}

async function plainName(context: Context): Promise<string> {
  const name = `Player ${10_000 + (context.randomBytes(4).readUInt32BE() % 90_000)}`;
  return (await isTaken(context, name)) ? plainName(context) : name;
}

export async function renamePlayer(
  context: Context,
  player: string,
  typed: string | undefined,
): Promise<Outcome<string>> {
  const user = await subject(context, player);
  const { data: name, error } = nameSchema.safeParse(typed ?? (await plainName(context)));
  const fault = error?.issues[0]?.message ?? "";
  if (!name) return refuse(isRefusalCode(fault) ? fault : "name-missing");
  const outcome = await renameUser(context, user, name);
  return isRefusal(outcome) ? outcome : `The ${describeUser(user)} is now named ${JSON.stringify(name)}.`;
}

export async function liftRename(context: Context, player: string): Promise<Outcome<string>> {
  if (await releaseName(context, player)) return `The name ${JSON.stringify(player)} can be taken again.`;
  const user = await subject(context, player);
  const name = await restoreName(context, user);
  if (name === null) return `The ${describeUser(user)} was not renamed.`;
  return isRefusal(name) ? name : `The ${describeUser(user)} is named ${JSON.stringify(name)} again.`;
}
