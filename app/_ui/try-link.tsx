import type { ReactNode } from "react";
import { exercisePath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import { isClear } from "@/lib/core/practice/mistakes";
import type { Decision } from "@/lib/core/strategy/review";
import { exerciseId } from "@/lib/practice/exercises";

/** Beside a mistake of the visitor's own. A slight one is no exercise. */
export function TryLink({
  gameId,
  mistake,
}: {
  gameId: string;
  mistake: Pick<Decision, "round" | "rollsLeft" | "cost">;
}): ReactNode {
  return (
    isClear(mistake) && (
      <a className="button" href={exercisePath(exerciseId({ ...mistake, gameId }))}>
        {words().t("practice.try")}
      </a>
    )
  );
}
