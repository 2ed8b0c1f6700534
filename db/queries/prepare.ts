/**
 * Builds a query's SQL once, for paths that run on every request. PostgreSQL wants a name for the
 * statement, which SQLite ignores.
 */
export function prepare<Prepared>(name: string, query: { prepare: (name: string) => Prepared }): Prepared {
  return query.prepare(name);
}
