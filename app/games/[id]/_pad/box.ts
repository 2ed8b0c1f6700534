/** A box as the pad's forms name it: "fours" is the open one of whoever is on turn, and "2:fours" a filled one of seat 2. */
export function readBox(box: string): { seat?: number; category: string } {
  const [, seat, category = box] = /^(\d):(.*)$/.exec(box) ?? [];
  return { seat: seat === undefined ? undefined : Number(seat), category };
}
