import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import Provider, { type ClientMetadata, type Configuration } from "oidc-provider";

export interface ProviderOptions {
  readonly configuration?: Configuration;
  readonly client?: Partial<ClientMetadata>;
  /** Of the issuer, such as `/realms/family/`. */
  readonly path?: string;
}

/** As long as Google's. */
const CLIENT_ID = "123456789012-abcdefghijklmnopqrstuvwxyz012345.apps.googleusercontent.com";

/**
 * A real OpenID Connect provider on loopback. Its sign-in page takes any login, and gives everyone one mail address.
 * As the standard has it, only UserInfo tells a name.
 */
export async function startIdentityProvider({ configuration, client, path = "" }: ProviderOptions = {}) {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
  return {
    settings: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: CLIENT_ID,
      OIDC_CLIENT_SECRET: "a secret",
      OIDC_NAME: "Family ID",
    },
    register(site: string) {
      const redirect_uris = [`${site}/api/auth/callback/oidc`];
      const provider = new Provider(issuer, {
        clients: [{ client_id: CLIENT_ID, client_secret: "a secret", redirect_uris, ...client }],
        claims: { profile: ["preferred_username", "name", "email"] },
        findAccount: (_, sub) => ({
          accountId: sub,
          claims: () => ({ sub, preferred_username: sub, name: "A. Smith", email: "family@example.org" }),
        }),
        ...configuration,
      });
      // Its pages would fetch a font from another site.
      provider.use(async (context, next) => {
        await next();
        if (typeof context.body === "string") context.body = context.body.replace(/@import url\(.*?\);/g, "");
      });
      // It answers under any path of that depth, as one with many tenants does.
      const depth = path.split("/").filter(Boolean).length;
      const answer = provider.callback();
      server.on("request", (request, response) => {
        const url = `/${request
          .url!.split("/")
          .slice(depth + 1)
          .join("/")}`;
        void answer(Object.assign(request, { originalUrl: request.url, url }), response);
      });
      return provider;
    },
    close: () => server.close().closeAllConnections(),
  };
}
