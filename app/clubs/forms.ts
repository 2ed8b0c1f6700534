import { z } from "zod";
import { guessedTimeZone, guestName } from "@/app/_account/forms";
import { rulesForm } from "@/app/_web/rules-form";
import { nameSchema } from "@/lib/accounts/names";
import { namesIn } from "@/lib/base/name-list";
import { CHAT_TOPICS } from "@/lib/clubs/chat";
import { clubNameSchema } from "@/lib/clubs/name";
import type { ClubQuestion } from "@/lib/clubs/view";
import { DEADLINE_DAYS } from "@/lib/core/game/clock";
import { MAX_SEATS, PACES } from "@/lib/core/rules/state";
import { checkbox, repeated, wholeNumber } from "../_web/fields";
import { clubCodeIn, type Query } from "../_web/paths";

export const USUAL_DEADLINE = "3";

export const nameForm = z.object({ name: clubNameSchema });
export const joinForm = z
  .object({ join: z.string().optional() })
  .transform(({ join }) => ({ code: clubCodeIn(join) }));
export const playerForm = z.object({ player: z.string().max(200) });
export const leagueForm = z.object({ league: wholeNumber("bad-form") });

export const termsForm = z
  .object({
    deadline: z.enum(DEADLINE_DAYS.map(String), "bad-choice").default(USUAL_DEADLINE),
    plays: checkbox,
  })
  .transform(({ deadline, plays }) => ({ deadlineDays: Number(deadline), ownerPlays: plays }))
  .and(rulesForm);

/** The number of a league or a round, in an address. */
export function countIn(text: unknown): number | undefined {
  return typeof text === "string" && /^[1-9]\d{0,3}$/.test(text) ? Number(text) : undefined;
}

export function questionIn({ show, wins }: Query): ClubQuestion {
  return { showsAll: show === "all", isMonth: wins === "month" };
}

export const guestMemberForm = z.object({ player: guestName, timeZone: guessedTimeZone });

export const guestFounderForm = guestMemberForm.extend(nameForm.shape);

const members = repeated(z.string().max(200)).refine(({ length }) => length <= MAX_SEATS, "too-many-seats");

export const lineupForm = z.object({ member: members }).transform(({ member }) => ({ members: member }));

export const clubPadForm = z
  .object({
    member: members,
    visitors: z
      .string()
      .default("")
      .transform(namesIn)
      .pipe(z.array(nameSchema).max(MAX_SEATS, "too-many-names")),
  })
  .transform(({ member, visitors }) => ({ members: member, visitors }));

export const clubTermsForm = z
  .object({
    pace: z.enum(PACES, "bad-choice"),
    deadline: z.enum(["", ...DEADLINE_DAYS.map(String)], "bad-choice").default(""),
  })
  .transform(({ deadline, ...terms }) => ({ ...terms, deadlineDays: deadline ? Number(deadline) : null }))
  .and(rulesForm);

export const chatForm = z
  .object({
    webhook: z
      .string()
      .trim()
      .max(2000, "webhook-unknown")
      .regex(/^[!-~]*$/, "webhook-unknown")
      .default(""),
    post: repeated(z.enum(CHAT_TOPICS, "bad-choice")),
    language: z.string().max(40).optional(),
  })
  .transform(({ webhook, post, language }) => ({ address: webhook, topics: [...new Set(post)], language }));

/** A button names a notice by its club and its kind. */
export const noticeForm = z.object({ notice: z.string().max(60) }).transform(({ notice }) => {
  const [clubId = "", kind = ""] = notice.split(" ");
  return { clubId, kind };
});
