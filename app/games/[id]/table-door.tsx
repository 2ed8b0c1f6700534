import { cache, type ComponentProps, type ReactNode } from "react";
import { Door, DoorwayFields } from "@/app/_door/door";
import { KnocksHere } from "@/app/_door/knocks";
import { NameField } from "@/app/_entrance/name-field";
import { Notice } from "@/app/_frame/notice";
import { Form } from "@/app/_ui/form";
import { ToldNotices } from "@/app/_ui/told";
import { gamePath, type Query, withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { type DoorView, knocksFor, viewDoor } from "@/lib/door/view";
import type { GameView } from "@/lib/game-views/game-view";
import { askToJoinAction } from "./_lobby/actions";
import { LuckyPhrase } from "./lucky-phrase";

const doorOf = cache(async (gameId: string): Promise<DoorView | undefined> => {
  const { context, viewer } = await visit();
  return viewDoor(context, viewer, { gameId });
});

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
  const { viewer } = await visit();
  const doorway = { gameId: game.id };
  const door = await doorOf(game.id);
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

  return (
    <Door door={door} doorway={doorway} namesake={query.namesake}>
      {door?.takesLateComers ? askToJoin : children}
    </Door>
  );
}

/** Most boards have none, so the server renders it and the board knows nothing of it. */
export async function doorOverBoard(game: GameView, query: Query): Promise<ReactNode> {
  const { t } = words();
  const aside = (inside: ReactNode): ReactNode => (
    <aside className="door" aria-label={t("door.label")}>
      {inside}
    </aside>
  );
  if (game.me) return game.door && aside(<KnocksAtTable game={game} />);
  const door = "watch" in query ? undefined : await doorOf(game.id);
  if (!door || (!door.takesLateComers && door.guests.length === 0)) return null;
  return aside(
    <>
      <Notice />
      <ToldNotices told={game.told.filter(({ hasLostSeat }) => hasLostSeat)} />
      <TableDoor game={game} query={query} />
      {door.own?.state !== "waiting" && (
        <a className="quiet" href={withQuery(gamePath(game.id), { watch: "yes" })}>
          {t("lobby.watch")}
        </a>
      )}
    </>,
  );
}
