export interface FormState {
  /** Sentences by field name. */
  readonly errors?: Readonly<Record<string, string>>;
  /** What was typed, to put back into the fields. */
  readonly values?: Readonly<Record<string, string>>;
}
