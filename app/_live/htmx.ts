import type htmx from "htmx.org";

/** Loaded once the page is usable, so that it holds up nothing. */
export async function loadHtmx(): Promise<typeof htmx> {
  const { default: loaded } = await import("htmx.org");
  // Next owns the history. An error swapped in would take the polling element with it, for good.
  Object.assign(loaded.config, { history: false, noSwap: [204, 304, "4xx", "5xx"], defaultTimeout: 10_000 });
  return loaded;
}
