import { publicContext, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { viewGame } from "@/lib/play/view";
import { wordsIn } from "@/lib/words/words";
import { pictureOf } from "../_preview/pictures";
import { keyOf, PICTURE, sceneOf } from "../_preview/scene";

/** Always the game as it is now, whatever hash `v` holds, so an old address cannot bring back a deleted name. */
export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const { id } = await params;
  const game = await viewGame(publicContext(), undefined, id);
  if (isRefusal(game) || game.status === "cancelled")
    return new Response(words().t("refusal.no-such-game"), {
      status: 404,
      headers: { "Cache-Control": "no-store" },
    });

  // Whoever fetches the picture may ask in another language than whoever fetched the page.
  const language = new URL(request.url).searchParams.get("v")?.split(".")[1] ?? words().language;
  const scene = sceneOf(wordsIn(publicContext(), language), game);
  const tag = `"${keyOf(scene)}"`;
  const headers = {
    // Weak, since another release may draw the same scene with other pixels.
    ETag: `W/${tag}`,
    // Private, since a proxy would go on handing out a name after its account was deleted.
    "Cache-Control": "private, max-age=600",
    "X-Robots-Tag": "noindex",
  };
  if (request.headers.get("If-None-Match")?.includes(tag))
    return new Response(null, { status: 304, headers });

  const picture = await pictureOf(scene);
  return new Response(picture, {
    headers: { ...headers, "Content-Type": PICTURE.type, "Content-Length": String(picture.length) },
  });
}
