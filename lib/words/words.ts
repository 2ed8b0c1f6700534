import { createTranslator } from "use-intl/core";
import type { RefusalCode } from "@/lib/base/refusals";
import { MINUTE } from "@/lib/base/time";
import type { Player } from "@/lib/core/game/players";
import type { CategoryId, RuleSetId } from "@/lib/core/rules/rule-set";
import en from "@/messages/en.json";
import { type Formats, formatsIn } from "./format";

export type Catalogue = typeof en;

/** All that it takes to put codes and values into one reader's language. */
export interface Words extends Omit<Formats, "timeAgo"> {
  readonly t: ReturnType<typeof createTranslator<Catalogue>>;
  readonly ago: (then: number, now: number) => string;
  readonly ordinal: (place: number) => string;
  readonly nameOf: (player: Player) => string;
  readonly categoryName: (id: CategoryId) => string;
  readonly rulesName: (id: RuleSetId) => string;
}

function wordsFrom(messages: Catalogue): Words {
  const { timeAgo, ...formats } = formatsIn(messages.language.formats);
  const t = createTranslator({
    locale: messages.language.formats,
    messages,
    // A message that lacks a value is a fault, and must not reach a page as its key.
    onError: (error) => {
      throw error;
    },
  });
  return {
    ...formats,
    t,
    ago: (then, now) => (now - then < MINUTE ? t("common.justNow") : timeAgo(now - then)),
    ordinal: (place) => t("common.ordinal", { place }),
    nameOf: ({ name, bot, twin, role }) => {
      const plain = name || t(`player.${bot ?? (role === "guest" ? "nameless" : "deleted")}`);
      const told = twin > 1 ? t("player.twin", { name: plain, number: twin }) : plain;
      return role === "guest" && name ? t("player.guest", { name: told }) : told;
    },
    categoryName: (id) => t(`category.${id}`),
    rulesName: (id) => t(`ruleSet.${id}.name`),
  };
}

export const english = wordsFrom(en);

export function isRefusalCode(text: string): text is RefusalCode {
  return Object.hasOwn(en.refusal, text);
}

export type Confirmation = keyof Catalogue["done"];

export function isConfirmation(text: string): text is Confirmation {
  return Object.hasOwn(en.done, text);
}
