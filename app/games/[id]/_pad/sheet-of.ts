import { boxProblem, readPoints } from "@/app/_position/read-position";
import { words } from "@/app/_web/visit";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import { cardBefore, entriesFor, type Entry } from "@/lib/core/rules/written";
import type { GameView } from "@/lib/game-views/game-view";
import { boxesOf } from "@/lib/words/board/card";
import { readBox } from "./box";
import type { PadSheet, SheetValue } from "./sheet";

/** The sheet for the box that was tapped. `points` are those that it has just refused. */
export function sheetOf(
  game: GameView,
  { box, points }: { box?: string; points?: string },
): PadSheet | undefined {
  if (!box || !game.canCorrect) return undefined;
  const { t, plainNameOf, categoryName } = words();
  const rules = ruleSetOf(game.rules);
  const named = readBox(box);
  const seat = named.seat === undefined ? game.me : game.seats[named.seat];
  const category = rules.categories.find(({ id }) => id === named.category);
  const row = boxesOf(words(), rules).find(({ id }) => id === named.category);
  if (!seat || !category || !row) return undefined;

  const turn = seat.turns.find(({ score }) => score.category === category.id);
  if ((turn === undefined) !== (named.seat === undefined)) return undefined;
  const entries = entriesFor(rules, cardBefore(seat, category.id), category);
  const values = (offered: readonly Entry[]): SheetValue[] =>
    offered.map(({ points, bonus, isSaid }) => ({
      points,
      bonus: bonus || undefined,
      label: isSaid && t("pad.withJoker", { points }),
      isCurrent: (turn?.score.points === points && turn.bonus === bonus) || undefined,
    }));
  return {
    box,
    row,
    title: t(turn ? "pad.correcting" : "pad.writing", {
      category: categoryName(category.id, rules.id),
      name: plainNameOf(seat),
    }),
    problem:
      points === undefined
        ? undefined
        : (boxProblem(words(), rules.id, category, readPoints(points)) ?? t("pad.noJoker")),
    values: values(entries.filter(({ isSaid }) => !isSaid)),
    jokers: values(entries.filter(({ isSaid }) => isSaid)),
    close: t("board.close"),
    dice: turn ? undefined : t("pad.diceInstead"),
  };
}
