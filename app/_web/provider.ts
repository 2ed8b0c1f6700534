import { customFetch, type Profile } from "next-auth";
import { cookies } from "next/headers";
import type { Viewer } from "@/lib/accounts/sessions";
import { localPath } from "@/lib/base/local-path";
import { isRefusal, type Outcome, type Refusal, type RefusalCode, refuse } from "@/lib/base/refusals";
import { providerOf } from "@/lib/base/settings";
import { SECOND } from "@/lib/base/time";
import { cookieKind, type Newcomer } from "./cookies";
import { askNextAuth } from "./next-auth";
import { withQuery } from "./paths";
import { publicContext } from "./visit";

const TIMEOUT = 10 * SECOND;

/** One step of the OpenID Connect flow, or why it failed. */
async function step(
  action: string,
  form?: Record<string, string>,
  prompt?: "login",
): Promise<Outcome<{ location: URL; profile?: Profile }>> {
  const { settings, log } = publicContext();
  const provider = providerOf(settings);
  if (!provider) return refuse("provider-down");

  const seen: { profile?: Profile; failure?: RefusalCode } = {};
  const location = await askNextAuth(
    action,
    {
      providers: [
        {
          ...provider,
          id: "oidc",
          type: "oidc",
          checks: ["pkce", "state", "nonce"],
          authorization: { params: { scope: "openid profile", ...(prompt && { prompt }) } },
          [customFetch]: async (input: RequestInfo | URL, init?: RequestInit) => {
            const response = await fetch(input, { ...init, signal: AbortSignal.timeout(TIMEOUT) }).catch(
              (error: unknown) => {
                seen.failure = "provider-down";
                throw error;
              },
            );
            if (!response.ok) seen.failure = response.status === 400 ? "provider-lapsed" : "provider-down";
            return response;
          },
        },
      ],
      // An address in place of `true` keeps next-auth from setting a cookie before there is a session.
      callbacks: { signIn: ({ profile }) => ((seen.profile = profile), "/") },
      logger: {
        error: (error) => {
          const { type, cause } = error as Error & { type?: string; cause?: { err?: unknown } };
          seen.failure ??= form
            ? "provider-down"
            : type === "OAuthCallbackError"
              ? "provider-refused"
              : "provider-lapsed";
          log.warn({ err: cause?.err ?? error }, "signing in through OIDC_ISSUER failed");
        },
      },
    },
    form,
  );
  return seen.failure ? refuse(seen.failure) : { location, profile: seen.profile };
}

/** The provider's address at which the visitor signs in. Someone who is signed in here already has to prove it again. */
export async function providerAddress(viewer: Viewer | undefined, next: string): Promise<Outcome<string>> {
  const prompt = viewer && !viewer.isGuest ? "login" : undefined;
  const begun = await step("signin/oidc", { callbackUrl: next }, prompt);
  return isRefusal(begun) ? begun : begun.location.href;
}

/** Whom the provider vouches for, given the query that it sent the visitor back with. */
export async function vouchedFor(query: string): Promise<Outcome<Newcomer>> {
  const ended = await step(`callback/oidc${query}`);
  if (isRefusal(ended)) return ended;
  const { sub: subject, preferred_username: username, name } = ended.profile ?? {};
  const issuer = publicContext().settings.OIDC_ISSUER;
  return issuer && subject
    ? { issuer, subject, name: (username ?? name ?? "").slice(0, 60) }
    : refuse("provider-refused");
}

/** Where the visitor was going when they left for the provider. */
export async function nextAfterProvider(): Promise<string> {
  const url = URL.parse((await cookies()).get(cookieKind("next").name)?.value ?? "");
  return localPath(url && url.pathname + url.search + url.hash);
}

/** The page on which a visitor learns why it did not work, and can try again. */
export function wayBack(viewer: Viewer | undefined, next: string, { refused: notice }: Refusal): string {
  return viewer && !viewer.isGuest
    ? withQuery("/settings", { notice })
    : withQuery("/sign-in", { next, notice });
}
