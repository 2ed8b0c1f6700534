/**
 * Builds a query's SQL once, for paths that run on every request. PostgreSQL wants a name for the
 * statement, which SQLite ignores.
 */
export function prepare<Prepared>(name: string, query: { prepare: (name: string) => Prepared }): Prepared {
  return query.prepare(name);
}

/** The same for a query that comes in a few shapes. Each is built when it is first needed. */
export function prepareShapes<Shape extends readonly (string | number | boolean | undefined)[], Prepared>(
  name: string,
  build: (...shape: Shape) => { prepare: (name: string) => Prepared },
): (...shape: Shape) => Prepared {
  const built = new Map<string, Prepared>();
  return (...shape) => {
    const key = shape.join();
    const prepared = built.get(key) ?? build(...shape).prepare(`${name}_${built.size}`);
    built.set(key, prepared);
    return prepared;
  };
}
