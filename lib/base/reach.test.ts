import { expect, test } from "vitest";
import { reachOf } from "./reach";

test.each([
  ["machine", "127.0.0.1 127.8.9.1 localhost dice.localhost [::1] 0.0.0.0 [::ffff:127.0.0.1]"],
  [
    "network",
    "192.168.1.20 10.0.0.5 172.17.0.2 100.64.0.7 [fd00::1] nas raspberrypi.local nas.fritz.box dice.home.arpa",
  ],
  ["internet", "dice.example.org dice.example.org. 8.8.8.8 172.32.0.1 [2a00:1450::1] localhost.example.org"],
])("a link can be opened from the %s: %s", (reach, hosts) => {
  expect(new Set(hosts.split(" ").map(reachOf))).toEqual(new Set([reach]));
});
