import { isFiveAlike } from "@/lib/core/rules/dice";
import { highlightOfRoll, highlightsOfTurn } from "@/lib/core/rules/highlights";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import type { Turn } from "@/lib/core/rules/state";
import { type GameView, type LatestTurn, seatInPlay } from "@/lib/game-views/game-view";
import { scoreValues, whoIs, wordDeparture } from "../headline";
import type { Words } from "../words";
import type { BoardView, News, Rolled } from "./view";

/** More lines than this need two columns, which leave no room for dice. */
const LINES_WITH_DICE = 3;

/** A turn's rolls in order, each with the dice that were held for the next. */
export function rollsOf({ t }: Words, rolls: Turn["rolls"]): Rolled[] {
  return rolls.map(({ dice }, index) => {
    const held = rolls[index + 1]?.held ?? [];
    if (held.length === 0) return { dice };
    const values = { dice: dice.join(" "), held: held.map((position) => dice[position]).join(" ") };
    return { dice, held, label: t("move.holding", values) };
  });
}

/** What the others did since the visitor's last turn. The fewer they are, the more is told of each. */
export function newsOf(words: Words, { latest, departed, rules }: GameView): News[] {
  const { t, categoryName } = words;
  const lines = latest.length + departed.length;
  const told = ({ seat, turn }: LatestTurn): Omit<News, "seat"> => {
    const values = { ...whoIs(words, seat), ...scoreValues(words, rules, turn) };
    if (turn.score.missed) return { text: t("headline.scored", values) };
    if (lines === 1) return { text: t("board.turn", values), rolls: rollsOf(words, turn.rolls) };
    const points = turn.score.points + turn.bonus;
    return lines <= LINES_WITH_DICE
      ? { text: t("board.scored", { ...values, points }), rolls: rollsOf(words, turn.rolls.slice(-1)) }
      : {
          text: t("board.scored", { category: categoryName(turn.score.category, rules, "short"), points }),
          rolls: [],
        };
  };
  return [
    ...departed.flatMap((seat) => wordDeparture(words, seat).map((text) => ({ seat: seat.number, text }))),
    ...latest.map((one) => ({ seat: one.seat.number, ...told(one) })),
  ];
}

/** What there is to cheer for in the visitor's dice, or else in their last turn. On one device, that is whoever played last. */
export function cheerFor({ t, categoryName }: Words, { me, rules: id, latest }: GameView): string {
  if (!me || me.out) return "";
  const rules = ruleSetOf(id);
  const dice = me.rolls.at(-1)?.dice;
  const moments = dice
    ? [highlightOfRoll(rules, me.card, dice) ?? []].flat()
    : highlightsOfTurn(rules, me.isYou ? me : (latest.at(-1)?.seat ?? me));
  const values = { category: categoryName(rules.fiveAlike, id), bonus: rules.upperBonus?.points ?? 0 };
  return moments.map((moment) => t(`moment.${moment}`, values)).join(" ");
}

/** Five alike on the table, or else among the turns that the visitor has not seen played. */
export function fiveAlikeIn({ t, categoryName }: Words, game: GameView): BoardView["fiveAlike"] {
  const { me, latest, pace } = game;
  const inPlay = seatInPlay(game);
  const isUnseen = ({ seat }: LatestTurn): boolean =>
    me?.isYou !== false &&
    !seat.isMe &&
    !me?.rolls.length &&
    // At their own pace, the last turn of someone who is behind stays the latest for many rounds.
    (pace === "in-turn" || !me || seat.turns.length === me.turns.length);
  const found = [
    ...latest.filter(isUnseen).map(({ seat, turn }) => ({ seat, round: seat.turns.length - 1, ...turn })),
    ...(inPlay ? [{ seat: inPlay, round: inPlay.turns.length, rolls: inPlay.rolls }] : []),
  ].flatMap(({ seat: { number }, round, rolls }) => {
    const dice = rolls.at(-1)?.dice;
    return dice && isFiveAlike(dice) ? { turn: `${number}.${round}`, seat: number, face: dice[0] } : [];
  });
  const last = found.at(-1);
  return (
    last && {
      ...last,
      text: t("board.fiveAlike", { category: categoryName(ruleSetOf(game.rules).fiveAlike, game.rules) }),
    }
  );
}
