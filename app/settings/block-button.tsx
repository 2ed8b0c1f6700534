import type { ReactNode } from "react";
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
  const verb = isBlocked ? "Unblock" : "Block";
  return (
    <form action={blockAction}>
      <input type="hidden" name="player" value={name} />
      <input type="hidden" name="from" value={from} />
      <button
        className="button"
        name="blocked"
        value={isBlocked ? "no" : "yes"}
        aria-label={`${verb} ${name}`}
      >
        {verb}
      </button>
    </form>
  );
}
