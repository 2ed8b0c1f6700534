import { z } from "zod";
import { type Context, newId } from "@/lib/base/context";
import { type Fields, parseInput } from "@/app/_web/fields";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { offersMail } from "@/lib/base/settings";
import { HOUR, isTimeZone } from "@/lib/base/time";
import { confirmationJob, emailSchema } from "./mail-address";
import { nameKey, nameSchema } from "./names";
import { hashPassword, newPasswordSchema } from "./passwords";
import { openSession, type Session } from "./sessions";
import { withinLimits } from "@/lib/base/throttle";

const schema = z.object({
  username: nameSchema,
  password: newPasswordSchema,
  email: emailSchema,
  // Filled in by the browser where it can be.
  timeZone: z.string().max(60).refine(isTimeZone).catch("UTC"),
});

export async function signUp(context: Context, fields: Fields, address: string): Promise<Outcome<Session>> {
  const input = parseInput(schema, fields);
  if (isRefusal(input)) return input;
  const key = nameKey(input.username);
  if (await context.store.users.byNameKey(key)) return refuse("name-taken", "username");
  if (
    !(await withinLimits(context, {
      of: ["sign-up", address],
      most: context.settings.SIGN_UPS_PER_HOUR,
      per: HOUR,
    }))
  ) {
    return refuse("too-many-sign-ups");
  }

  const id = newId(context);
  const passwordHash = await hashPassword(input.password);
  const email = offersMail(context.settings) ? input.email : null;
  const confirmation = email === null ? undefined : await confirmationJob(context, id, email);
  const created = await context.store.users.create(
    {
      id,
      name: input.username,
      nameKey: key,
      passwordHash,
      email,
      timeZone: input.timeZone,
      createdAt: context.now(),
    },
    confirmation ? [confirmation] : [],
  );
  if (!created) return refuse("name-taken", "username");
  return openSession(context, id);
}
