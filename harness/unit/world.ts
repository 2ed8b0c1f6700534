import { pino } from "pino";
import { type Fields, parseFields } from "@/app/_web/fields";
import { moveForm } from "@/app/games/[id]/_board/forms";
import { createStore } from "@/db/store";
import { type Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal } from "@/lib/base/refusals";
import { readSettings } from "@/lib/base/settings";
import { bestPaying, choicesFor } from "@/lib/core/rules/card";
import type { NewGameCommand } from "@/lib/play/create";
import { makeMove } from "@/lib/play/turn";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { loadLanguages } from "@/server/catalogues";
import { loadCoaches } from "@/server/coaches";
import { machineOf } from "@/server/installation";
import { startWorkers } from "@/server/workers";
import { accepted, enrol, enrolGuest, seatAll } from "../drive";
import { PASSWORD } from "../http-player";
import { seededBytes } from "../seeded";
import { testDatabase } from "./database";

export const ADDRESS = "192.0.2.1";

export const coaches = loadCoaches(".");
export const workers = startWorkers(".", pino());

export { accepted, PASSWORD };

/** The use cases on a real database, with a clock that the test moves and dice that follow from a seed. */
export async function createWorld(settings: Record<string, string> = {}, seed = "world") {
  const { connect } = await testDatabase();
  const database = await connect();
  const clock = { now: Date.UTC(2027, 0, 6, 12) };
  const context: Context = {
    store: createStore(database),
    settings: readSettings(settings),
    secret: "the secret of a test installation",
    log: pino({ enabled: false }),
    coaches,
    workers,
    machine: machineOf(".", readSettings(settings)),
    languages: loadLanguages(".", readSettings(settings)),
    now: () => clock.now,
    randomBytes: seededBytes(seed),
  };

  const load = async (id: string) => (await context.store.games.load(id))!;
  const seatState = async (id: string, viewer: Viewer) => {
    const game = await load(id);
    return {
      rules: game.state.rules,
      seat: game.state.seats[game.seats.findIndex((seat) => seat.keeper.userId === viewer.id)],
    };
  };

  const user = (name: string, fields: Fields = {}) => enrol(context, name, fields, ADDRESS);

  const guest = (name?: string, gameId?: string) => enrolGuest(context, name, gameId, ADDRESS);

  /** A game that the first player hosts and starts, and that the others have joined. */
  const game = (players: Viewer[], choices: Partial<NewGameCommand> = {}) =>
    seatAll(context, players, { starter: "me", ...choices });

  /** The form of a move, from an up-to-date page. */
  async function move(id: string, viewer: Viewer, fields: Fields = {}) {
    const { seat } = await seatState(id, viewer);
    const command = parseFields(moveForm, { moveCount: String(seat?.moveCount ?? 0), ...fields });
    return isRefusal(command) ? command : makeMove(context, viewer, id, command);
  }

  /** Rolls once and takes the best-paying category. */
  async function turn(id: string, viewer: Viewer) {
    accepted(await move(id, viewer));
    const { rules, seat } = await seatState(id, viewer);
    accepted(
      await move(id, viewer, {
        confirm: bestPaying(choicesFor(rules, seat.card, seat.rolls.at(-1)!.dice).options).category,
      }),
    );
  }

  async function rounds(id: string, players: Viewer[], count = 13) {
    for (let round = 0; round < count; round++) for (const player of players) await turn(id, player);
  }

  return {
    context,
    clock,
    database,
    load,
    user,
    guest,
    game,
    move,
    turn,
    rounds,
    users: async (...names: string[]) => {
      const viewers: Viewer[] = [];
      for (const name of names) viewers.push(await user(name));
      return viewers;
    },
    /** Lets time pass with the server up, and runs what falls due. */
    after: async (milliseconds: number) => {
      await runDueJobs(context);
      clock.now += milliseconds;
      await runDueJobs(context);
    },
    /** The context of a second server process on the same database. */
    otherProcess: async (): Promise<Context> => ({ ...context, store: createStore(await connect()) }),
  };
}

export type World = Awaited<ReturnType<typeof createWorld>>;
