import fc from "fast-check";
import { expect, test } from "vitest";
import { feed, HEADER_BYTES, junk, overLong } from "@/harness/unit/junk";
import { createWorld } from "@/harness/unit/world";
import { OperatorError } from "@/lib/base/operator-error";
import { providerOf, readSettings, warningsAbout } from "@/lib/base/settings";
import { readSource } from "./request-source";
import { repairPath } from "./repair-path";
import { identifyVisitor } from "./visitor";

test("a repaired path is on this site, and needs no more repair", () => {
  feed(["/", "/games/HXWHWTF7B5PY7JSA14QZ).", "//example.org"], HEADER_BYTES, (path) => {
    const repaired = repairPath(path) ?? "/";
    expect(repaired).toMatch(/^\/(?!\/)[a-z0-9./_-]*$/);
    expect(repairPath(repaired)).toBeUndefined();
  });
});

test.each([
  ["host", "dice.test:8080"],
  ["origin", "https://dice.test"],
  ["x-forwarded-host", "[2001:db8::1]:443"],
  ["x-forwarded-port", "443"],
  ["x-forwarded-proto", "https"],
  ["x-forwarded-for", "::ffff:192.0.2.1"],
])("junk in %s still gives an address and an origin", (name, good) => {
  feed([good, "192.0.2.1:80, ", "fe80::1%eth0"], HEADER_BYTES, (value) => {
    const headers = { host: "dice.test", origin: "https://dice.test", [name]: value };
    const { address, sentTo, sender } = readSource(
      { headers, socket: { remoteAddress: "127.0.0.1" } } as never,
      { TRUSTED_PROXIES: 1 },
    );
    // Only X-Forwarded-For can change the address, and only by its last entry.
    if (name !== "x-forwarded-for") expect(address).toBe("127.0.0.1");
    else expect(address).toMatch(/^[^\s,]*$/);
    expect(sentTo.href).toMatch(/^https?:\/\/[^/@]+\/$/);
    if (sender?.kind !== "foreign") expect(new URL(sender!.origin).hostname).toBe("dice.test");
  });
});

test("junk that a client puts before the proxy's entry in X-Forwarded-For does not change its address", () => {
  feed(["203.0.113.9", "2001:db8::1, "], HEADER_BYTES, (claim) => {
    const request = { headers: { "x-forwarded-for": `${claim}, 192.0.2.1` }, socket: {} } as never;
    expect(readSource(request, { TRUSTED_PROXIES: 1 }).address).toBe("192.0.2.1");
  });
});

test("junk in Accept-Language, ?lang and cookies gives one of our languages, and signs nobody in", async () => {
  const { context } = await createWorld();
  const check = async (accepted: string, picked: string, cookie: string) => {
    const headers = {
      "accept-language": accepted,
      cookie: `mini-dice.language=${cookie}; mini-dice.zone=${cookie}; mini-dice.session=${cookie}; ${cookie}`,
    };
    const visitor = identifyVisitor(context, { headers }, "http://dice.test", { picked });
    expect(await visitor.viewer()).toBeUndefined();
    expect([...context.languages.catalogues.keys()]).toContain((await visitor.words()).language);
  };
  const text = junk("de-AT;q=0.9,", "*", "zh_Hans", "eyJhbGciOiJkaXIiLCJlbmMiOiJBMjU2Q0JDLUhTNTEyIn0..a.b.c");
  await fc.assert(fc.asyncProperty(text, text, text, check), { numRuns: 200 });
  for (const long of overLong(HEADER_BYTES)) await check(long, long, long);
});

const PROVIDER = { OIDC_ISSUER: "https://id.test", OIDC_CLIENT_ID: "dice", OIDC_CLIENT_SECRET: "secret" };
const GOOD: Record<string, string> = {
  ...Object.fromEntries(Object.entries(readSettings({})).map(([name, value]) => [name, String(value)])),
  ...PROVIDER,
  OIDC_NAME: "Work",
  PUBLIC_URL: "https://dice.test",
  AUTH_SECRET: "sixteen characters or more",
  DATABASE_URL: "postgres://ann:secret@db.test/dice",
  SMTP_URL: "smtp://ann:secret@mail.test:587?requireTLS=true",
  MAIL_FROM: "Dice <dice@dice.test>",
  PUSH_HOSTS: "push.test, https://other.test",
};

test("an over-long setting is refused unread", () => {
  expect(() => readSettings({ PUBLIC_URL: `https://${"a".repeat(9000)}` })).toThrow(
    "PUBLIC_URL must have at most 8192 characters",
  );
});

test.each(Object.keys(GOOD))("junk in %s gives settings, or one line that names it", (name) => {
  feed([GOOD[name], '"on"'], 8000, (value) => {
    try {
      const settings = readSettings({ ...PROVIDER, [name]: value });
      warningsAbout(settings);
      providerOf(settings);
    } catch (error) {
      if (!(error instanceof OperatorError)) throw error;
      expect(error.message).toMatch(new RegExp(`^Bad setting: ${name} .{5,300}$`));
    }
  });
});
