import { z } from "zod";
import { readPoints, readTypedDice } from "@/app/_position/read-position";
import { checkbox, repeated, wholeNumber, yesOrNo } from "@/app/_web/fields";
import type { MoveCommand, PadCommand } from "@/lib/play/turn";
import { english } from "@/lib/words/words";
import { readBox } from "../_pad/box";
import { joinForm } from "../forms";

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
export const nudgeForm = z.object({ seat: wholeNumber("nobody-to-nudge").optional() });
export const muteForm = z.object({ muted: yesOrNo });

const typed = z.string().max(100).default("");

/**
 * An entry on a score pad: an undo, points for the box that is named, or else dice. A box with a seat before it, as in
 * "2:fours", is corrected. A face that is tapped joins those typed.
 */
export const padForm = z
  .object({
    moveCount: wholeNumber("bad-form"),
    undo: checkbox,
    box: z.string().optional(),
    points: typed,
    joker: typed,
    dice: typed,
    face: typed,
  })
  .transform(({ moveCount, undo, box, points: plain, joker, dice: digits, face }, check): PadCommand => {
    if (undo) return { moveCount, type: "undo" };
    if (box && (plain || joker || !(digits + face))) {
      const { seat, category } = readBox(box);
      const written = readPoints(joker || plain);
      const points = /^\d+$/.test(written) ? Number(written) : NaN;
      return seat === undefined
        ? { moveCount, type: joker ? "joker" : "write", category, points }
        : { moveCount, type: "correct", seat, category, points, ...(joker && { joker: true }) };
    }
    const dice = readTypedDice(english, digits + face);
    if (typeof dice !== "string") return { moveCount, type: "enter", dice };
    check.addIssue("bad-dice");
    return z.NEVER;
  });

export const rematchForm = joinForm.extend({ starter: wholeNumber("bad-choice").optional() });
