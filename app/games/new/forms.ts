import { z } from "zod";
import { checkbox, wholeNumber } from "@/app/_web/fields";
import type { RefusalCode } from "@/lib/base/refusals";
import { DEADLINE_DAYS } from "@/lib/core/game/clock";
import { BOT_LEVELS } from "@/lib/core/game/keeper";
import { RULE_SET_IDS } from "@/lib/core/rules/rule-sets";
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
    rules: z.enum(RULE_SET_IDS, "bad-choice").default(PLAIN_GAME.rules),
    hints: checkbox,
    bots: count(0, MAX_SEATS - 1, "bad-choice").default(PLAIN_GAME.bots),
    level: z.enum(BOT_LEVELS, "bad-choice").default(PLAIN_GAME.level),
    pace: z.enum(PACES, "bad-choice").default(PLAIN_GAME.pace),
    deadline: z.enum(["", ...DEADLINE_DAYS.map(String)], "bad-choice").default(""),
    starter: z.enum(["lot", "me"], "bad-choice").default(PLAIN_GAME.starter),
    invite: nameLists,
    opponent: nameLists,
  })
  .transform(({ deadline, invite, opponent, ...choices }): NewGameCommand => ({
    ...choices,
    deadlineDays: deadline ? Number(deadline) : null,
    invitees: [...invite, ...opponent],
  }));

export const botGameForm = z
  .object({ hints: checkbox })
  .transform(({ hints }): NewGameCommand => ({ ...BOT_GAME, hints }));
