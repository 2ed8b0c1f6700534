import { useEffect } from "react";

/** A key by what it types, or by its place where the layout has no such character there. */
function meaningOf({ key, code }: KeyboardEvent): string {
  return /^[a-z0-9]$/i.test(key) ? key.toLowerCase() : code.replace(/^(Digit|Key)/, "").toLowerCase();
}

function onKey(event: KeyboardEvent): void {
  const { target } = event;
  if (!(target instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (
    target.matches("input:not([type=checkbox]), select, textarea") ||
    document.querySelector("dialog[open]")
  )
    return;
  // A key that is kept down must not burn one roll after another.
  if (event.repeat) {
    if (event.key === "Enter") event.preventDefault();
    return;
  }
  const key = meaningOf(event);
  if (key === "escape" || key === "r")
    document.querySelector("[name=meaning][open]")?.removeAttribute("open");
  if (event.key === "Enter" && target.matches("[name=hold]")) target.click();
  if (/^[1-5]$/.test(key)) document.querySelectorAll<HTMLElement>("[name=hold]")[Number(key) - 1]?.click();
  if (key === "r") document.querySelector<HTMLElement>("[aria-keyshortcuts=R]")?.click();
}

/** 1 to 5 or Enter hold a die, and R rolls. */
export function useKeys(): void {
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
