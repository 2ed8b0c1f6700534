import type { ComponentProps, ReactNode } from "react";
import { Door, DoorwayFields } from "@/app/_door/door";
import { KnocksHere } from "@/app/_door/knocks";
import { NameField } from "@/app/_entrance/name-field";
import { Form } from "@/app/_ui/form";
import { gamePath, type Query, withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { knocksFor, viewDoor } from "@/lib/door/view";
import type { GameView } from "@/lib/game-views/game-view";
import { askToJoinAction } from "./_lobby/actions";
import { LuckyPhrase } from "./lucky-phrase";

/** For someone at the table: those who ask to be let in. */
export async function KnocksAtTable({ game }: { game: GameView }): Promise<ReactNode> {
  const { context, viewer } = await visit();
  return (
    viewer &&
    game.door && <KnocksHere knocks={await knocksFor(context, viewer.id, game.id)} path={gamePath(game.id)} />
  );
}

/** For someone who has no seat: the guests' faces, and whichever way in there is for someone new. */
export async function TableDoor({
  game,
  query,
  children,
}: {
  game: GameView;
  query: Query;
  children?: ComponentProps<typeof Door>["children"];
}): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer } = await visit();
  const doorway = { gameId: game.id };
  const door = await viewDoor(context, viewer, doorway);
  const askToJoin = (namesake?: string | null): ReactNode => (
    <div className="paper stack late">
      <b>{t("door.begun")}</b>
      <Form action={askToJoinAction}>
        <DoorwayFields doorway={doorway} />
        <NameField viewer={viewer} namesake={namesake} />
        <LuckyPhrase />
        <button className="button">{t("door.ask")}</button>
      </Form>
      <small>{t("door.catchUp")}</small>
    </div>
  );
  const mayAsk = door?.takesLateComers && (viewer !== undefined || context.settings.GUESTS === "on");
  return (
    <Door door={door} doorway={doorway} namesake={query.namesake}>
      {mayAsk ? askToJoin : children}
    </Door>
  );
}

/** Above the board. Most boards have none, so the server renders it and the board knows nothing of it. */
export function BoardDoor({ game, query }: { game: GameView; query: Query }): ReactNode {
  const mayAsk =
    !("watch" in query) && (game.takesLateComers || game.allSeats.some(({ canBeClaimed }) => canBeClaimed));
  return (
    (game.me ? game.door !== "" : mayAsk) && (
      <aside className="door" aria-label={words().t("door.label")}>
        {game.me ? <KnocksAtTable game={game} /> : <TableDoor game={game} query={query} />}
        {!game.me && !game.door && (
          <a className="quiet" href={withQuery(gamePath(game.id), { watch: "yes" })}>
            {words().t("lobby.watch")}
          </a>
        )}
      </aside>
    )
  );
}
