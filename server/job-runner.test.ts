import { sql } from "drizzle-orm";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { createWorld } from "@/harness/unit/world";
import { resign } from "@/lib/play/seat";
import { startJobRunner } from "./job-runner";

test("a kind of job that cannot run is logged once, and once more when it can", async () => {
  const { context, database, user, game } = await createWorld();
  const lines: string[] = [];
  const log = pino({}, { write: (line) => lines.push(`${JSON.parse(line).kind}: ${JSON.parse(line).msg}`) });
  const ann = await user("Ann");
  await resign(context, ann, await game([ann]));
  await database.orm.run(
    sql`create trigger full before update on jobs when old.kind = 'tally' begin select raise(fail, 'disk is full'); end`,
  );

  let tries = 0;
  const { jobs } = context.store;
  const claim: typeof jobs.claim = (...given) =>
    jobs.claim(...given).catch((error) => (tries++, Promise.reject(error)));
  onTestFinished(startJobRunner({ ...context, log, store: { ...context.store, jobs: { ...jobs, claim } } }));
  // A write wakes the runner.
  const afterWrite = (read: () => unknown) => expect.poll(() => game([ann]).then(read), { timeout: 20_000 });
  await afterWrite(() => tries).toBeGreaterThan(2);
  await database.orm.run(sql`drop trigger full`);
  await afterWrite(() => lines).toEqual(["tally: jobs could not be run", "tally: jobs can be run again"]);
});
