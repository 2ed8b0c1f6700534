export interface Stored {
  /** Games' ids, by what they stand for. Ann may see them all. */
  readonly games: Readonly<Record<string, string>>;
  /** Words that Ann finds on a page in any later year, by its path. */
  readonly pages: Readonly<Record<string, readonly string[]>>;
}
