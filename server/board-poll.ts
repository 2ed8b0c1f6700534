import { isRefusal } from "@/lib/base/refusals";
import { viewGame } from "@/lib/game-views/game-view";
import { stageOf, viewBoard } from "@/lib/workflows/board";
import type { Exchange, Reply } from "./exchange";
import { compress } from "./intercept-response";

export const BOARD_POLL = /^\/poll\/games\/(\w+)\/board$/;

const UNCACHED = { "Cache-Control": "no-store" };

/**
 * The view for an open board. It is the commonest request, and through Next it would cost several times as much.
 * The answer is 204 if the tab has seen it, and 205 if the tab must render its page again.
 */
export async function answerBoardPoll(exchange: Exchange, id: string): Promise<Reply> {
  const { scope } = exchange;
  const { context, query, words } = scope;
  const viewer = await scope.viewer();
  const game = await viewGame(context, viewer, id);
  if (isRefusal(game) || game.status !== "playing" || stageOf(viewer, words, game) !== query.get("stage"))
    return { status: 205, headers: UNCACHED };
  const view = await viewBoard(context, viewer, words, game);
  return view.stamp === query.get("seen")
    ? { status: 204, headers: UNCACHED }
    : {
        status: 200,
        headers: { ...UNCACHED, "Content-Type": "application/json" },
        body: compress(exchange, Buffer.from(JSON.stringify(view))),
      };
}
