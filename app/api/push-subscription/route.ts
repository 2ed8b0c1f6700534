import { fieldsOf, parseFields } from "@/app/_web/fields";
import { publicContext, visit } from "@/app/_web/visit";
import { subscriptionForm } from "@/app/settings/forms";
import { isRefusal } from "@/lib/base/refusals";
import { pushKeys, renewSubscription } from "@/lib/notify/subscribe";

export const dynamic = "force-dynamic";

/** The key that the service worker subscribes with. */
export function GET(): Response {
  return Response.json(
    { publicKey: pushKeys(publicContext()).publicKey },
    { headers: { "Cache-Control": "no-store" } },
  );
}

/** Takes a subscription that the browser has renewed. The gate checks no origin under /api/, so this does. */
export async function POST(request: Request): Promise<Response> {
  const { context, viewer, origin } = await visit();
  const { headers } = request;
  const answer = (status: number): Response => new Response(null, { status });
  if (headers.get("sec-fetch-site") !== "same-origin" && headers.get("origin") !== origin) return answer(403);
  if (!viewer) return answer(401);
  // The gate limits a body by its stated length.
  if (!headers.has("content-length")) return answer(411);

  const command = parseFields(
    subscriptionForm,
    fieldsOf(await request.formData().catch(() => new FormData())),
  );
  const outcome = isRefusal(command) ? command : await renewSubscription(context, viewer, command);
  return answer(isRefusal(outcome) ? 400 : 204);
}
