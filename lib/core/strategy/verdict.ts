import { listOf, plural } from "@/lib/words/format";

export interface Contender {
  readonly name: string;
  readonly rank: number;
  readonly total: number;
  readonly isOut: boolean;
  readonly luck: number;
  readonly cost: number;
}

function points(amount: number): string {
  return plural(Math.round(Math.abs(amount)), "point");
}

/** One sentence on what decided a game: the winner against the runner-up, in luck and in choices. */
export function verdictOf(contenders: readonly Contender[]): string {
  const [winner, second] = contenders.toSorted((a, b) => a.rank - b.rank);
  if (!winner || winner.isOut) return "The game ended before the card was full.";
  if (!second) {
    return `The dice ${winner.luck >= 0 ? "gave" : "cost"} ${winner.name} ${points(winner.luck)}, and choices cost ${points(winner.cost)}.`;
  }
  if (second.isOut) return `${winner.name} won as the last player left in the game.`;

  const luck = winner.luck - second.luck;
  const skill = second.cost - winner.cost;
  if (second.rank === winner.rank) {
    const tied = listOf(contenders.filter(({ rank }) => rank === 1).map(({ name }) => name));
    const [lucky, careful] = luck > 0 ? [winner, second] : [second, winner];
    return `${tied} tied, ${Math.abs(luck) < 0.5 ? "level in both luck and choices" : `as ${careful.name}’s better choices made up for ${lucky.name}’s ${points(luck)} of better luck`}.`;
  }

  const margin = `${winner.name} beat ${second.name} by ${points(winner.total - second.total)}`;
  if (skill > luck) {
    return `Choices decided it: ${margin}, gaining ${points(skill)} by better play and ${luck < 0 ? "losing" : "gaining"} ${points(luck)} by luck.`;
  }
  return `The dice decided it: ${margin}, gaining ${points(luck)} by luck and ${skill < 0 ? `losing ${points(skill)} by worse` : `${points(skill)} by better`} play.`;
}
