/** Answers a poll: nothing while the stamp is the one that the page has seen, and otherwise htmx's trigger. */
export function pollAnswer(request: Request, stamp: string | number | undefined): Response {
  const isSeen = new URL(request.url).searchParams.get("seen") === String(stamp);
  return new Response(
    null,
    isSeen ? { status: 204 } : { headers: { "HX-Trigger": "changed", "Cache-Control": "no-store" } },
  );
}
