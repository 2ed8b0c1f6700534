import { redirect } from "next/navigation";
import { publicContext, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { unsubscribe } from "@/lib/notify/mail-unsubscribe";

interface Route {
  readonly params: Promise<{ token: string }>;
}

/** One-click unsubscribe, as RFC 8058 has it. */
export async function POST(_: Request, { params }: Route): Promise<Response> {
  const { t } = words();
  const outcome = await unsubscribe(publicContext(), (await params).token);
  return isRefusal(outcome)
    ? new Response(t(`refusal.${outcome.refused}`), { status: 400 })
    : new Response(t("unsubscribe.done"));
}

/** Mail scanners fetch links, so a GET only leads to the page that asks. */
export async function GET(_: Request, { params }: Route): Promise<never> {
  redirect(`/unsubscribe/${encodeURIComponent((await params).token)}`);
}
