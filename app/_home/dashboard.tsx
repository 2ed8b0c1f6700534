import type { ReactNode } from "react";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Stage } from "@/lib/core/game/game";
import { myGames } from "@/lib/play/my-games";
import { plural } from "@/lib/words/format";
import { scope } from "@/server/scope";
import { LinkList } from "../_ui/link-list";
import { Pager } from "../_ui/pager";
import { Poll } from "../_live/pulse";
import { Shell } from "../_frame/shell";
import { playBotAction } from "../games/new/actions";
import { linkLineOf } from "./game-lines";
import { Invitations } from "./invitations";

const OPEN_LISTS: readonly (readonly [Stage, string])[] = [
  ["turn", "Your turn"],
  ["waiting", "Waiting for others"],
  ["lobby", "Lobbies"],
];

export async function Dashboard({ viewer, page }: { viewer: Viewer; page: number }): Promise<ReactNode> {
  const { context } = scope();
  const { open, finished, hasMore, stamp } = await myGames(context, viewer, page);
  const now = context.now();
  const turns = open.filter((game) => game.stage === "turn").length;

  return (
    <Shell title="My games" announcement={turns > 0 ? `It is your turn in ${plural(turns, "game")}.` : ""}>
      <div>
        <h1>My games</h1>
        <p className="muted">Signed in as {viewer.name}</p>
      </div>
      <div className="row">
        <a className={turns > 0 ? "button" : "primary"} href="/games/new">
          New game
        </a>
        <form action={playBotAction}>
          <button className="button">Play a bot</button>
        </form>
      </div>
      <Invitations games={open.filter((game) => game.stage === "invited")} />
      {open.length === 0 && (
        <section className="paper stack">
          <h2>The table is clear</h2>
          <p>
            Start a new game and send its link to a friend, or play a bot right now. New to the game? The{" "}
            <a href="/rules">rules</a> take two minutes.
          </p>
        </section>
      )}
      {OPEN_LISTS.map(([stage, heading]) => {
        const games = open.filter((game) => game.stage === stage);
        return (
          games.length > 0 && (
            <section key={stage} className="paper stack">
              <h2>{heading}</h2>
              <LinkList lines={games.map((game) => linkLineOf(game, now))} />
            </section>
          )
        );
      })}
      {(finished.length > 0 || page > 1) && (
        <section id="finished" className="paper stack">
          <h2>Finished</h2>
          {finished.length > 0 ? (
            <LinkList lines={finished.map((game) => linkLineOf(game, now))} />
          ) : (
            <p>There are no older games.</p>
          )}
          <Pager page={page} hasMore={hasMore} hrefOf={(number) => `/?page=${number}#finished`} />
        </section>
      )}
      <Poll url={`/poll/home?seen=${stamp}`} every={2000} />
    </Shell>
  );
}
