import type { Context } from "@/lib/base/context";
import { languageFor } from "@/lib/base/languages";
import type { Viewer } from "./sessions";

/** What a request says about its reader. Each is one of our languages, or absent. */
export interface LanguagePreferences {
  /** Chosen just now, in the menu. */
  readonly picked?: string;
  /** Named by the address, which may be a friend's. */
  readonly linked?: string;
  /** Chosen earlier in this browser. */
  readonly remembered?: string;
  /** The browser's own preference. */
  readonly preferred?: string;
}

export interface LanguageChoice {
  readonly language: string;
  readonly languageIsChosen: boolean;
}

/** The account's choice goes before the browser's, so that a choice made on one device holds on all. */
export function chooseLanguage(
  { languages }: Context,
  viewer: Viewer | undefined,
  preferences: LanguagePreferences,
): LanguageChoice {
  const stored = viewer?.languageIsChosen ? languageFor(languages, viewer.language) : undefined;
  const chosen = preferences.picked ?? preferences.linked ?? stored ?? preferences.remembered;
  return {
    language: chosen ?? preferences.preferred ?? languages.fallback,
    languageIsChosen: chosen !== undefined,
  };
}

/** Stores it for their other devices, and for alerts. */
export async function saveLanguage(context: Context, viewer: Viewer, choice: LanguageChoice): Promise<void> {
  if (viewer.language !== choice.language || viewer.languageIsChosen !== choice.languageIsChosen)
    await context.store.users.setPreferences(viewer.id, choice);
}
