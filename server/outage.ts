import type { Logger } from "pino";

/** Hears how each try at some recurring work went. */
export interface OutageLog {
  readonly failed: (error: unknown) => void;
  readonly worked: () => void;
}

/** Logs a run of failures twice: when it begins, and when it ends. */
export function outageLog(log: Logger, work: string): OutageLog {
  let failures = 0;
  return {
    failed: (error) => {
      if (failures++ === 0) log.error({ err: error }, `${work} could not be run`);
    },
    worked: () => {
      if (failures > 0) log.info({ failures }, `${work} can be run again`);
      failures = 0;
    },
  };
}
