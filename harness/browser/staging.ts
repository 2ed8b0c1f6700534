import { readSettings } from "@/lib/base/settings";
import { apply } from "@/lib/core/rules/apply";
import { readDice } from "@/lib/core/rules/dice";
import { changeGame } from "@/lib/play/change";
import { openInstallation } from "@/server/installation";
import { accepted } from "../drive";
import { ServerProcess } from "../server-process";

/** Some dice are too rare to wait for, so they are stored beside the running server. Each step is dice, or a category. */
export async function stageMoves(server: ServerProcess, path: string, ...steps: string[]) {
  const { context, close } = await openInstallation(readSettings(server.settings));
  for (const step of steps) {
    await changeGame(context, undefined, path.split("/")[2], (game) => {
      const intent = /^\d/.test(step)
        ? ({ type: "roll", seat: 0, held: [], drawn: readDice(step) } as const)
        : ({ type: "score", seat: 0, category: step } as const);
      const { state, move } = accepted(apply(game.state, intent));
      return { ...game, state, log: [...game.log, move] };
    });
  }
  await close();
}
