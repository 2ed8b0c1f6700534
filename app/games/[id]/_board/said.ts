import { noticeText } from "@/app/_frame/notice";
import type { ShareWords } from "@/app/_ui/share";
import { shareWords } from "@/app/_ui/share-link";
import { gamePath, withQuery } from "@/app/_web/paths";
import { type Visit, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { choicesFor } from "@/lib/core/rules/card";
import type { Dice } from "@/lib/core/rules/dice";
import type { CategoryId } from "@/lib/core/rules/rule-set";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import { positionsOf } from "@/lib/core/strategy/bots";
import { hintFor } from "@/lib/game-views/coaching";
import type { GameView } from "@/lib/game-views/game-view";
import { wordBestMove, type WordedMove, wordReason } from "@/lib/words/hint";
import type { PadSheet } from "../_pad/sheet";
import { sheetOf } from "../_pad/sheet-of";
import type { Remark } from "./remark";

export type Message =
  | { readonly kind: "notice"; readonly text: string; readonly isProblem: boolean }
  | { readonly kind: "question"; readonly text: string; readonly yes: string; readonly no: string }
  | {
      readonly kind: "hint";
      readonly lines: readonly (readonly [move: WordedMove, more: string])[];
      readonly close: string;
    }
  | {
      readonly kind: "reminder";
      readonly title: string;
      readonly label: string;
      readonly text: string;
      readonly said: ShareWords;
    };

/** A remark in words. */
export interface Said {
  readonly message?: Message;
  /** What the message points at: dice by their position, or a box. */
  readonly dice?: readonly number[];
  readonly box?: CategoryId;
  /** What was ticked and typed, for a browser that has not kept it. */
  readonly held?: readonly number[];
  readonly typed?: string;
  readonly card?: number;
  readonly sheet?: PadSheet;
  /** A hint was asked for while house rules were being solved. */
  readonly awaitsHint?: true;
}

export async function saidAbout(visit: Visit, game: GameView, remark: Remark): Promise<Said> {
  const isCurrent = remark.at === String(game.moveCount);
  const dice = game.me?.rolls.at(-1)?.dice;
  const aboutTurn = isCurrent
    ? dice && (question(game, dice, remark) ?? (remark.hint ? await hint(visit, game, dice) : undefined))
    : undefined;
  return {
    ...(aboutTurn ?? { message: reminder(visit, game, remark) ?? notice(remark) }),
    ...(isCurrent && {
      held: remark.hold?.split("").map(Number),
      typed: remark.dice,
      sheet: sheetOf(game, remark),
    }),
    card: game.seats.find(({ number }) => String(number) === remark.card)?.number,
  };
}

function notice(remark: Remark): Message | undefined {
  const said = noticeText(remark.notice);
  return said && { kind: "notice", ...said };
}

function reminder({ origin }: Visit, game: GameView, { remind }: Remark): Message | undefined {
  const { t, plainNameOf } = words();
  const seat = game.seats.find(({ number }) => String(number) === remind);
  if (!seat || !game.me) return undefined;
  const name = plainNameOf(seat);
  const link = origin + withQuery(gamePath(game.id), { seat: game.hasRoom ? "mine" : undefined });
  return {
    kind: "reminder",
    title: t("controls.nudge", { names: name }),
    label: t("reminder.label", { name }),
    text: `${t("reminder.text", { name })}\n${link}`,
    said: shareWords("text"),
  };
}

function question({ me, rules, unusedRolls }: GameView, dice: Dice, { confirm }: Remark): Said | undefined {
  const { t, categoryName } = words();
  const asked =
    me && choicesFor(ruleSetOf(rules), me.card, dice).options.find(({ category }) => category === confirm);
  if (!asked) return undefined;
  const { category, points } = asked;
  const text = t("board.ask", { points, category: categoryName(category, rules), left: unusedRolls });
  return {
    box: category,
    message: { kind: "question", text, yes: t("board.yes", { points }), no: t("board.keepPlaying") },
  };
}

/** Real dice may be at any point of their turn, so the coach answers for each. */
async function hint({ context, viewer }: Visit, game: GameView, dice: Dice): Promise<Said | undefined> {
  if (!viewer) return undefined;
  const { t } = words();
  const lines: [WordedMove, string][] = [];
  let marks: Said = {};
  for (const left of game.hasRealDice ? [2, 1, 0] : [undefined]) {
    const advice = await hintFor(context, viewer, game.id, { left });
    if (isRefusal(advice))
      return advice.refused === "coach-thinking"
        ? {
            awaitsHint: true,
            message: { kind: "notice", text: t("refusal.coach-thinking"), isProblem: false },
          }
        : undefined;
    const { best } = advice.win ?? advice;
    const more = left === undefined ? wordReason(words(), advice) : `· ${t("common.rollsLeft", { left })}`;
    lines.push([wordBestMove(words(), advice), more]);
    if (left === undefined)
      marks = "keep" in best ? { dice: positionsOf(best.keep, dice) } : { box: best.category };
  }
  return { ...marks, message: { kind: "hint", lines, close: t("board.closeHint") } };
}
