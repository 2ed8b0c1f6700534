import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Shell } from "@/app/_frame/shell";
import { Avatar } from "@/app/_ui/avatar";
import { Field, Form } from "@/app/_ui/form";
import { Once } from "@/app/_ui/once";
import { gamePath, type PageProps } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { viewClub } from "@/lib/clubs/view";
import { MAX_SEATS } from "@/lib/core/rules/state";
import { viewGame } from "@/lib/game-views/game-view";
import { GameForm } from "../game-form";
import { NoGame } from "../no-game";
import { addToTableAction, renameAtTableAction, takeOffPadAction } from "./actions";
import { nameField } from "./forms";

/** Who plays around one device, to be changed in mid-game. */
export default async function PlayersPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { t, plainNameOf } = words();
  const { context, viewer } = await visit();
  const game = await viewGame(context, viewer, (await params).id);
  if (isRefusal(game)) return <NoGame refusal={game} />;
  if (!game.me || !game.linkIsForWatching) redirect(gamePath(game.id));
  const club = game.clubId ? await viewClub(context, viewer, game.clubId, { showsAll: true }) : undefined;
  const absent = club?.members.rows.filter(
    ({ player }) => !game.seats.some(({ name, isMember }) => isMember && name === player.name),
  );
  const typed = game.seats.filter(({ isMember }) => !isMember);
  const stillIn = game.seats.filter(({ out }) => !out);
  const fields = (
    <>
      <input type="hidden" name="game" value={game.id} />
      <Once />
    </>
  );
  return (
    <Shell title={t("table.players")} tab="none" back={gamePath(game.id)} width="narrow">
      {game.seats.length < MAX_SEATS && (
        <section className="paper">
          <Form action={addToTableAction}>
            {fields}
            <Field
              name="name"
              label={t("table.addName")}
              hint={t("table.addHint")}
              autoCapitalize="words"
              autoComplete="off"
            />
            <button className="primary">{t("table.add")}</button>
            {absent?.map(({ handle, player }) => (
              <button key={handle} className="button" name="player" value={handle}>
                <Avatar player={player} /> {t("table.addMember", { name: plainNameOf(player) })}
              </button>
            ))}
          </Form>
        </section>
      )}
      {typed.length > 0 && (
        <section className="paper">
          <Form action={renameAtTableAction}>
            {fields}
            {typed.map(({ number, name }) => (
              <Field
                key={number}
                name={nameField(number)}
                label={t("table.player", { number: number + 1 })}
                defaultValue={name ?? ""}
                autoCapitalize="words"
                autoComplete="off"
              />
            ))}
            <button className="button">{t("table.rename")}</button>
          </Form>
        </section>
      )}
      {game.hasRealDice && stillIn.length > 2 && (
        <GameForm gameId={game.id} action={takeOffPadAction} className="paper stack">
          <h2>{t("table.leaving")}</h2>
          <small>{t("table.leavingHint")}</small>
          {stillIn.map((seat) => (
            <button key={seat.number} className="button" name="seat" value={seat.number}>
              {t("controls.goOn", { name: plainNameOf(seat) })}
            </button>
          ))}
        </GameForm>
      )}
    </Shell>
  );
}
