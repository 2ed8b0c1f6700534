// The conversation with an OpenID Connect provider. oauth4webapi checks its answers.
import * as oauth from "oauth4webapi";
import type { Identity } from "@/db/queries/identities";
import type { Provider } from "@/lib/base/settings";
import { MINUTE, SECOND } from "@/lib/base/time";
import { ProviderFailure, wrongIssuer } from "./oidc-failure";

/** How old a login may be where a fresh one was asked for. It allows for the provider's clock. */
const FRESH_LOGIN = 5 * MINUTE;

export const CALLBACK_PATH = "/api/auth/callback/oidc";

const HTTP = {
  signal: () => AbortSignal.timeout(10 * SECOND),
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Marked only to stand out. OIDC_ISSUER may be plain HTTP, as on a home network.
  [oauth.allowInsecureRequests]: true,
};

/** What the browser keeps while it is at the provider. */
export interface SignInAttempt {
  /** Also the nonce. */
  readonly state: string;
  readonly verifier: string;
  /** When a fresh login was asked for, if one was. */
  readonly freshAt?: number;
}

export interface ProviderIdentity {
  readonly identity: Identity;
  /** What the provider calls them, if it says and that is no mail address. It may have to be asked. */
  readonly name: () => Promise<string>;
}

async function discover({ issuer }: Provider): Promise<oauth.AuthorizationServer> {
  const url = new URL(issuer);
  const response = await oauth.discoveryRequest(url, HTTP);
  return oauth.processDiscoveryResponse(url, response).catch((error: unknown) => {
    throw wrongIssuer(response, error);
  });
}

function clientAuth(
  server: oauth.AuthorizationServer,
  { clientId, clientSecret }: Provider,
): oauth.ClientAuth {
  const listed = server.token_endpoint_auth_methods_supported ?? ["client_secret_basic"];
  if (listed.includes("client_secret_basic")) {
    // The library's own would escape "-", "_" and ".", which not every provider undoes.
    const pair = [clientId, clientSecret].map((part) => encodeURIComponent(part).replaceAll("%20", "+"));
    return (_server, _client, _body, headers) =>
      headers.set("authorization", `Basic ${btoa(pair.join(":"))}`);
  }
  if (listed.includes("client_secret_post")) return oauth.ClientSecretPost(clientSecret);
  if (listed.includes("client_secret_jwt")) return oauth.ClientSecretJwt(clientSecret);
  throw new ProviderFailure(
    "provider-misconfigured",
    `The provider takes no client secret, only ${listed.join(", ")}. Allow client_secret_basic there.`,
  );
}

/** The arguments with which oauth4webapi begins every request for a token. */
async function connect(
  provider: Provider,
): Promise<[oauth.AuthorizationServer, oauth.Client, oauth.ClientAuth]> {
  const server = await discover(provider);
  return [server, { client_id: provider.clientId }, clientAuth(server, provider)];
}

/** The provider's address at which the visitor signs in. */
export async function beginAttempt(
  provider: Provider,
  origin: string,
  freshAt?: number,
): Promise<{ readonly address: string; readonly attempt: SignInAttempt }> {
  const { authorization_endpoint: endpoint = "" } = await discover(provider);
  const attempt = {
    state: oauth.generateRandomState(),
    verifier: oauth.generateRandomCodeVerifier(),
    freshAt,
  };
  const url = new URL(endpoint);
  for (const [name, value] of Object.entries({
    response_type: "code",
    client_id: provider.clientId,
    redirect_uri: origin + CALLBACK_PATH,
    scope: "openid profile",
    state: attempt.state,
    nonce: attempt.state,
    code_challenge: await oauth.calculatePKCECodeChallenge(attempt.verifier),
    code_challenge_method: "S256",
    // It is max_age that obliges a provider to say when the login was.
    ...(freshAt !== undefined && { prompt: "login", max_age: String(FRESH_LOGIN / SECOND) }),
  }))
    url.searchParams.set(name, value);
  return { address: url.href, attempt };
}

/** Whom the provider vouches for, given the query that it sent the visitor back with. */
export async function finishAttempt(
  provider: Provider,
  origin: string,
  { state, verifier, freshAt }: SignInAttempt,
  query: URLSearchParams,
): Promise<ProviderIdentity> {
  const [server, client, auth] = await connect(provider);
  const response = await oauth.authorizationCodeGrantRequest(
    server,
    client,
    auth,
    oauth.validateAuthResponse(server, client, query, state),
    origin + CALLBACK_PATH,
    verifier,
    HTTP,
  );
  const tokens = await oauth.processAuthorizationCodeResponse(server, client, response, {
    expectedNonce: state,
  });
  const claims = oauth.getValidatedIdTokenClaims(tokens);
  if (!claims) throw new Error("The answer has no ID token");
  if (freshAt !== undefined && !isFresh(server, claims, freshAt))
    throw new ProviderFailure("provider-refused", "A fresh login was asked for, and auth_time shows none.");

  const userInfo = async (): Promise<oauth.UserInfoResponse> =>
    oauth.processUserInfoResponse(
      server,
      client,
      claims.sub,
      await oauth.userInfoRequest(server, client, tokens.access_token, HTTP),
    );
  return {
    identity: { issuer: claims.iss, subject: claims.sub },
    // The name is only a suggestion, so nobody is kept out for want of it.
    name: async () => nameIn(claims) ?? (await userInfo().then(nameIn, () => undefined)) ?? "",
  };
}

/** Some providers never say when the login was, and their players could then do nothing that needs a fresh one. */
function isFresh(
  server: oauth.AuthorizationServer,
  { auth_time: at }: oauth.IDToken,
  askedAt: number,
): boolean {
  return at === undefined
    ? !server.claims_supported?.includes("auth_time")
    : at * SECOND >= askedAt - FRESH_LOGIN;
}

function nameIn(claims: Readonly<Record<string, unknown>>): string | undefined {
  return [claims.preferred_username, claims.name, claims.nickname, claims.given_name]
    .find((name): name is string => typeof name === "string" && /\S/.test(name) && !/\S@\S/.test(name))
    ?.slice(0, 60)
    .toWellFormed();
}

/** Throws unless the provider knows the client. It offers a made-up code, which is checked only after the client. */
export async function tryClient(provider: Provider, origin: string): Promise<void> {
  const [server, client, auth] = await connect(provider);
  const response = await oauth.genericTokenEndpointRequest(
    server,
    client,
    auth,
    "authorization_code",
    {
      code: "mini-dice-doctor",
      redirect_uri: origin + CALLBACK_PATH,
      code_verifier: oauth.generateRandomCodeVerifier(),
    },
    HTTP,
  );
  await oauth.processGenericTokenEndpointResponse(server, client, response).catch((error: unknown) => {
    const isAboutCode =
      error instanceof oauth.ResponseBodyError && /^invalid_(grant|request)$/.test(error.error);
    if (!isAboutCode) throw error;
  });
}
