"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { feel } from "@/app/_ui/feel";
import { moveAction } from "./actions";
import { useTurn } from "./turn-state";

/** A key by what it types, or by its place where the layout has no such character there. */
function meaningOf({ key, code }: KeyboardEvent): string {
  return /^[a-z0-9]$/i.test(key) ? key.toLowerCase() : code.replace(/^(Digit|Key)/, "").toLowerCase();
}

/** The form of a turn, and its keys: 1 to 5 or Enter hold a die, and R rolls. Enter sends it only as `enterKey`. */
export function TurnForm({
  className,
  enterKey,
  children,
}: {
  className?: string;
  enterKey?: string;
  children: ReactNode;
}): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const { sending, send } = useTurn();

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { target } = event;
      if (!(target instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey) return;
      if (target.matches("input:not([type=checkbox], [type=radio]), select, textarea")) return;
      // A key that is kept down must not burn one roll after another.
      if (event.repeat) {
        if (event.key === "Enter") event.preventDefault();
        return;
      }
      const key = meaningOf(event);
      if (event.key === "Enter" && target.matches("[name=hold]")) target.click();
      if (/^[1-5]$/.test(key))
        form.current?.querySelectorAll<HTMLElement>("[name=hold]")[Number(key) - 1]?.click();
      if (key === "r") form.current?.querySelector<HTMLElement>("[aria-keyshortcuts=R]")?.click();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);

  return (
    <form
      ref={form}
      // eslint-disable-next-line no-restricted-syntax -- TurnProvider sends it, and says beside the dice when that fails.
      action={moveAction}
      className={className}
      data-sending={sending && ""}
      data-rolling={(sending && isRoll(sending)) || undefined}
      onSubmit={(event) => {
        const fields = new FormData(event.currentTarget, event.nativeEvent.submitter);
        if (!sending) feel(isRoll(fields) ? "roll" : "tap");
        send(event);
      }}
    >
      {/* Enter on a die presses the form's first button, which without this would be a score or Roll. */}
      <input type="submit" name={enterKey} disabled={!enterKey} hidden />
      {children}
    </form>
  );
}

function isRoll(fields: FormData): boolean {
  return !["category", "confirm", "dismiss", "hint", "dice"].some((name) => fields.has(name));
}
