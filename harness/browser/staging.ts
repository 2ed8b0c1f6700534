// A test that is not about playing a whole game stores its position beside the running server, with no page rendered.
import { readSettings } from "@/lib/base/settings";
import type { Game } from "@/lib/core/game/game";
import { play } from "@/lib/core/game/play";
import { apply } from "@/lib/core/rules/apply";
import { bestPaying, choicesFor } from "@/lib/core/rules/card";
import { readDice } from "@/lib/core/rules/dice";
import { isToMove } from "@/lib/core/rules/state";
import { changeGame } from "@/lib/play/change";
import { openInstallation } from "@/server/installation";
import { accepted } from "../drive";
import type { ServerProcess } from "../server-process";
import type { Player } from "./player";

// Each installation that is opened listens for errors on standard output.
process.stdout.setMaxListeners(0);

/** Commits what `change` makes of a game, with the bots' replies, until it gives the game back unchanged. */
export async function stage(server: ServerProcess, path: string, change: (game: Game) => Game) {
  const { context, close } = await openInstallation(readSettings(server.settings));
  try {
    let before: Game | undefined, after: Game | undefined;
    do
      accepted(
        await changeGame(context, undefined, path.split("/")[2], (game) => (after = change((before = game)))),
      );
    while (after !== before);
    return after!;
  } finally {
    await close();
  }
}

/** For dice that are too rare to wait for. Each step is dice or a category, of the seat that is on turn. */
export async function stageMoves(server: ServerProcess, path: string, ...steps: string[]) {
  let seat: number | undefined, first: number | undefined;
  await stage(server, path, (game) => {
    seat ??= game.state.current;
    const { moveCount } = game.state.seats[seat];
    const step = steps[moveCount - (first ??= moveCount)];
    if (!step) return game;
    const intent = /^\d/.test(step)
      ? ({ type: "roll", seat, held: [], drawn: readDice(step) } as const)
      : ({ type: "score", seat, category: step } as const);
    const { state, move } = accepted(apply(game.state, intent));
    return { ...game, state, log: [...game.log, move] };
  });
}

/** Plays everyone's turns but the last `turnsLeft`: one roll of the game's own dice, and the box that pays most. */
export function stageTurns(server: ServerProcess, path: string, turnsLeft = 0) {
  return stage(server, path, function played(game): Game {
    const { rules, seats } = game.state;
    const seat = seats.findIndex(
      ({ turns }, number) =>
        isToMove(game.state, number) &&
        game.seats[number].keeper.role !== "bot" &&
        turns.length < rules.categories.length - turnsLeft,
    );
    if (seat < 0) return game;
    const dice = seats[seat].rolls.at(-1)?.dice;
    const category = dice && bestPaying(choicesFor(rules, seats[seat].card, dice).options).category;
    return played(
      accepted(play(game, category ? { type: "score", seat, category } : { type: "roll", seat, held: [] })),
    );
  });
}

/** Brings the players, who are given in the order of their seats, to the board of one of 13 rounds. */
export async function skipToRound(round: number, server: ServerProcess, path: string, players: Player[]) {
  const { state } = await stageTurns(server, path, 14 - round);
  for (const [seat, player] of players.entries()) {
    for (const { rolls, score } of state.seats[seat].turns)
      player.note(score.category, [...rolls.at(-1)!.dice]);
    await player.open(path);
  }
}
