/**
 * An error as it may be logged. Drizzle's quotes the query's parameters and PostgreSQL's the offending row,
 * and either can hold a hash, a session id or a game's secret.
 */
export function loggable(error: unknown): { type: string; message: string; code?: unknown; stack?: string } {
  if (!(error instanceof Error)) return { type: typeof error, message: String(error) };
  if ("params" in error) return loggable(error.cause);
  return {
    type: error.name,
    message: error.message,
    code: (error as NodeJS.ErrnoException).code,
    stack: error.stack,
  };
}
