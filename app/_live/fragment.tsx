import type { ReactNode } from "react";
import { markup } from "./markup";
import { PULSES } from "./poll-delay";
import { Region } from "./region";

/** The attributes that have htmx ask `url` at each pulse, and morph the element into whatever comes back. */
export function polling(url: string, pulse: keyof typeof PULSES = "pulse"): Record<string, string> {
  return {
    "hx-get": url,
    "hx-trigger": `${pulse} from:body`,
    "hx-swap": "outerMorph",
    "hx-sync": "this:queue last",
  };
}

/** A part of the page that htmx keeps up to date. Its child is one element, with the attributes of `polling`. */
export async function Fragment({ children }: { children: ReactNode }): Promise<ReactNode> {
  return <Region html={await markup(children)} />;
}
