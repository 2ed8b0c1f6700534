import { fieldsOf, parseFields } from "@/app/_web/fields";
import { visit } from "@/app/_web/visit";
import { subscriptionForm } from "@/app/settings/forms";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal } from "@/lib/base/refusals";
import { renewSubscription, unsubscribeDevice, viewPushState } from "@/lib/notify/push-subscriptions";

export const dynamic = "force-dynamic";

export async function GET(): Promise<Response> {
  const { context, viewer } = await visit();
  return Response.json(await viewPushState(context, viewer), { headers: { "Cache-Control": "no-store" } });
}

/** Answers with the status that `change` gives. The server checks no origin under /api/, so this does. */
async function fromOwnPage(
  { headers }: Request,
  change: (context: Context, viewer: Viewer) => Promise<number>,
): Promise<Response> {
  const { context, viewer, origin } = await visit();
  const isOurs = headers.get("sec-fetch-site") === "same-origin" || headers.get("origin") === origin;
  return new Response(null, { status: !isOurs ? 403 : viewer ? await change(context, viewer) : 401 });
}

/** Takes a subscription that the browser has renewed. */
export function POST(request: Request): Promise<Response> {
  return fromOwnPage(request, async (context, viewer) => {
    const command = parseFields(
      subscriptionForm,
      fieldsOf(await request.formData().catch(() => new FormData())),
    );
    const outcome = isRefusal(command) ? command : await renewSubscription(context, viewer, command);
    return isRefusal(outcome) ? 400 : 204;
  });
}

/** The browser has lost its subscription, and can get no other. */
export function DELETE(request: Request): Promise<Response> {
  return fromOwnPage(request, (context, viewer) => unsubscribeDevice(context, viewer).then(() => 204));
}
