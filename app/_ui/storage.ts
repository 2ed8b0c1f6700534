/** A browser that blocks storage throws at the very mention of it. */
export function ifAllowed<T>(withStorage: () => T): T | undefined {
  try {
    return withStorage();
  } catch {
    return undefined;
  }
}
