import { expect, test } from "vitest";
import { readSource } from "./request-source";

const from = (remoteAddress: string, forwarded: string | undefined, TRUSTED_PROXIES: number) =>
  readSource({ socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } } as never, {
    TRUSTED_PROXIES,
  }).address;

const read = (headers: Record<string, string>, PUBLIC_URL?: string) =>
  readSource({ socket: {}, headers } as never, { TRUSTED_PROXIES: 0, PUBLIC_URL });

test("X-Forwarded-For counts only as far as the proxies are trusted", () => {
  expect(from("127.0.0.1", "203.0.113.9, 192.0.2.1", 0)).toBe("127.0.0.1");
  expect(from("127.0.0.1", "203.0.113.9, 192.0.2.1", 1)).toBe("192.0.2.1");
  expect(from("127.0.0.1", undefined, 1)).toBe("127.0.0.1");
});

test.each([
  ["203.0.113.7:51234", "203.0.113.7"],
  ["::ffff:192.0.2.1", "192.0.2.1"],
  ["[::FFFF:192.0.2.1]:80", "192.0.2.1"],
  ["2001:db8::1", "2001:db8:0:0::/64"],
  ["[2001:DB8::2]", "2001:db8:0:0::/64"],
  ['"[2001:db8::3]:51234",', "2001:db8:0:0::/64"],
])("a client at %s is %s", (forwarded, address) => {
  expect(from("127.0.0.1", forwarded, 1)).toBe(address);
});

test.each([
  [{ host: "Dice.Example:80" }, "http://dice.example"],
  [{ host: "dice.example:443", "x-forwarded-proto": "HTTPS, http" }, "https://dice.example"],
  [{ host: "app:3000", "x-forwarded-host": "dice.example:8443, inner" }, "http://dice.example:8443"],
  [{ host: "[::1]:3000", "x-forwarded-host": "[" }, "http://[::1]:3000"],
  [{}, "http://localhost"],
])("%j was sent to %s", (headers, origin) => {
  expect(read(headers).sentTo.origin).toBe(origin);
});

test.each([
  ["https://dice.example", { host: "127.0.0.1:3000" }, "ours"],
  ["https://alias.example", { host: "ALIAS.example:443" }, "ours"],
  ["https://alias.example:8443", { host: "alias.example", "x-forwarded-port": "8443, 80" }, "ours"],
  ["http://localhost:3000", { host: "localhost:3000" }, "ours"],
  ["http://dice.example", { host: "127.0.0.1:3000" }, "insecure"],
  ["http://192.0.2.5:3000", { host: "192.0.2.5:3000" }, "insecure"],
  ["https://dice.example:8443", { host: "dice.example" }, "foreign"],
  ["https://elsewhere.example", { host: "dice.example" }, "foreign"],
  ["null", { host: "null" }, "foreign"],
])("with PUBLIC_URL https://dice.example, a form from %s with %j is %s", (origin, headers, kind) => {
  expect(read({ origin, ...headers }, "https://dice.example").sender?.kind).toBe(kind);
});
