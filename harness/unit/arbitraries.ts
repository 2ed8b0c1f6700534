import fc from "fast-check";
import { type Dice, FACES } from "@/lib/core/rules/dice";

const face = fc.constantFrom(...FACES);

/** Five alike far more often than by chance, since that is where the rule sets get intricate. */
export const anyDice: fc.Arbitrary<Dice> = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(face, face, face, face, face) },
  { weight: 1, arbitrary: face.map((one) => [one, one, one, one, one] as const) },
);

export const ALL_ROLLS: Dice[] = FACES.flatMap((a) =>
  FACES.flatMap((b) =>
    FACES.flatMap((c) => FACES.flatMap((d) => FACES.map((e) => [a, b, c, d, e] as const))),
  ),
);
