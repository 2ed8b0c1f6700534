import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type Catalogue, languageFor, type Languages } from "@/lib/base/languages";
import { OperatorError } from "@/lib/base/operator-error";
import type { Settings } from "@/lib/base/settings";

/** Each file in messages/ is a language, and no list names them. */
export function loadLanguages(root: string, { DEFAULT_LANGUAGE }: Settings): Languages {
  const folder = join(root, "messages");
  const catalogues = new Map(
    readdirSync(folder)
      .filter((file) => file.endsWith(".json"))
      // A test holds every catalogue to the shape of the English one.
      .map((file) => [
        basename(file, ".json"),
        JSON.parse(readFileSync(join(folder, file), "utf8")) as Catalogue,
      ]),
  );
  const fallback = languageFor({ catalogues }, DEFAULT_LANGUAGE);
  if (!fallback)
    throw new OperatorError(
      `Bad setting: DEFAULT_LANGUAGE must be one of ${[...catalogues.keys()].join(", ")}.`,
    );
  return { catalogues, fallback };
}
