import { PICTURE } from "@/lib/preview/scene";
import { type Words, wordsIn } from "@/lib/words/words";
import { publicContext, words } from "../_web/visit";
import { hashOf, type LinkPreview, sceneOf } from "./link-preview";

export function noPicture(reason: string): Response {
  return new Response(reason, { status: 404, headers: { "Cache-Control": "no-store" } });
}

/** Always things as they are now, whatever hash `v` holds, so an old address cannot bring back a deleted name. */
export async function pictureAnswer(
  request: Request,
  previewIn: (words: Words) => LinkPreview,
): Promise<Response> {
  // Whoever fetches the picture may ask in another language than whoever fetched the page.
  const language = new URL(request.url).searchParams.get("v")?.split(".")[1] ?? words().language;
  const wording = wordsIn(publicContext(), language);
  const scene = sceneOf(wording, previewIn(wording));
  const tag = `"${hashOf(scene)}"`;
  const headers = {
    // Weak, since another release may draw the same scene with other pixels.
    ETag: `W/${tag}`,
    // Private, since a proxy would go on handing out a name after its account was deleted.
    "Cache-Control": "private, max-age=600",
    "X-Robots-Tag": "noindex",
  };
  if (request.headers.get("If-None-Match")?.includes(tag))
    return new Response(null, { status: 304, headers });

  const picture = await publicContext().workers.cached("picture", scene);
  return new Response(picture, {
    headers: { ...headers, "Content-Type": PICTURE.type, "Content-Length": String(picture.length) },
  });
}
