"use client";

import type { ReactNode } from "react";
import { useInBrowser } from "../_ui/use-in-browser";

/** Saves a new player from setting their time zone, where the browser can tell it. */
export function TimeZoneGuess(): ReactNode {
  return (
    useInBrowser(() => true) && (
      <input type="hidden" name="timeZone" value={Intl.DateTimeFormat().resolvedOptions().timeZone} />
    )
  );
}
