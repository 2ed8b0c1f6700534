import { expect, test } from "vitest";
import { readSettings } from "@/lib/base/settings";
import { greeting, networkAddress } from "./greeting";

const LOCAL = new URL("http://127.0.0.1:3000");
const at = (address: string) => [{ family: "IPv4", address }];
const INTERFACES = {
  lo: at("127.0.0.1"),
  docker0: at("172.17.0.1"),
  tun0: at("10.8.0.2"),
  wlan0: at("192.168.1.20"),
};

test("the address on the network is the home network's, and not that of a bridge or a VPN", () => {
  expect(networkAddress(INTERFACES, {})).toBe("192.168.1.20");
  expect(networkAddress({ lo: INTERFACES.lo, docker0: INTERFACES.docker0 }, {})).toBeUndefined();
});

test("a container has no address to give", () => {
  expect(networkAddress(INTERFACES, { container: "oci" })).toBeUndefined();
});

test("with HOST=0.0.0.0 the start shows that address, as a QR code too, and in the owner's link", () => {
  expect(greeting(readSettings({ HOST: "0.0.0.0" }), LOCAL, "192.168.1.20", "/owner/claim/1")).toMatch(
    /network it is at http:\/\/192.168.1.20:3000\n[█▀▄ \n]{300,}.*\nhttp:\/\/192.168.1.20:3000\/owner\/claim\/1$/,
  );
});

test("by default it says how to let others in", () => {
  expect(greeting(readSettings({}), LOCAL, "192.168.1.20")).toMatch(
    /^Mini Dice is ready.*\nOnly this machine .* HOST=0.0.0.0.$/,
  );
});

test("with PUBLIC_URL there is nothing to add", () => {
  expect(
    greeting(
      readSettings({ HOST: "0.0.0.0", PUBLIC_URL: "https://dice.example.org" }),
      LOCAL,
      "192.168.1.20",
    ),
  ).toBe("Mini Dice is ready at http://127.0.0.1:3000 and https://dice.example.org");
});
