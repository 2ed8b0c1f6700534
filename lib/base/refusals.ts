import type catalogue from "@/messages/en.json";

/** Everything the product can say no to, by a stable code. A code exists once it has its sentence. */
export type RefusalCode = keyof typeof catalogue.refusal;

export interface Refusal {
  readonly refused: RefusalCode;
  /** The form fields at fault, where the refusal is about what was typed. */
  readonly fields?: Readonly<Record<string, RefusalCode>>;
  /** Which of the things typed is at fault, where a field holds several. */
  readonly about?: string;
}

export type Outcome<T> = T | Refusal;

export function refuse(code: RefusalCode, field?: string): Refusal {
  return field === undefined ? { refused: code } : { refused: code, fields: { [field]: code } };
}

export function isRefusal(outcome: unknown): outcome is Refusal {
  return typeof outcome === "object" && outcome !== null && "refused" in outcome;
}

/** For work that has nobody to say no to, such as a job. There a refusal is a fault. */
export function orThrow<T>(outcome: Outcome<T>, failure: string): T {
  if (isRefusal(outcome)) throw new Error(`${failure}: ${outcome.refused}`);
  return outcome;
}
