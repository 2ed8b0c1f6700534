import type { ReactNode } from "react";
import type { choicesFor } from "@/lib/core/rules/card";
import { words } from "../_web/visit";

/** Why a joker can go only where it can. */
export function Joker({ joker }: { joker: NonNullable<ReturnType<typeof choicesFor>["joker"]> }): ReactNode {
  const { t, listOf, categoryName } = words();
  return (
    <p>
      <strong>{t("joker.title", { bonus: joker.bonus })}</strong>{" "}
      {t(`joker.${joker.reason}`, {
        category: listOf(joker.options.map(({ category }) => categoryName(category))),
      })}
    </p>
  );
}
