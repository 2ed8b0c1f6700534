import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";

export interface Messages {
  readonly [key: string]: string | Messages;
}

/** Every message by its whole key. */
export function flattened(messages: Messages, prefix = ""): [key: string, message: string][] {
  return Object.entries(messages).flatMap(([key, value]): [string, string][] =>
    typeof value === "string" ? [[prefix + key, value]] : flattened(value, `${prefix}${key}.`),
  );
}

function* everyElement(elements: readonly MessageFormatElement[]): Generator<MessageFormatElement> {
  for (const element of elements) {
    yield element;
    if ("children" in element) yield* everyElement(element.children);
    if ("options" in element)
      for (const option of Object.values(element.options)) yield* everyElement(option.value);
  }
}

/** What a message asks of the code: its values, its tags, and the codes that it tells apart. */
function needsOf(message: string): string {
  const needs = [...everyElement(parse(message))].flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.tag) return `<${element.value}>`;
    if (element.type === TYPE.select)
      return Object.keys(element.options).map((code) => `${element.value}=${code}`);
    return element.value;
  });
  return [...new Set(needs)].sort().join(" ");
}

/** The plural forms that a language has for the numbers of a game, and a message leaves to its "other". */
function missingForms(message: string, locale: string): string[] {
  const rules = new Intl.PluralRules(locale);
  return [...everyElement(parse(message))].flatMap((element) =>
    element.type === TYPE.plural &&
    element.pluralType === "cardinal" &&
    ("one" in element.options || "few" in element.options)
      ? [1, 2, 3, 11]
          .filter((count) => !(`=${count}` in element.options))
          .map((count) => rules.select(count))
          .filter((form) => !(form in element.options))
      : [],
  );
}

/** All that keeps a catalogue from standing in for the English one. */
export function faultsOf(catalogue: Messages, english: Messages): string[] {
  const [own, model] = [new Map(flattened(catalogue)), new Map(flattened(english))];
  const faults = [...own.keys()].filter((key) => !model.has(key)).map((key) => `${key} is spare`);
  for (const [key, original] of model) {
    const message = own.get(key);
    try {
      if (!message) faults.push(`${key} is missing`);
      else if (needsOf(message) !== needsOf(original)) faults.push(`${key} must use: ${needsOf(original)}`);
      else
        faults.push(
          ...missingForms(message, own.get("language.formats") ?? "en").map(
            (form) => `${key} lacks the form "${form}"`,
          ),
        );
    } catch (error) {
      faults.push(`${key} is not ICU syntax: ${String(error)}`);
    }
  }
  return faults;
}

/** English with every Latin letter of its text swapped for a Cyrillic one, so that any Latin left over is not from it. */
export function pseudoCatalogue(english: Messages): Messages {
  const disguised = (messages: Messages): Messages =>
    Object.fromEntries(
      Object.entries(messages).map(([key, value]): [string, string | Messages] => {
        if (typeof value !== "string") return [key, disguised(value)];
        const elements = parse(value);
        for (const element of everyElement(elements))
          if (element.type === TYPE.literal)
            element.value = element.value.replace(/[a-z]/gi, (letter) =>
              String.fromCharCode(0x42f + (letter.charCodeAt(0) & 31)),
            );
        // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- The printer declares its own copy of the parser's types.
        return [key, printAST(elements)];
      }),
    );
  // Russian formats keep dates, units and lists free of Latin too.
  return { ...disguised(english), language: { name: "Псевдо", formats: "ru", direction: "ltr" } };
}
