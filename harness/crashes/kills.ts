import { setTimeout as sleep } from "node:timers/promises";
import { seededNumbers } from "../seeded";
import type { ServerProcess } from "../server-process";
import type { MixedLoad } from "./load";

const MOST_MOVES = 30;
const MOST_DELAY_MS = 60;

/** Resolves after so many more acknowledged moves, or if asked, as soon as a card's last box is sent. */
export function moreMoves(load: MixedLoad, count: number, orLastBox = false): Promise<void> {
  const goal = load.acknowledged.length + count;
  return new Promise((resolve) => {
    const end = (): void => {
      load.off("acknowledged", check).off("last-box", end);
      resolve();
    };
    const check = (): void => {
      if (load.acknowledged.length >= goal) end();
    };
    load.on("acknowledged", check);
    if (orLastBox) load.on("last-box", end);
  });
}

/**
 * Kills the server and starts it again. Most kills come a moment after some number of moves. Half come sooner if a
 * card is being finished, since that sets off statistics and leagues, and every tenth comes during start-up.
 */
export async function killOften(server: ServerProcess, load: MixedLoad, kills: number): Promise<void> {
  const below = seededNumbers("kills");
  let startUp = 0;
  for (let kill = 1; kill <= kills; kill++) {
    if (kill % 10 === 0) {
      const starting = Promise.allSettled([server.start()]);
      await sleep(below(startUp));
      await server.stop("SIGKILL");
      await starting;
      continue;
    }
    if (kill > 1) {
      const began = performance.now();
      await server.start();
      startUp = performance.now() - began;
    }
    await moreMoves(load, 1 + below(MOST_MOVES), below(2) === 0);
    await sleep(below(MOST_DELAY_MS));
    await server.stop("SIGKILL");
  }
  await server.start();
}
