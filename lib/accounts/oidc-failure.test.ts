import { expect, onTestFinished, test } from "vitest";
import { startIdentityProvider } from "@/harness/services/identity-provider";
import { providerOf, readSettings } from "@/lib/base/settings";
import { tryClient } from "./oidc";
import { failureOf } from "./oidc-failure";

const SITE = "https://dice.example.org";

async function failureWith(path: string, typedPath: string, isUp = true) {
  const provider = await startIdentityProvider({ path });
  onTestFinished(provider.close);
  provider.register(SITE);
  if (!isUp) provider.close();
  const { origin } = new URL(provider.settings.OIDC_ISSUER);
  const typed = providerOf(readSettings({ ...provider.settings, OIDC_ISSUER: origin + typedPath }))!;
  const failure = await tryClient(typed, SITE).catch(failureOf);
  return failure && `${failure.refusal}: ${failure.message.replace(origin, "ID")}`;
}

test.each([
  ["/o/dice/", "/o/dice", "The provider calls itself by another address. Set OIDC_ISSUER=ID/o/dice/"],
  [
    "/{tenantid}/v2.0",
    "/common/v2.0",
    "That address serves many tenants. Set OIDC_ISSUER=ID/{tenantid}/v2.0 with your tenant's id in place of the braces.",
  ],
  [
    "",
    "/admin",
    `There is no provider's configuration at ID/admin/.well-known/openid-configuration (status 404). Set OIDC_ISSUER to the "issuer" that the provider states.`,
  ],
])("the issuer %j, set as %j, gets its remedy", async (path, typedPath, remedy) => {
  expect(await failureWith(path, typedPath)).toBe(`provider-misconfigured: ${remedy}`);
});

test("only a provider that does not answer is called down", async () => {
  expect(await failureWith("", "", false)).toMatch(/^provider-down: .*ECONNREFUSED/);
  expect(await failureWith("", "/")).toBeUndefined();
});
