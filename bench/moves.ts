import { seatAll } from "@/harness/drive";
import { hiddenFields, type HttpPlayer } from "@/harness/http-player";
import type { ServerProcess } from "@/harness/server-process";
import type { Context } from "@/lib/base/context";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { ask, CLIENTS, type Load } from "./measure";
import { enrolAll, signIn } from "./stage";

const MOVERS = ["North", "East", "South", "West"];
const GAMES_TO_PLAY = 60;
const BOUNDARY = "----FormBoundaryOfTheBenchmark";

export async function gamesToPlay(context: Context): Promise<string[]> {
  const movers = await enrolAll(context, MOVERS);
  const games: string[] = [];
  while (games.length < GAMES_TO_PLAY) games.push(await seatAll(context, movers, { starter: "me" }));
  return games;
}

/**
 * Plays those four-player games from start to end, each turn three rolls and a score: a POST and the page after it.
 * `nextUrl` says where each request goes.
 */
export async function moves(
  server: ServerProcess,
  games: string[],
  nextUrl = (): string => server.url,
): Promise<Load> {
  const players: HttpPlayer[] = [];
  for (const name of MOVERS) players.push(await signIn(server, name));
  const form = hiddenFields((await players[0]?.page(`/games/${games[0] ?? ""}`)) ?? "", 'name="moveCount"');
  const { categories } = RULE_SETS["mini-dice"];
  const tables = Array.from({ length: CLIENTS }, () => ({ game: games.pop(), made: 0 }));

  return {
    server,
    async once(client) {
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
      const body = `${Object.entries(fields)
        .map(
          ([name, value]) =>
            `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${String(value)}\r\n`,
        )
        .join("")}--${BOUNDARY}--\r\n`;
      const [origin, path, cookie] = [nextUrl(), `/games/${table.game}`, players[seat]?.cookie];
      await ask(
        origin + path,
        303,
        { cookie, origin, "content-type": `multipart/form-data; boundary=${BOUNDARY}` },
        body,
      );
      await ask(nextUrl() + path, 200, { cookie });
    },
  };
}
