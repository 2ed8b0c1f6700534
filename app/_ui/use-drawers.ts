import { useEffect } from "react";
import { useInBrowser } from "./use-in-browser";

export function closeDrawers(): void {
  for (const drawer of document.querySelectorAll("dialog")) drawer.close();
}

/** Opens the drawer that has this id or holds it, if there is one that is not open yet. */
export function openDrawer(id: string): boolean {
  const drawer = document.getElementById(id)?.closest("dialog");
  if (!drawer || drawer.open) return false;
  closeDrawers();
  drawer.showModal();
  return true;
}

function onClick(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || link.pathname !== location.pathname) return;
  const isClosing = link.hash === "#main";
  if (isClosing) closeDrawers();
  if (isClosing || openDrawer(link.hash.slice(1))) event.preventDefault();
}

/** Opens the page's drawers as modal dialogs, which hold the focus, close on Escape and leave the history alone. */
export function useDrawers(): void {
  // Some drawers are there only from this render on.
  const isScripted = useInBrowser(() => true);
  useEffect(() => {
    if (!isScripted) return undefined;
    document.documentElement.dataset.modal = "";
    if (openDrawer(location.hash.slice(1)))
      history.replaceState(null, "", location.pathname + location.search);
    document.addEventListener("click", onClick);
    return () => document.removeEventListener("click", onClick);
  }, [isScripted]);
}
