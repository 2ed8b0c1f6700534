import { z } from "zod";
import { repeated, wholeNumber, yesOrNo } from "@/app/_web/fields";
import type { MoveCommand } from "@/lib/play/turn";

/** A score when the form names a category, and a roll otherwise. */
export const moveForm = z
  .object({
    moveCount: wholeNumber("bad-form"),
    hold: repeated(wholeNumber("bad-hold")),
    category: z.string("unknown-category").optional(),
    /** The category again, from someone who was asked whether they really want it. */
    confirm: z.string("unknown-category").optional(),
  })
  .transform(({ moveCount, hold, confirm, category: first }): MoveCommand => {
    const category = confirm ?? first;
    return category === undefined
      ? { moveCount, held: hold }
      : { moveCount, category, isConfirmed: confirm !== undefined };
  });

export const absenteeForm = z.object({ seat: wholeNumber("not-absent") });
export const muteForm = z.object({ muted: yesOrNo });
