import type { ReactNode } from "react";
import { renderHtml } from "./render-html";
import { POLLS } from "./poll-delay";
import { HtmxContainer } from "./htmx-container";

/** The attributes that have htmx poll `url`, and morph the element into whatever comes back. */
export function pollAttributes(url: string, trigger: string = POLLS.mine.trigger): Record<string, string> {
  return {
    "hx-get": url,
    "hx-trigger": `${trigger} from:body`,
    "hx-swap": "outerMorph",
    "hx-sync": "this:queue last",
  };
}

/** A part of the page that htmx keeps up to date. Its child is one element, with `pollAttributes`. */
export async function Fragment({ children }: { children: ReactNode }): Promise<ReactNode> {
  return <HtmxContainer html={await renderHtml(children)} />;
}
