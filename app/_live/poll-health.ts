const EVERY_MS = 3000;

/** Asks whether the server is up, until it is. Gives the function that stops asking. */
export function pollHealth(report: (isUp: boolean) => void, firstAfter = 0): () => void {
  const stopped = new AbortController();
  async function check(): Promise<void> {
    const isUp = await fetch("/api/health").then(
      ({ ok }) => ok,
      () => false,
    );
    if (stopped.signal.aborted) return;
    report(isUp);
    if (!isUp) setTimeout(() => void check(), EVERY_MS);
  }
  setTimeout(() => void check(), firstAfter);
  return () => stopped.abort();
}
