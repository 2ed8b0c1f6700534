import { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";
import { isEveryAddress, listensOnlyHere, reachOf } from "@/lib/base/reach";
import type { Settings } from "@/lib/base/settings";

/** Bridges to containers and virtual machines, which no phone is on. */
const VIRTUAL = /^(docker|br-|veth|virbr|podman|cni|vmnet|vboxnet|vEthernet)/;

/** This machine's address on the local network. A container knows only its own, which is of no use outside. */
export function networkAddress(
  interfaces = networkInterfaces(),
  { container } = process.env,
): string | undefined {
  if (container) return undefined;
  const addresses = Object.entries(interfaces)
    .flatMap(([name, entries = []]) => (VIRTUAL.test(name) ? [] : entries))
    .flatMap(({ family, address }) => (family === "IPv4" && reachOf(address) !== "machine" ? address : []));
  // A home network before a VPN's.
  return addresses.find((address) => address.startsWith("192.168.")) ?? addresses[0];
}

/** What the start prints for whoever is watching. `claimPath` is there while the server has no owner. */
export function greeting(
  { PUBLIC_URL, HOST }: Settings,
  url: URL,
  address: string | undefined,
  claimPath?: string,
): string {
  const onNetwork =
    isEveryAddress(HOST) && !PUBLIC_URL && address ? `http://${address}:${url.port || 80}` : undefined;
  const isShut = !PUBLIC_URL && listensOnlyHere(HOST);
  return [
    `Mini Dice is ready at ${url.origin}${PUBLIC_URL ? ` and ${PUBLIC_URL}` : ""}`,
    isShut && "Only this machine can open it. To let your local network in, start it with HOST=0.0.0.0.",
    onNetwork &&
      `On your local network it is at ${onNetwork}\n${renderUnicodeCompact(onNetwork, { border: 2 })}`,
    claimPath &&
      `This server has no owner yet. To become its owner, open this link within an hour:\n${PUBLIC_URL ?? onNetwork ?? url.origin}${claimPath}`,
  ]
    .filter(Boolean)
    .join("\n");
}
