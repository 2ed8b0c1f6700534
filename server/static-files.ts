import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import Negotiator from "negotiator";
import type { Exchange } from "./exchange";

const PREFIX = "/_next/static/chunks/";
const TYPES: Readonly<Record<string, string | undefined>> = { ".js": "text/javascript", ".css": "text/css" };
const SUFFIXES = { br: ".br", gzip: ".gz" };

/** Gives the step that turns a request for a script or a style sheet into one for the copy that the build compressed. */
export function compressedCopies(root: string): (exchange: Exchange) => void {
  const files = new Set(readdirSync(join(root, ".next/static/chunks")).map((name) => PREFIX + name));
  return ({ request, response, path }) => {
    const type = TYPES[extname(path)];
    if (!type || request.method !== "GET") return;
    const accepted = new Negotiator(request).encodings(Object.keys(SUFFIXES));
    const copy = Object.entries(SUFFIXES).find(
      ([name, suffix]) => accepted.includes(name) && files.has(path + suffix),
    );
    if (!copy) return;
    request.url = path + copy[1];
    response
      .setHeader("Content-Encoding", copy[0])
      .setHeader("Content-Type", `${type}; charset=utf-8`)
      .setHeader("Vary", "Accept-Encoding");
  };
}
