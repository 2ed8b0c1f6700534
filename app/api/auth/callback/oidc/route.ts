import { redirect } from "next/navigation";
import { enterWithPass } from "@/app/_web/auth";
import { rememberedPendingSignIn, rememberedNewcomer, rememberNewcomer } from "@/app/_web/cookies";
import { withQuery } from "@/app/_web/paths";
import { identityFromProvider, providerFailurePath } from "@/app/_web/provider";
import { visit } from "@/app/_web/visit";
import { passFor } from "@/lib/accounts/identities";
import { isRefusal, type Refusal, refuse } from "@/lib/base/refusals";

export async function GET(request: Request): Promise<never> {
  const { context, viewer } = await visit();
  const query = new URL(request.url).searchParams;
  const departure = await rememberedPendingSignIn(query.get("state") ?? "");
  const next = departure?.next ?? "/";
  const back = (refusal: Refusal): never => redirect(providerFailurePath(viewer, next, refusal));
  if (!departure) return back(refuse("provider-lapsed"));

  const vouched = await identityFromProvider(departure, query);
  if (isRefusal(vouched)) {
    // After Back, the code is used up. Whoever left signed out and is signed in now has what they came for.
    if (viewer?.isGuest === false && departure.freshAt === undefined) redirect(next);
    const isHalfway = vouched.refused === "provider-lapsed" && (await rememberedNewcomer());
    return isHalfway ? redirect(withQuery("/sign-in/finish", { next })) : back(vouched);
  }
  const pass = await passFor(context, viewer, vouched.identity);
  if (pass === null) {
    await rememberNewcomer({ ...vouched.identity, name: await vouched.name() });
    redirect(withQuery("/sign-in/finish", { next }));
  }
  const entered = await enterWithPass(context, pass);
  return isRefusal(entered) ? back(entered) : redirect(next);
}
