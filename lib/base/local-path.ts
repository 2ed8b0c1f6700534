const BASE = "http://local.invalid";

/** The path if it stays on this site, however a browser reads it, and "/" otherwise. */
export function localPath(candidate: unknown): string {
  if (typeof candidate !== "string" || !candidate.startsWith("/") || candidate.length > 2000) return "/";
  const url = URL.parse(candidate, BASE);
  // "/.//host" stays here when resolved once, and leaves when its result is resolved again.
  return url?.origin === BASE && !url.pathname.startsWith("//") ? url.pathname + url.search + url.hash : "/";
}
