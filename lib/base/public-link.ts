import type { Context } from "./context";

/** Links that leave the site come from the settings, never from a request. */
export function publicLink({ settings }: Context, path: string): string {
  return `${settings.PUBLIC_URL ?? `http://127.0.0.1:${settings.PORT}`}${path}`;
}
