import { expect, test } from "vitest";
import { clientAddress } from "./client";

const from = (remoteAddress: string, forwarded?: string) =>
  ({ socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } }) as never;

test("X-Forwarded-For counts only as far as the proxies are trusted", () => {
  expect(clientAddress(from("127.0.0.1", "203.0.113.9, 192.0.2.1"), 0)).toBe("127.0.0.1");
  expect(clientAddress(from("127.0.0.1", "203.0.113.9, 192.0.2.1"), 1)).toBe("192.0.2.1");
  expect(clientAddress(from("127.0.0.1"), 1)).toBe("127.0.0.1");
});

test("an IPv6 network is one address, and a mapped IPv4 address is itself", () => {
  expect(clientAddress(from("2001:db8::1"), 0)).toBe("2001:db8:0:0::/64");
  expect(clientAddress(from("::ffff:192.0.2.1"), 0)).toBe("192.0.2.1");
});
