import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hiddenFields, HttpPlayer, PASSWORD } from "@/harness/http-player";

import type { ServerProcess } from "@/harness/server-process";
import { holdWriteLock } from "@/harness/services/lock-holder";
import { findUser } from "@/lib/accounts/find";
import { backupJob } from "@/lib/backups/daily";
import { type BackupFile, listBackups } from "@/lib/backups/folder";
import { readSettings } from "@/lib/base/settings";
import { DAY } from "@/lib/base/time";
import { setOwner } from "@/lib/owner/role";
import { DATABASE_FILE } from "@/server/data-files";
import { addIdleGuests, type HeavyData, stageHeavyData } from "./heavy-data";
import { fillHistory } from "./history";
import { ask, quantile, report, warmUp } from "./measure";
import { folder, inData, signIn, startServer, typicalGame } from "./stage";

const MOST_EXTRA_MS = 100;
const ASK_EVERY_MS = 10;
/** Some of the work is in jobs, which begin after the answer. */
const AFTERMATH_MS = 1500;

/** How long each of another client's pages takes while the work is done. */
async function waitsDuring(page: () => Promise<unknown>, work: () => Promise<unknown>): Promise<number[]> {
  const waits: number[] = [];
  const ended = new AbortController();
  const working = work()
    .then(() => sleep(AFTERMATH_MS))
    .finally(() => ended.abort());
  while (!ended.signal.aborted) {
    const began = performance.now();
    await page();
    waits.push(performance.now() - began);
    await sleep(ASK_EVERY_MS);
  }
  await working;
  return waits;
}

const fields = (count: number): string =>
  Array.from({ length: count }, (_, index) => index.toString(36)).join("&");

/** Each is done once, so that what is slow only the first time shows too. */
async function heavyThings(
  server: ServerProcess,
  data: HeavyData,
): Promise<Record<string, () => Promise<unknown>>> {
  const { url } = server;
  const [busy, leaver] = [await signIn(server, "Busy"), await signIn(server, "Leaver")];
  const guest = new HttpPlayer(url);
  await guest.submit(data.guestLink, "Continue");
  const headers = { cookie: busy.cookie, origin: url, "content-type": "application/x-www-form-urlencoded" };
  const get = (path: string, status = 200): Promise<unknown> => ask(url + path, status, headers);
  const post = (body: string, status: number, more = {}): Promise<unknown> =>
    ask(`${url}/api/push-subscription`, status, { ...headers, ...more }, body);

  return {
    "A form of 40,000 fields": () => post(fields(40_000), 413),
    "A form of 150 fields and 250 KB": () => post(`${fields(150)}=${"x".repeat(250_000)}`, 400),
    "A chunked body of 10 MB": () => post("x".repeat(10_000_000), 413, { "transfer-encoding": "chunked" }),
    "An address with 3,900 parameters": () => get(`/?${fields(3900)}`, 414),
    "An address with 150 parameters": () => get(`/?${fields(150)}`),
    "Another process holds the write lock for 20 s": async () => {
      const roll = hiddenFields(await busy.page(data.solo), "Roll");
      const release = await holdWriteLock(join(server.settings.DATA_DIR ?? "", DATABASE_FILE));
      for (const until = Date.now() + 20_000; Date.now() < until;)
        await Promise.all([busy.send(data.solo, roll), busy.get("/api/health")]);
      await release();
    },
    "Deleting an account with 100 games against seven Champions": () =>
      leaver.submit("/settings", "Delete my account", { password: PASSWORD }),
    "Seven Champions play whole cards": () =>
      busy.createGame({ players: "8", bots: "7", level: "champion", pace: "own-pace" }),
    "An eight-seat result": () => get(data.eightSeats),
    "Its review": () => get(`${data.eightSeats}/review`),
    "Its verification": () => get(`${data.eightSeats}/verify`),
    "A first preview picture": () => get(`${data.eightSeats}/preview.png`),
    "Home, with 1,000 running games": () => get("/"),
    "Downloading their data": () => get("/settings/data.json"),
    "Their holiday, and the alerts after it": async () => {
      await busy.submit("/holiday", "Start my holiday", { until: new Date().toISOString().slice(0, 10) });
      await busy.submit("/holiday", "m back");
      await sleep(5000);
    },
    "A pad with 2,000 entries": () => get(data.pad),
    "A guest with 200 finished games signs in": () =>
      guest.submit("/sign-in", "Sign in", { username: "Bob", password: PASSWORD }),
  };
}

