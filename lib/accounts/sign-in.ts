import { z } from "zod";
import type { User } from "@/db/queries/users";
import type { Context } from "@/lib/base/context";
import { type Fields, parseInput } from "@/app/_web/fields";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { MINUTE } from "@/lib/base/time";
import { findUser } from "./find";
import { nameKey } from "./names";
import { passwordMatches } from "./passwords";
import { openSession, type Session, type Viewer } from "./sessions";
import { giveBack, type Limit, withinLimits } from "@/lib/base/throttle";

const schema = z.object({
  username: z.string("name-missing").trim().min(1, "name-missing").max(200, "name-too-long"),
  password: z.string("password-missing").min(1, "password-missing").max(1024, "password-too-long"),
});

export async function signIn(context: Context, fields: Fields, address: string): Promise<Outcome<Session>> {
  const input = parseInput(schema, fields);
  if (isRefusal(input)) return input;
  const user = await checkPassword(context, input.username, input.password, address);
  return isRefusal(user) ? user : openSession(context, user.id);
}

/** Asks again for the password of someone signed in, before a change that a borrowed phone must not make. */
export async function checkOwnPassword(
  context: Context,
  viewer: Viewer,
  fields: Fields,
  address: string,
): Promise<Outcome<User>> {
  const input = parseInput(schema.pick({ password: true }), fields);
  if (isRefusal(input)) return input;
  const user = await checkPassword(context, viewer.name, input.password, address);
  return isRefusal(user) && user.refused === "wrong-credentials"
    ? refuse("wrong-password", "password")
    : user;
}

/** A guess is counted before it is checked, so that guesses sent at once cannot outrun the limit. */
async function checkPassword(
  context: Context,
  name: string,
  password: string,
  address: string,
): Promise<Outcome<User>> {
  const most = context.settings.PASSWORD_GUESSES;
  const per = 15 * MINUTE;
  // The tight limit is on the pair, so a stranger elsewhere cannot cheaply lock the owner out.
  const limits: Limit[] = [
    { of: ["guess", nameKey(name), address], most, per },
    { of: ["guess-from", address], most: most * 20, per },
    { of: ["guess-at", nameKey(name)], most: most * 10, per },
  ];
  if (!(await withinLimits(context, ...limits))) return refuse("too-many-guesses");

  const user = await findUser(context, name);
  if (!(await passwordMatches(user?.passwordHash, password)) || !user)
    return refuse("wrong-credentials", "password");
  await giveBack(context, ...limits);
  return user;
}
