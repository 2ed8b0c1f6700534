import ipaddr from "ipaddr.js";

/** From where a link can be opened. */
export type Reach = "machine" | "network" | "internet";

const LOCAL_RANGES = ["private", "linkLocal", "uniqueLocal", "carrierGradeNat"];
/** A name without a dot, or with an ending that routers and the standards keep for a local network. */
const LOCAL_NAME = /^[^.]+$|\.(local|lan|home|internal|localdomain|home\.arpa|fritz\.box)$/;

/** Goes by the look of a host's name or address alone. */
export function reachOf(host: string): Reach {
  const name = host.replace(/^\[|\]$|\.$/g, "");
  if (/(^|\.)localhost$/.test(name)) return "machine";
  if (!ipaddr.isValid(name)) return LOCAL_NAME.test(name) ? "network" : "internet";
  const range = ipaddr.process(name).range();
  if (range === "loopback" || range === "unspecified") return "machine";
  return LOCAL_RANGES.includes(range) ? "network" : "internet";
}

/** Whether `HOST` stands for every address of the machine. */
export function isEveryAddress(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

/** Whether a server with this `HOST` can be opened only from its own machine. */
export function listensOnlyHere(host: string): boolean {
  return reachOf(host) === "machine" && !isEveryAddress(host);
}
