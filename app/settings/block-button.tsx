import type { ReactNode } from "react";
import { ButtonForm } from "@/app/_ui/button-form";
import { words } from "../_web/visit";
import { blockAction } from "./actions";

export function BlockButton({
  name,
  isBlocked,
  from,
}: {
  name: string;
  isBlocked: boolean;
  from: string;
}): ReactNode {
  const { t } = words();
  const verb = isBlocked ? "unblock" : "block";
  return (
    <ButtonForm action={blockAction}>
      <input type="hidden" name="player" value={name} />
      <input type="hidden" name="from" value={from} />
      <button
        className="button"
        name="blocked"
        value={isBlocked ? "no" : "yes"}
        aria-label={t(`${verb}.label`, { name })}
      >
        {t(`${verb}.button`)}
      </button>
    </ButtonForm>
  );
}