/** A server sweeps as it starts, when its pages are slow anyway. So this compares two starts. */
async function worstWaitAtStart(idleGuests: number): Promise<number> {
  const DATA_DIR = folder();
  await inData(DATA_DIR, (context) => addIdleGuests(context, idleGuests));
  const server = await startServer({ DATA_DIR });
  const page = (): Promise<unknown> => ask(`${server.url}/rules`, 200);
  await page();
  const waits = await waitsDuring(page, () => sleep(10_000));
  await server.stop();
  return Math.max(...waits);
}

/** What the owner of 100,000 games does. */
async function onLargeServer(): Promise<void> {
  const settings = { DATA_DIR: folder() };
  const { game } = await fillHistory(settings.DATA_DIR, 100_000);
  await inData(settings, async (context) => {
    await setOwner(context, (await findUser(context, "First"))?.id ?? "", true);
    await context.store.jobs.add([backupJob(context.now() + DAY)]);
  });
  const server = await startServer({ ...settings, BACKUPS_KEPT: "7" });
  const [{ cookie }, owner] = [await signIn(server, "Ann"), await signIn(server, "First")];
  const page = (): Promise<unknown> => ask(server.url + game, 200, { cookie });
  await warmUp({ server, once: page }, 10_000);
  const usual = quantile(await waitsDuring(page, () => sleep(5000)), 0.5);
  const files = (): Promise<BackupFile[]> => listBackups(readSettings(settings));

  const bob = await signIn(server, "Bob");
  const things = {
    "The owner's Health page": () => owner.page("/owner"),
    "Finding one of 10,000 players": () => owner.page("/owner/players?find=777"),
    "Their Backups page": () => owner.page("/owner/backups"),
    "The server's first new game": () => owner.createGame({ players: "1" }),
    "A backup of 100,000 games": async () => {
      const began = performance.now();
      await owner.submit("/owner/backups", "Make one now");
      // Play goes on, and a write can wait for the disk where a page does not.
      while ((await files()).length === 0) await sleep(1000).then(() => owner.createGame({ players: "1" }));
      const sizes = [statSync(join(settings.DATA_DIR, DATABASE_FILE)).size, (await files())[0]?.bytes ?? 0];
      console.log(
        `${sizes.map((bytes) => `${Math.round(bytes / 1e6)} MB`).join(" became ")} in ${Math.round((performance.now() - began) / 1000)} s.`,
      );
    },
    "Its download": async () => {
      const form = {
        ...hiddenFields(await owner.page("/owner/backups"), "Download a backup"),
        name: (await files())[0]?.name ?? "",
        password: PASSWORD,
      };
      const link =
        /href="([^"]+download[^"]+)"/.exec(await (await owner.post("/owner/backups", form)).text())?.[1] ??
        "";
      const { ok, body } = await fetch(server.url + link.replace("&amp;", "&"), {
        headers: { cookie: owner.cookie },
        redirect: "manual",
      });
      if (!ok) throw new Error("The backup could not be downloaded");
      // Gathering it in one piece would hold up the bystander, who is in this process too.
      await body?.pipeTo(new WritableStream());
    },
    "A first look at /practice after 5,000 games": () => bob.page("/practice").then(() => sleep(20_000)),
  };
  for (const [name, work] of Object.entries(things))
    report(name, Math.round(Math.max(...(await waitsDuring(page, work))) - usual), MOST_EXTRA_MS, " ms");
  await server.stop();
}

/** While each heavy thing is done, how much longer another player's game page takes at worst than it usually does. */
export async function bystander(): Promise<void> {
  const DATA_DIR = folder();
  const { game, data } = await inData(DATA_DIR, async (context) => ({
    game: await typicalGame(context),
    data: await stageHeavyData(context),
  }));
  const server = await startServer({ DATA_DIR });
  const { cookie } = await signIn(server, "Ann");
  const page = (): Promise<unknown> => ask(server.url + game, 200, { cookie });
  const things = await heavyThings(server, data);
  await warmUp({ server, once: page }, 10_000);
  // A running server has shown a home page before.
  await ask(`${server.url}/`, 200, { cookie });

  const idle = await waitsDuring(page, () => sleep(5000));
  const usual = quantile(idle, 0.5);
  console.log(
    `On the idle server it takes ${usual.toFixed(0)} ms, and ${Math.max(...idle).toFixed(0)} ms at worst.`,
  );
  for (const [name, work] of Object.entries(things))
    report(name, Math.round(Math.max(...(await waitsDuring(page, work))) - usual), MOST_EXTRA_MS, " ms");
  await server.stop();
  const extra = (await worstWaitAtStart(1000)) - (await worstWaitAtStart(0));
  report("Sweeping 1,000 idle guests", Math.round(extra), MOST_EXTRA_MS, " ms");
  await onLargeServer();
}
