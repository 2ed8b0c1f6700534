import type { Context } from "@/lib/base/context";
import type { Viewer } from "./sessions";

/** UTC is also what is stored for someone whose browser has not told its zone. */
export function hasTimeZone({ timeZone, timeZoneIsChosen }: Viewer): boolean {
  return timeZone !== "UTC" || timeZoneIsChosen;
}

/** Someone who has no zone yet gets their browser's, and keeps it. */
export async function withBrowserZone(
  { store, log }: Context,
  viewer: Viewer,
  timeZone: string | undefined,
): Promise<Viewer> {
  if (!timeZone || hasTimeZone(viewer)) return viewer;
  await store.users.setPreferences(viewer.id, { timeZone }).catch((error: unknown) => {
    log.warn({ err: error }, "a player's time zone was not stored");
  });
  return { ...viewer, timeZone };
}
