import { readFileSync } from "node:fs";

interface Manifest {
  readonly node: Readonly<Record<string, { readonly exportedName: string }>>;
}

/** The name of every server action, by its id. */
export function actionsOfBuild(): Record<string, string> {
  const { node } = JSON.parse(
    readFileSync(".next/server/server-reference-manifest.json", "utf8"),
  ) as Manifest;
  return Object.fromEntries(Object.entries(node).map(([id, { exportedName }]) => [id, exportedName]));
}

/** The header by which the router calls an action that takes nothing. Signed out, it redirects to the sign-in page. */
export function bareAction(): Record<string, string> {
  const id = Object.entries(actionsOfBuild()).find(([, name]) => name === "playBotAction")?.[0];
  if (!id) throw new Error("The build has no playBotAction");
  return { "next-action": id };
}
