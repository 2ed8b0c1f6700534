import { z } from "zod";
import { clubNameSchema } from "@/lib/clubs/name";
import { DEADLINE_DAYS } from "@/lib/core/game/clock";
import { DEFAULT_RULES, RULE_SET_IDS } from "@/lib/core/rules/rule-sets";
import { checkbox, wholeNumber } from "../_web/fields";
import { clubCodeIn } from "../_web/paths";

export const USUAL_DEADLINE = "3";

export const nameForm = z.object({ name: clubNameSchema });
export const joinForm = z
  .object({ join: z.string().optional() })
  .transform(({ join }) => ({ code: clubCodeIn(join) }));
export const playerForm = z.object({ player: z.string().max(200) });
export const leagueForm = z.object({ league: wholeNumber("bad-form") });

export const termsForm = z
  .object({
    rules: z.enum(RULE_SET_IDS, "bad-choice").default(DEFAULT_RULES),
    deadline: z.enum(DEADLINE_DAYS.map(String), "bad-choice").default(USUAL_DEADLINE),
    plays: checkbox,
  })
  .transform(({ rules, deadline, plays }) => ({ rules, deadlineDays: Number(deadline), ownerPlays: plays }));

/** The number of a league or a round, in an address. */
export function countIn(text: unknown): number | undefined {
  return typeof text === "string" && /^[1-9]\d{0,3}$/.test(text) ? Number(text) : undefined;
}
