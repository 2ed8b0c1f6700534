import { z } from "zod";
import { newGuestForm } from "@/app/_account/forms";
import { checkbox, wholeNumber } from "@/app/_web/fields";
import { rulesForm } from "@/app/_web/rules-form";
import { namesIn } from "@/lib/base/name-list";
import type { RefusalCode } from "@/lib/base/refusals";
import { DEADLINE_DAYS } from "@/lib/core/game/clock";
import { BOT_LEVELS } from "@/lib/core/game/keeper";
import { MAX_SEATS, PACES } from "@/lib/core/rules/state";
import { BOT_GAME, type NewGameCommand, PLAIN_GAME } from "@/lib/play/create";
import { nameLists } from "../[id]/forms";

function count(least: number, most: number, otherwise: RefusalCode): z.ZodType<number> {
  return wholeNumber(otherwise).refine((number) => number >= least && number <= most, otherwise);
}

export const newGameForm = z
  .object({
    players: z
      .union([z.literal("open"), count(1, MAX_SEATS, "bad-player-count")], "bad-player-count")
      .default(PLAIN_GAME.players),

    hints: checkbox,
    bots: count(0, MAX_SEATS - 1, "bad-choice").default(PLAIN_GAME.bots),
    /** Comes with the page's face "A bot", which itself sends one of `bots`. */
    botCount: count(1, MAX_SEATS - 1, "bad-choice").optional(),
    level: z.enum(BOT_LEVELS, "bad-choice").default(PLAIN_GAME.level),
    pace: z.enum(PACES, "bad-choice").default(PLAIN_GAME.pace),
    deadline: z.enum(["", ...DEADLINE_DAYS.map(String)], "bad-choice").default(""),
    starter: z.enum(["lot", "me"], "bad-choice").default(PLAIN_GAME.starter),
    invite: nameLists,
    opponent: nameLists,
  })
  .transform(
    ({ deadline, invite, opponent, botCount, players, bots, ...choices }): Omit<NewGameCommand, "rules"> => {
      const invitees = [...invite, ...opponent];
      // An open table would wait for people, and someone who taps only the bot expects none.
      const isAgainstBots = botCount !== undefined && bots > 0 && invitees.flatMap(namesIn).length === 0;
      return {
        ...choices,
        players: isAgainstBots && players === "open" ? 1 : players,
        bots: bots && Math.max(bots, botCount ?? 0),
        deadlineDays: deadline ? Number(deadline) : null,
        invitees,
      };
    },
  )
  .and(rulesForm);

/** The same from a stranger, or a guest who has given no name yet. */
export const guestGameForm = newGuestForm.and(newGameForm);

export const botGameForm = z
  .object({ hints: checkbox })
  .transform(({ hints }): NewGameCommand => ({ ...BOT_GAME, hints }));
