import { expect, test } from "vitest";
import en from "@/messages/en.json";
import { languageFor } from "./languages";

const catalogues = new Map(["de", "pt", "pt-BR", "zh"].map((tag) => [tag, en]));

test.each([
  ["de-AT", "de"],
  [" DE ", "de"],
  ["de_AT.UTF-8", "de"],
  ["zh-Hans-CN", "zh"],
  ["pt-br", "pt-BR"],
  ["pt-PT", "pt"],
])("%j asks for %s", (typed, language) => {
  expect(languageFor({ catalogues }, typed)).toBe(language);
});

test.each(["nl", "deu", "*", "*-CH", "", null])("%j asks for none of our languages", (typed) => {
  expect(languageFor({ catalogues }, typed)).toBeUndefined();
});
