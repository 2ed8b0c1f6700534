import { pack } from "@/app/_ui/packed";
import { words } from "@/app/_web/visit";
import { cardWords } from "@/app/games/[id]/_card/whole-card";
import type { Viewer } from "@/lib/accounts/sessions";
import { newOnceToken } from "@/lib/base/double-tap";
import { lonePlayer } from "@/lib/core/game/players";
import type { Exercise } from "@/lib/core/practice/exercise";
import type { Judgement } from "@/lib/core/practice/judge";
import { cardTotal } from "@/lib/core/rules/card";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import { positionsOf } from "@/lib/core/strategy/bots";
import { boxesOf, offersOf, scoresOf } from "@/lib/words/board/card";
import type { Position } from "./parts";

/** An exercise as the board's card and dice take it. After an answer, the best move has the marks of a hint. */
export function positionOf(
  { rules, card, jokerBonus, dice, rollsLeft }: Exercise,
  viewer: Viewer | undefined,
  judged?: Judgement,
): Position {
  const { t } = words();
  const ruleSet = ruleSetOf(rules);
  const scores = scoresOf(
    { rules, status: "playing" },
    { card, total: cardTotal(ruleSet, card) + jokerBonus, turns: [] },
  );
  const { colour, emoji, role } = lonePlayer(viewer ?? { name: "" });
  const held = judged && "keep" in judged.played ? positionsOf(judged.played.keep, dice) : [];
  const best = judged?.isRight ? undefined : judged?.best;
  return pack({
    setting: {
      // The browser remembers holds by this, and an exercise that comes back must not bring its old answer.
      id: newOnceToken(),
      boxes: boxesOf(words(), ruleSet),
      players: [{ name: t("daily.you"), colour, emoji, role }],
      card: cardWords(),
      labels: { card: t("card.label"), dice: t("board.dice") },
    },
    view: {
      me: 0,
      pair: [0, 0],
      seats: [{ ...scores, joker: jokerBonus || undefined }],
      offers: offersOf(words(), {
        rules,
        hasRealDice: false,
        needsConfirming: [],
        me: { isToMove: true, card, rolls: [{ dice }] },
      }),
      table: {
        dice,
        held,
        throw: "",
        labels:
          rollsLeft > 0
            ? dice.map((face, index) => t("board.holdDie", { number: index + 1, face }))
            : undefined,
      },
    },
    said: best && "keep" in best ? { dice: positionsOf(best.keep, dice) } : { box: best?.category },
    move: {},
  });
}
