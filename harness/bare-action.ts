import { readFileSync } from "node:fs";

interface Manifest {
  readonly node: Readonly<Record<string, { readonly exportedName: string }>>;
}

/** The header by which the router calls an action that takes nothing. Signed out, it redirects to the sign-in page. */
export function bareAction(): Record<string, string> {
  const { node } = JSON.parse(
    readFileSync(".next/server/server-reference-manifest.json", "utf8"),
  ) as Manifest;
  const id = Object.keys(node).find((key) => node[key]?.exportedName === "playBotAction");
  if (!id) throw new Error("The build has no playBotAction");
  return { "next-action": id };
}
