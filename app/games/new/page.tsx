import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { NameField } from "@/app/_entrance/name-field";
import { Shell } from "@/app/_frame/shell";
import { BotChoice } from "@/app/_ui/bot-choice";
import { AnyOf, OneOf, type Option } from "@/app/_ui/choices";
import { Checkbox, Field, Folded, Form } from "@/app/_ui/form";
import { deadlineOptions, RulesChoice } from "@/app/_ui/rules-choice";
import { type PageProps, withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { takesGuests } from "@/lib/accounts/admission";
import type { GameChoices } from "@/lib/core/game/game";
import { lonePlayer } from "@/lib/core/game/players";
import { MAX_SEATS, PACES } from "@/lib/core/rules/state";
import { PLAIN_GAME, usualChoices } from "@/lib/play/create";
import { type Opponent, opponentNamed, recentOpponents } from "@/lib/play/opponents";
import { createGameAction } from "./actions";
import styles from "./new-game.module.css";

export default async function NewGamePage({ searchParams }: PageProps): Promise<ReactNode> {
  const { t } = words();
  const invite = (await searchParams).invite?.toString();
  const path = withQuery("/games/new", { invite });
  const { context, viewer } = await visit();
  if (!viewer && !(await takesGuests(context))) redirect(withQuery("/sign-in", { next: path }));

  const [recent, last] = [
    viewer ? await recentOpponents(context, viewer) : [],
    await usualChoices(context, viewer),
  ];
  const challenged = invite === undefined ? undefined : await opponentNamed(context, invite);
  // A challenge from a profile is a game for two. A game against bots alone is what the bot's face gives by itself.
  const usual: GameChoices = invite
    ? { ...last, players: 2, bots: 0 }
    : { ...last, players: last.bots > 0 && last.players === 1 ? "open" : last.players };

  return (
    <Shell title={t("newGame.title")} tab="none" back="/" width="narrow" path={path}>
      <Form action={createGameAction}>
        <div className={viewer?.name ? "region" : "paper"}>
          <NameField viewer={viewer} />
        </div>
        <Who opponents={recent} challenged={challenged} usual={usual} />
        <RulesChoice chosen={usual.rules} isSheet />
        <OneOf
          name="pace"
          label={t("newGame.pace")}
          look="cards"
          options={PACES.map((pace) => ({
            value: pace,
            label: t(`pace.${pace}.name`),
            hint: t(`pace.${pace}.line`),
          }))}
          chosen={usual.pace}
          isSheet
        />
        <MoreOptions
          usual={usual}
          invite={challenged ? undefined : invite}
          isChallenge={challenged !== undefined}
        />
        <button className="primary pinned">{t("newGame.submit")}</button>
      </Form>
    </Shell>
  );
}

function numbers(least: number, most: number): Option[] {
  return Array.from({ length: most - least + 1 }, (_, index) => String(least + index)).map((value) => ({
    value,
    label: value,
  }));
}

function Who({
  opponents,
  challenged,
  usual,
}: {
  opponents: readonly Opponent[];
  challenged?: Opponent;
  usual: GameChoices;
}): ReactNode {
  const { t, plainNameOf } = words();
  const people = challenged
    ? [challenged, ...opponents.filter(({ invitee }) => invitee !== challenged.invitee)]
    : opponents;
  const options = [
    ...people.map((one) => ({
      name: "opponent",
      value: one.invitee,
      label: plainNameOf(one),
      face: one,
      isTicked: one === challenged,
    })),
    {
      name: "bots",
      value: "1",
      label: t("newGame.aBot"),
      face: lonePlayer({ bot: PLAIN_GAME.level }),
      isTicked: usual.bots > 0,
    },
  ];
  return (
    <AnyOf name="opponent" label={t("newGame.who")} look="faces" options={options} isSheet>
      <small className={styles.byLink}>
        {people.length > 0 ? t("newGame.byLinkToo") : t("newGame.byLink")}
      </small>
      <small className={styles.bySeats}>{t("newGame.bySeats")}</small>
      <div className={`stack ${styles.bots}`}>
        <BotChoice label={t("newGame.level")} chosen={usual.level} />
        <OneOf
          name="botCount"
          label={t("newGame.bots")}
          look="chips"
          options={numbers(1, MAX_SEATS - 1)}
          chosen={String(usual.bots || 1)}
        />
      </div>
    </AnyOf>
  );
}

/** They are unfolded where one of them is not as usual, so that nothing is chosen unseen. */
function MoreOptions({
  usual,
  invite,
  isChallenge,
}: {
  usual: GameChoices;
  invite?: string;
  isChallenge: boolean;
}): ReactNode {
  const { t } = words();
  const isUnusual = (usual.players !== "open" && !isChallenge) || usual.deadlineDays !== null || usual.hints;
  return (
    <Folded
      summary={t("newGame.more")}
      fields={["invite", "players", "deadline", "starter"]}
      isOpen={isUnusual}
      isSheet
    >
      <Field
        name="invite"
        label={t("newGame.invite")}
        hint={t("newGame.inviteHint")}
        defaultValue={invite}
        autoCapitalize="none"
        autoComplete="off"
      />
      <OneOf
        name="players"
        label={t("newGame.players")}
        hint={t("newGame.playersHint")}
        look="chips"
        options={[{ value: "open", label: t("newGame.open") }, ...numbers(1, MAX_SEATS)]}
        chosen={String(usual.players)}
      />
      <OneOf
        name="starter"
        label={t("lobby.starter")}
        hint={t("newGame.starterHint")}
        look="chips"
        options={[
          { value: "lot", label: t("lobby.byLot") },
          { value: "me", label: t("newGame.me") },
        ]}
        chosen={usual.starter}
      />
      <OneOf
        name="deadline"
        label={t("newGame.deadline")}
        hint={t("newGame.deadlineHint")}
        look="chips"
        options={[{ value: "", label: t("newGame.noLimit") }, ...deadlineOptions()]}
        chosen={String(usual.deadlineDays ?? "")}
      />
      <Checkbox
        name="hints"
        label={t("newGame.hints")}
        hint={t("newGame.hintsHint")}
        defaultChecked={usual.hints}
      />
    </Folded>
  );
}
