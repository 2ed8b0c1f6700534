import { type Placeholder, sql } from "drizzle-orm";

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

interface Runnable<Row> {
  execute: (values: Record<string, unknown>) => Promise<Row[]>;
}

/** The same for a query about a list of ids. The list is padded to a power of two, so that a few shapes serve all lengths. */
export function prepareForIds<Row>(
  name: string,
  build: (ids: Placeholder[]) => { prepare: (name: string) => Runnable<Row> },
): (ids: readonly string[], values?: Record<string, unknown>) => Promise<Row[]> {
  const ofLength = prepareShapes(name, (length: number) =>
    build(Array.from({ length }, (_, index) => sql.placeholder(`id${index}`))),
  );
  return async (ids, values) => {
    if (ids.length === 0) return [];
    const length = 2 ** Math.ceil(Math.log2(ids.length));
    const padded = Array.from({ length }, (_, index): [string, unknown] => [
      `id${index}`,
      ids[index] ?? ids[0],
    ]);
    return ofLength(length).execute({ ...values, ...Object.fromEntries(padded) });
  };
}
