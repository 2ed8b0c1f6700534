import { useSyncExternalStore } from "react";

const neverChanges = (): (() => void) => () => undefined;

/** Asks the browser something that stays true for the life of the page. False on the server and while hydrating. */
export function useInBrowser(question: () => boolean): boolean {
  return useSyncExternalStore(neverChanges, question, () => false);
}
