import { z } from "zod";

const EXAMPLE = "must be an address such as smtps://user:password@mail.example.org";
export const PASSWORD_SPELLING = "in the user and password, write % as %25, # as %23, / as %2F and ? as %3F";

function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

function problemWith(text: string): string | undefined {
  const url = URL.parse(text);
  // A bare #, / or ? ends the host early, so the @ lands behind it, and part of the password may pass for a port.
  const isMisspelt = url
    ? (url.pathname + url.search + url.hash).includes("@") || ![url.username, url.password].every(isDecodable)
    : text.includes("@");
  if (isMisspelt) return `${EXAMPLE} (${PASSWORD_SPELLING})`;
  return url?.hostname && /^smtps?:$/.test(url.protocol) ? undefined : EXAMPLE;
}

export const smtpUrl = z.string().superRefine((text, check) => {
  const message = problemWith(text);
  if (message) check.addIssue({ code: "custom", message });
});

/** Whether the password crosses the network unencrypted if the server, or someone in between, offers no STARTTLS. */
export function risksPassword(address: string): boolean {
  const { protocol, password, hostname, searchParams } = new URL(address);
  const isOn = (option: string): boolean => !["", "0", "false"].includes(searchParams.get(option) ?? "");
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/i.test(hostname);
  const demandsTls = isOn("requireTLS") && !isOn("ignoreTLS") && !isOn("opportunisticTLS");
  return protocol === "smtp:" && password !== "" && !isLocal && !demandsTls;
}
