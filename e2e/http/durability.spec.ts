import { join } from "node:path";
import { command } from "@/harness/browser/command";
import { ENGINES, expect, test } from "@/harness/browser/fixtures";
import { soundGames } from "@/harness/browser/inspect";
import { checkAfterKills, checkNoneLost } from "@/harness/crashes/checks";
import { killOften, moreMoves } from "@/harness/crashes/kills";
import { type Acknowledged, KINDS, MixedLoad } from "@/harness/crashes/load";
import { HttpPlayer } from "@/harness/http-player";

// `npm run bench -- crashes` does this 200 times.
const KILLS = 4;

for (const engine of ENGINES) {
  test(`on ${engine}, ${KILLS} kills and a backup under load lose no acknowledged move`, async ({
    startServer,
    installation,
  }) => {
    const server = await startServer({ ...(await installation(engine)), SIGN_UPS_PER_HOUR: "10000" });
    const cy = await new HttpPlayer(server.url).signUp("Cy");
    const load = new MixedLoad(server.url);
    const archive = join(server.settings.DATA_DIR, "backup.tar.gz");
    let beforeBackup: Acknowledged[] = [];

    async function killAndBackUp() {
      // Every kind is under way first. A kill while the league starts would delay its first move by the job's lease.
      while (new Set(load.acknowledged.map(({ kind }) => kind)).size < KINDS.length) await moreMoves(load, 1);
      await killOften(server, load, KILLS);
      await moreMoves(load, 5);
      beforeBackup = [...load.acknowledged];
      expect(await command(server.settings, "backup", archive)).toMatchObject({ status: 0 });
      expect(load.acknowledged.length).toBeGreaterThan(beforeBackup.length);
    }
    await Promise.all([load.play(), killAndBackUp().finally(() => load.stop())]);
    await server.stop();
    expect((await checkAfterKills(server.settings, load.acknowledged)).leagues).toBeGreaterThan(0);

    const restored = await installation(engine);
    expect(await command(restored, "restore", archive)).toMatchObject({ status: 0 });
    checkNoneLost(beforeBackup, await soundGames(restored));
    // The secrets came along, so nobody is signed out.
    cy.url = (await startServer(restored)).url;
    expect(await cy.page("/")).toContain("Hello, ");
  });
}
