import { createTranslator } from "use-intl/core";
import type { Context } from "@/lib/base/context";
import type { Catalogue } from "@/lib/base/languages";
import type { RefusalCode } from "@/lib/base/refusals";
import { MINUTE } from "@/lib/base/time";
import type { Player } from "@/lib/core/game/players";
import type { CategoryId, RuleSetId } from "@/lib/core/rules/rule-set";
import { groupOf, isNamed, type RulesGroup } from "@/lib/core/rules/rule-sets";
import en from "@/messages/en.json" with { type: "json" };
import { type Formats, formatsIn, type Locality, timesIn } from "./format";
import { type Direction, isolated } from "./isolate";

type Translator = ReturnType<typeof createTranslator<Catalogue>>;

/** All that it takes to put codes and values into one reader's language. */
export interface Words extends Omit<Formats, "timeAgo"> {
  readonly language: string;
  readonly direction: Direction;
  readonly t: Translator;
  readonly ago: (then: number, now: number) => string;
  readonly ordinal: (place: number) => string;
  readonly nameOf: (player: Player) => string;
  /** Without the word that marks a guest. */
  readonly plainNameOf: (player: Player) => string;
  readonly categoryName: (id: CategoryId, rules: RuleSetId, length?: "short") => string;
  readonly rulesName: (id: RuleSetId | RulesGroup) => string;
  /** What is played, for a sentence such as "Ann invites you to play Yatzy". */
  readonly gameName: (id: RuleSetId | RulesGroup) => string;
}

/** The names of the values that pick a message's branch. They are codes, and not text to show. */
const SELECTORS = new Set(Array.from(JSON.stringify(en).matchAll(/\{(\w+), select,/g), ([, name]) => name));

/** A translator that isolates the text among its values. */
function translatorOf(messages: Catalogue, direction: Direction): Words["t"] {
  const translator = createTranslator({
    locale: messages.language.formats,
    messages,
    // A message that lacks a value is a fault, and must not reach a page as its key.
    onError: (error) => {
      throw error;
    },
  });
  const isolateValues = (values: Record<string, unknown>): Record<string, unknown> => {
    const safe = { ...values };
    for (const name in safe) {
      const value = safe[name];
      if (typeof value === "string" && !SELECTORS.has(name)) safe[name] = isolated(value, direction);
    }
    return safe;
  };
  const isolating =
    (translate: (key: never, values: never) => unknown) => (key: never, values?: Record<string, unknown>) =>
      // The library's types tie each key to its values, and both pass through with their shape unchanged.
      translate(key, (values && isolateValues(values)) as never);
  // Most messages have no values, and looking one up costs more than all else about it.
  const constants = new Map<string, unknown>();
  const withValues = isolating(translator);
  const translate = (key: never, values?: Record<string, unknown>): unknown =>
    values ? withValues(key, values) : (constants.get(key) ?? constants.set(key, withValues(key)).get(key));
  return Object.assign(translate, translator, {
    rich: isolating(translator.rich.bind(translator)),
  });
}

function wordsFrom(language: string, messages: Catalogue): Words {
  const { timeAgo, ...formats } = formatsIn(messages.language.formats);
  const direction = messages.language.direction === "rtl" ? "rtl" : "ltr";
  const t = translatorOf(messages, direction);
  const plainNameOf = ({ name, bot, twin, role }: Player): string => {
    const plain = name
      ? isolated(name, direction)
      : t(`player.${bot ?? (role === "guest" ? "nameless" : "deleted")}`);
    return twin > 1 ? t("player.twin", { name: plain, number: twin }) : plain;
  };
  return {
    ...formats,
    language,
    direction,
    t,
    ago: (then, now) => (now - then < MINUTE ? t("common.justNow") : timeAgo(now - then)),
    ordinal: (place) => t("common.ordinal", { place }),
    nameOf: (player) =>
      player.role === "guest" && player.name
        ? t("player.guest", { name: plainNameOf(player) })
        : plainNameOf(player),
    plainNameOf,
    categoryName: (id, rules, length) =>
      t(`${length ? "shortCategory" : "category"}.${rules === "yacht" && id === "chance" ? "choice" : id}`),
    rulesName: (id) => t(`ruleSet.${groupOf(id)}.name`),
    gameName: (id) => (isNamed(id) ? t(`ruleSet.${id}.name`) : t("house.game")),
  };
}

/** For JSON and the operator's commands, which are the same everywhere. */
export const english = wordsFrom("en", en);

const cache = new WeakMap<Catalogue, Words>();

/** A stored language may since have been taken out of messages/, and then gives the default. */
export function wordsIn(
  { languages }: Pick<Context, "languages">,
  wanted: string | null | undefined,
  locality?: Locality,
): Words {
  const language = wanted && languages.catalogues.has(wanted) ? wanted : languages.fallback;
  const catalogue = languages.catalogues.get(language) ?? en;
  const words = cache.get(catalogue) ?? wordsFrom(language, catalogue);
  cache.set(catalogue, words);
  return locality ? { ...words, inTimeZone: timesIn(catalogue.language.formats, locality) } : words;
}

export function isRefusalCode(text: string): text is RefusalCode {
  return Object.hasOwn(en.refusal, text);
}

export type Confirmation = keyof Catalogue["done"];

export function isConfirmation(text: string): text is Confirmation {
  return Object.hasOwn(en.done, text);
}
