import { CALLBACK_PATH, tryClient } from "@/lib/accounts/oidc";
import { failureOf } from "@/lib/accounts/oidc-failure";
import { providerOf, type Settings } from "@/lib/base/settings";
import { type Finding, fine, wrong } from "./doctor-finding";

export async function checkProvider(settings: Settings): Promise<Finding[]> {
  const provider = providerOf(settings);
  if (!provider) return [fine("Off, as OIDC_ISSUER is not set.")];
  const origin = settings.PUBLIC_URL ?? `http://127.0.0.1:${settings.PORT}`;
  return tryClient(provider, origin).then(
    () => [
      fine(
        `It answers, and does not refuse the client. Its redirect address must be ${origin}${CALLBACK_PATH}`,
      ),
    ],
    (error: unknown) => [wrong(failureOf(error).message)],
  );
}
