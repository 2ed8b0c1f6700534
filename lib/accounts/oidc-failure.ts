import * as oauth from "oauth4webapi";
import { z } from "zod";
import type { RefusalCode } from "@/lib/base/refusals";

/** Why the provider signed nobody in: a code for the player, and a message with the remedy for the host. */
export class ProviderFailure extends Error {
  constructor(
    readonly refusal: Extract<RefusalCode, `provider-${string}`>,
    message: string,
  ) {
    super(message);
  }
}

const issuerMismatch = z.object({ cause: z.object({ body: z.object({ issuer: z.string().max(500) }) }) });

/** For a discovery document that was refused. */
export function wrongIssuer({ status, url }: Response, error: unknown): unknown {
  if (status >= 500 || status === 429) return error;
  const issuer = issuerMismatch.safeParse(error).data?.cause.body.issuer;
  return new ProviderFailure(
    "provider-misconfigured",
    issuer === undefined
      ? `There is no provider's configuration at ${url} (status ${status}). Set OIDC_ISSUER to the "issuer" that the provider states.`
      : issuer.includes("{")
        ? `That address serves many tenants. Set OIDC_ISSUER=${issuer} with your tenant's id in place of the braces.`
        : `The provider calls itself by another address. Set OIDC_ISSUER=${issuer}`,
  );
}

/** OAuth's errors that come of how the client is registered, and not of anything that a player did. */
const OF_THE_CLIENT = /^(invalid_(request|scope)|unauthorized_client|unsupported_)/;
const PASSING = /^(server_error|temporarily_unavailable)$/;

export function failureOf(error: unknown): ProviderFailure {
  if (error instanceof ProviderFailure) return error;
  const answer =
    error instanceof oauth.ResponseBodyError || error instanceof oauth.AuthorizationResponseError
      ? error
      : undefined;
  const isUnauthorised = error instanceof Error && "status" in error && error.status === 401;
  if (isUnauthorised || answer?.error === "invalid_client")
    return new ProviderFailure(
      "provider-misconfigured",
      "The provider does not accept this client. Check OIDC_CLIENT_ID and OIDC_CLIENT_SECRET.",
    );
  if (answer) {
    const said = `The provider answered ${[answer.error, answer.error_description].filter(Boolean).join(": ").slice(0, 300)}.`;
    if (OF_THE_CLIENT.test(answer.error))
      return new ProviderFailure(
        "provider-misconfigured",
        `${said} Check how the client is registered there.`,
      );
    if (PASSING.test(answer.error)) return new ProviderFailure("provider-down", said);
    return new ProviderFailure(
      answer.error === "invalid_grant" ? "provider-lapsed" : "provider-refused",
      said,
    );
  }

  // fetch says only "fetch failed", and the library keeps a bad answer in the same place.
  const { message, cause } = error as Error & { cause?: { code?: string; status?: number } };
  const isUnusable = error instanceof oauth.OperationProcessingError && (cause?.status ?? 200) < 429;
  const detail = [message, cause?.code ?? cause?.status].filter(Boolean).join(", ");
  return isUnusable
    ? new ProviderFailure(
        "provider-misconfigured",
        `The provider's answer cannot be used (${detail}). Check OIDC_ISSUER and both clocks.`,
      )
    : new ProviderFailure(
        "provider-down",
        `The provider did not answer (${detail}). Check OIDC_ISSUER and the network.`,
      );
}
