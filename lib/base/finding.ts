import { loggable } from "./loggable";

/** What a check of the installation has found. Like the log, it is in English. */
export interface Finding {
  /** What is `limited` works as it was set up, but does less than its host may hope. */
  readonly state: "fine" | "limited" | "wrong";
  /** Unless all is fine, with its remedy. */
  readonly text: string;
}

export function fine(text: string): Finding {
  return { state: "fine", text };
}

export function limited(text: string): Finding {
  return { state: "limited", text };
}

export function wrong(text: string): Finding {
  return { state: "wrong", text };
}

/** Operators' errors name their own remedy. */
export function thrown(error: unknown): Finding {
  return wrong(loggable(error).message);
}
