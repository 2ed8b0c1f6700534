import { loggable } from "@/server/log";

export interface Finding {
  readonly isWrong: boolean;
  /** If something is wrong, with its remedy. */
  readonly text: string;
}

export function fine(text: string): Finding {
  return { isWrong: false, text };
}

export function wrong(text: string): Finding {
  return { isWrong: true, text };
}

/** Operators' errors name their own remedy. */
export function thrown(error: unknown): Finding {
  return wrong(loggable(error).message);
}
