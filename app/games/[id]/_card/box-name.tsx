import { memo, type ReactNode } from "react";
import { Die } from "@/app/_ui/die";
import { Icon, type IconName } from "@/app/_ui/icon";
import type { Box } from "@/lib/words/board/view";

const PICTURES: Partial<Record<Box["id"], IconName>> = {
  "full-house": "house",
  "small-straight": "shortStairs",
  "large-straight": "longStairs",
  yahtzee: "star",
  yatzy: "star",
  yacht: "star",
};
const SIGNS: Partial<Record<Box["id"], string>> = {
  "one-pair": "2×",
  "two-pairs": "2+2",
  "three-of-a-kind": "3×",
  "four-of-a-kind": "4×",
  chance: "?",
};

export function BoxIcon({ box: { id, face, pays } }: { box: Box }): ReactNode {
  const picture = PICTURES[id];
  if (face) return <Die face={face} />;
  return picture ? <Icon name={picture} /> : <b data-sign={SIGNS[id] ?? `+${pays ?? 0}`} aria-hidden />;
}

/** The head of a row. A tap on it says what the box needs. */
export const BoxName = memo(function BoxName({ box }: { box: Box }): ReactNode {
  const label = (
    <>
      <BoxIcon box={box} />
      <span>{box.name}</span>
      {box.short && <span aria-hidden>{box.short}</span>}
    </>
  );
  return (
    <th scope="row" aria-label={box.name}>
      {box.meaning ? (
        <details name="meaning">
          <summary>{label}</summary>
          <p>{box.meaning}</p>
        </details>
      ) : (
        <div>{label}</div>
      )}
    </th>
  );
});
