import { beginAttempt, finishAttempt, type ProviderIdentity } from "@/lib/accounts/oidc";
import { failureOf } from "@/lib/accounts/oidc-failure";
import type { Viewer } from "@/lib/accounts/sessions";
import { type Outcome, type Refusal, refuse } from "@/lib/base/refusals";
import { type Provider, providerOf } from "@/lib/base/settings";
import { scope } from "@/server/scope";
import { type PendingSignIn, rememberPendingSignIn } from "./cookies";
import { withQuery } from "./paths";

/** The destination waits in a cookie, and an answer's headers are limited. */
const LONGEST_NEXT = 300;

async function askProvider<T>(ask: (provider: Provider, origin: string) => Promise<T>): Promise<Outcome<T>> {
  const { context, origin } = scope();
  const provider = providerOf(context.settings);
  if (!provider) return refuse("provider-down");
  return ask(provider, origin).catch((error: unknown) => {
    const { refusal, message } = failureOf(error);
    context.log.warn({ reason: message }, "signing in through OIDC_ISSUER failed");
    return refuse(refusal);
  });
}

/** Where to go to sign in. Someone who is signed in here already has to prove it again. */
export async function providerAddress(viewer: Viewer | undefined, wanted: string): Promise<Outcome<string>> {
  const { context, origin, sentTo, query } = scope();
  const next = [wanted, wanted.replace(/[?#].*/, "")].find(({ length }) => length <= LONGEST_NEXT) ?? "/";
  // The provider leads back to the public address, so the cookie must be set there. Only once, since behind a proxy
  // that passes no host on, every request seems to be sent elsewhere.
  if (sentTo !== origin && !query.has("led"))
    return origin + withQuery("/sign-in/provider", { next, led: 1 });
  return askProvider(async (provider) => {
    const freshAt = viewer?.isGuest === false ? context.now() : undefined;
    const { address, attempt } = await beginAttempt(provider, origin, freshAt);
    await rememberPendingSignIn({ ...attempt, next });
    return address;
  });
}

export function identityFromProvider(
  departure: PendingSignIn,
  query: URLSearchParams,
): Promise<Outcome<ProviderIdentity>> {
  return askProvider((provider, origin) => finishAttempt(provider, origin, departure, query));
}

/** The page on which a visitor learns why it did not work, and can try again. */
export function providerFailurePath(
  viewer: Viewer | undefined,
  next: string,
  { refused: notice }: Refusal,
): string {
  return viewer && !viewer.isGuest
    ? withQuery("/settings", { notice })
    : withQuery("/sign-in", { next, notice });
}
