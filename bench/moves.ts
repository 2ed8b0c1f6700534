import type { OutgoingHttpHeaders } from "node:http";
import { gunzipSync } from "node:zlib";
import { actionsOfBuild } from "@/harness/bare-action";
import { seatAll } from "@/harness/drive";
import { hiddenFields, type HttpPlayer, stageIn } from "@/harness/http-player";
import type { ServerProcess } from "@/harness/server-process";
import type { Context } from "@/lib/base/context";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import { ask, CLIENTS, type Load } from "./measure";
import { enrolAll, signIn } from "./stage";

const MOVERS = ["North", "East", "South", "West"];
const BOUNDARY = "----FormBoundaryOfTheBenchmark";

export async function gamesToPlay(context: Context, count = 60): Promise<string[]> {
  const movers = await enrolAll(context, MOVERS);
  const games: string[] = [];
  while (games.length < count) games.push(await seatAll(context, movers, { starter: "me" }));
  return games;
}

function multipart(fields: readonly (readonly [name: string, value: unknown])[]): string {
  const parts = fields.map(
    ([name, value]) =>
      `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${String(value)}\r\n`,
  );
  return `${parts.join("")}--${BOUNDARY}--\r\n`;
}

interface Step {
  readonly path: string;
  readonly seat: number;
  readonly player: HttpPlayer;
  readonly fields: Readonly<Record<string, string | number | undefined>>;
}

/** Gives each client's next move in those four-player games, from start to end. A turn is three rolls and a score. */
async function steps(server: ServerProcess, games: string[]): Promise<(client: number) => Step> {
  const players: HttpPlayer[] = [];
  for (const name of MOVERS) players.push(await signIn(server, name));
  const form = hiddenFields((await players[0]?.page(`/games/${games[0] ?? ""}`)) ?? "", 'name="moveCount"');
  const { categories } = ruleSetOf("mini-dice");
  const tables = Array.from({ length: CLIENTS }, () => ({ game: games.pop(), made: 0 }));

  return (client) => {
    const table = tables[client];
    if (table?.made === categories.length * 16) Object.assign(table, { game: games.pop(), made: 0 });
    if (!table?.game) throw new Error("The benchmark has run out of games");
    const [round, seat, step] = [
      Math.floor(table.made / 16),
      Math.floor(table.made / 4) % 4,
      table.made++ % 4,
    ];
    const fields = {
      ...form,
      game: table.game,
      moveCount: round * 4 + step,
      ...(step === 3 && { category: categories[round]?.id }),
    };
    // There are as many players as seats.
    return { path: `/games/${table.game}`, seat, player: players[seat] as HttpPlayer, fields };
  };
}

function formHeaders({ cookie }: HttpPlayer, origin: string): OutgoingHttpHeaders {
  return { cookie, origin, "content-type": `multipart/form-data; boundary=${BOUNDARY}` };
}

/** Moves without JavaScript: a POST and the page after it. `nextUrl` says where each request goes. */
export async function moves(
  server: ServerProcess,
  games: string[],
  nextUrl = (): string => server.url,
): Promise<Load> {
  const next = await steps(server, games);
  return {
    server,
    async once(client) {
      const [{ path, player, fields }, origin] = [next(client), nextUrl()];
      await ask(origin + path, 303, formHeaders(player, origin), multipart(Object.entries(fields)));
      await ask(nextUrl() + path, 200, { cookie: player.cookie });
    },
  };
}

/** The same moves as the board sends them with JavaScript. `sizes` gains the bytes of each answer to a roll. */
export async function scriptedMoves(server: ServerProcess, games: string[], sizes: number[]): Promise<Load> {
  const next = await steps(server, games);
  const action = Object.entries(actionsOfBuild()).find(([, name]) => name === "moveAction")?.[0];
  /** By seat. They are the same in all these games, which have the same players and settings. */
  const stages: (string | undefined)[] = [];
  return {
    server,
    async once(client) {
      const { path, seat, player, fields } = next(client);
      const stage = (stages[seat] ??= stageIn(await player.page(path)));
      // React sends the form as an argument: its fields with a prefix, and a reference to them.
      const prefixed = Object.entries({ ...fields, stage }).map(
        ([name, value]) => [`_1_${name}`, value] as const,
      );
      const answer = await ask(
        server.url + path,
        200,
        { ...formHeaders(player, server.url), "next-action": action, accept: "text/x-component" },
        multipart([...prefixed, ["0", '["$K1"]']]),
      );
      if ("category" in fields) return;
      if (!/"said\\?":\{\}/.test(gunzipSync(answer).toString()))
        throw new Error("A roll was refused, or answered with a page");
      sizes.push(answer.length);
    },
  };
}
