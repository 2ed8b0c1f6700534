export interface Contender {
  readonly rank: number;
  readonly total: number;
  readonly isOut: boolean;
  readonly isMe?: boolean;
  readonly luck: number;
  readonly cost: number;
}

/** What decided a game. `luck` and `skill` are the winner's points over the reader who lost, or else over the runner-up, and can be negative. */
export type Decider<Who> =
  | { readonly is: "unfinished" }
  | { readonly is: "solo" | "last-left"; readonly winner: Who }
  | { readonly is: "level"; readonly winners: readonly Who[] }
  | {
      readonly is: "tie";
      readonly winners: readonly Who[];
      readonly lucky: Who;
      readonly careful: Who;
      readonly luck: number;
    }
  | {
      readonly is: "choices" | "dice";
      readonly winner: Who;
      readonly second: Who;
      readonly luck: number;
      readonly skill: number;
    };

export function deciderOf<Who extends Contender>(contenders: readonly Who[]): Decider<Who> {
  const ranked = contenders.toSorted(
    (a, b) => a.rank - b.rank || Number(b.isMe ?? false) - Number(a.isMe ?? false),
  );
  const [winner] = ranked;
  const second = ranked.find(({ isMe, isOut, rank }) => isMe && !isOut && rank > 1) ?? ranked[1];
  if (!winner || winner.isOut) return { is: "unfinished" };
  if (!second) return { is: "solo", winner };
  if (second.isOut) return { is: "last-left", winner };

  const luck = winner.luck - second.luck;
  const skill = second.cost - winner.cost;
  if (second.rank !== winner.rank)
    return { is: skill > luck ? "choices" : "dice", winner, second, luck, skill };
  const winners = contenders.filter(({ rank }) => rank === 1);
  const [lucky, careful] = luck > 0 ? [winner, second] : [second, winner];
  return Math.abs(luck) < 0.5 ? { is: "level", winners } : { is: "tie", winners, lucky, careful, luck };
}
