import { redirect } from "next/navigation";
import { enterWithPass } from "@/app/_web/auth";
import { rememberNewcomer } from "@/app/_web/cookies";
import { withQuery } from "@/app/_web/paths";
import { nextAfterProvider, vouchedFor, wayBack } from "@/app/_web/provider";
import { visit } from "@/app/_web/visit";
import { passFor } from "@/lib/accounts/identities";
import { isRefusal, type Refusal } from "@/lib/base/refusals";

export async function GET(request: Request): Promise<never> {
  const { context, viewer } = await visit();
  const next = await nextAfterProvider();
  const back = (refusal: Refusal): never => redirect(wayBack(viewer, next, refusal));

  const newcomer = await vouchedFor(new URL(request.url).search);
  if (isRefusal(newcomer)) return back(newcomer);
  const pass = await passFor(context, viewer, newcomer);
  if (pass === null) {
    await rememberNewcomer(newcomer);
    redirect(withQuery("/sign-in/finish", { next }));
  }
  const entered = await enterWithPass(context, pass);
  return isRefusal(entered) ? back(entered) : redirect(next);
}
