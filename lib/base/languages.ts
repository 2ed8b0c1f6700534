import { lookup } from "bcp-47-match";
import type en from "@/messages/en.json";

export type Catalogue = typeof en;

export interface Languages {
  /** By tag, which is the name of the file in messages/. */
  readonly catalogues: ReadonlyMap<string, Catalogue>;
  /** The one for a reader of whom nothing is known. */
  readonly fallback: string;
}

/** The language that we have for a tag as people and browsers write it: `de-AT`, `DE` and `de_AT.UTF-8` all give `de`. */
export function languageFor(
  { catalogues }: Pick<Languages, "catalogues">,
  typed: string | null | undefined,
): string | undefined {
  const range = (typed ?? "").slice(0, 64).trim().replace(/[_.]/g, "-");
  if (!/^[a-z]/i.test(range)) return undefined;
  // `lookup` takes the first tag that fits, so pt-BR must come before pt.
  const tags = [...catalogues.keys()].sort((a, b) => b.length - a.length);
  return lookup(tags, range);
}

/** What each language calls a bot or a deleted account. */
export function namesOf({ catalogues }: Languages, player: keyof Catalogue["player"]): string[] {
  return Array.from(catalogues.values(), (catalogue) => catalogue.player[player]);
}
