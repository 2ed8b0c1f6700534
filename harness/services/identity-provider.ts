import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";

/** A real OpenID Connect provider on loopback. Its sign-in page takes any login, and gives everyone one mail address. */
export async function startIdentityProvider() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    settings: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: "dice",
      OIDC_CLIENT_SECRET: "a secret",
      OIDC_NAME: "Family ID",
    },
    register(site: string) {
      const provider = new Provider(issuer, {
        clients: [
          { client_id: "dice", client_secret: "a secret", redirect_uris: [`${site}/api/auth/callback/oidc`] },
        ],
        claims: { openid: ["sub"], profile: ["preferred_username", "email"] },
        conformIdTokenClaims: false,
        findAccount: (_, sub) => ({
          accountId: sub,
          claims: () => ({ sub, preferred_username: sub, email: "family@example.org" }),
        }),
      });
      // Its pages would fetch a font from another site.
      provider.use(async (context, next) => {
        await next();
        if (typeof context.body === "string") context.body = context.body.replace(/@import url\(.*?\);/g, "");
      });
      server.on("request", provider.callback());
    },
    close: () => server.close().closeAllConnections(),
  };
}
