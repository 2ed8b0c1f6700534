import { useEffect } from "react";
import { useInBrowser } from "./use-in-browser";

/** The first drawer that opens adds an entry to the history, so that Back closes a drawer and does not leave the page. */
let hasHistoryEntry = false;

export function closeDrawers(): void {
  for (const drawer of document.querySelectorAll("dialog")) drawer.close();
}

/** Opens the drawer that has this id or holds it, if there is one that is not open yet. */
export function openDrawer(id: string): boolean {
  const drawer = document.getElementById(id)?.closest("dialog");
  if (!drawer || drawer.open) return false;
  closeDrawers();
  drawer.showModal();
  if (!hasHistoryEntry) history.pushState(history.state, "");
  hasHistoryEntry = true;
  return true;
}

function onBack(event: PopStateEvent): void {
  if (!hasHistoryEntry) return;
  hasHistoryEntry = false;
  // It is the same page, which Next has no need to restore.
  event.stopImmediatePropagation();
  if (document.querySelector("dialog[open]")) closeDrawers();
  else history.back();
}

function onClick(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || link.pathname !== location.pathname || !link.hash) return;
  const [id, from] = [link.hash.slice(1), link.closest("dialog")];
  if (id === "main") closeDrawers();
  else if (!openDrawer(id)) {
    if (!from) return;
    // The browser would take a link within the drawer for a step in the history.
    document.getElementById(id)?.focus();
  }
  event.preventDefault();
}

/** Opens the page's drawers as modal dialogs, which hold the focus and close on Escape. */
export function useDrawers(): void {
  // Some drawers are there only from this render on.
  const isScripted = useInBrowser(() => true);
  useEffect(() => {
    if (!isScripted) return undefined;
    const mounted = new AbortController();
    const { signal } = mounted;
    const { hash, pathname, search } = location;
    document.documentElement.dataset.modal = "";
    if (hash) history.replaceState(null, "", pathname + search);
    openDrawer(hash.slice(1));
    document.addEventListener("click", onClick, { signal });
    addEventListener("popstate", onBack, { signal, capture: true });
    return () => mounted.abort();
  }, [isScripted]);
}
