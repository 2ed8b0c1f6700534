import { type Outcome, refuse } from "./refusals";

/** More than can sign up for a league at once, as each of them may win a race in turn. */
const ATTEMPTS = 50;

/** What an attempt gives when somebody else wrote first, so that its guarded write did nothing. */
export const CONFLICT = refuse("busy");

export async function orConflict(write: Promise<boolean>): Promise<Outcome<null>> {
  return (await write) ? null : CONFLICT;
}

/** Loads, decides and writes again for as long as that ends in a conflict. */
export async function retryOnConflict<T>(attempt: () => Promise<Outcome<T>>): Promise<Outcome<T>> {
  for (let count = 0; count < ATTEMPTS; count++) {
    const outcome = await attempt();
    if (outcome !== CONFLICT) return outcome;
  }
  // Not CONFLICT itself, which a loop around this one would try again.
  return refuse("busy");
}
