import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { NameField } from "@/app/_entrance/name-field";
import { Shell } from "@/app/_frame/shell";
import { Form } from "@/app/_ui/form";
import { PaceChoice, RulesChoice } from "@/app/_ui/rules-choice";
import { type PageProps, withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { takesGuests } from "@/lib/accounts/admission";
import type { GameChoices } from "@/lib/core/game/game";
import { usualChoices } from "@/lib/play/create";
import { opponentNamed, recentOpponents } from "@/lib/play/opponents";
import { createGameAction } from "./actions";
import { MoreOptions } from "./more-options";
import { Who } from "./who";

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
  // Who plays is asked afresh, and with it the seats that bots took last time. A challenge from a profile is a game for two.
  const usual: GameChoices = { ...last, players: invite ? 2 : last.bots > 0 ? "open" : last.players };

  return (
    <Shell title={t("newGame.title")} tab="none" back="/" path={path}>
      <Form action={createGameAction}>
        <div className={viewer?.name ? "region" : "paper"}>
          <NameField viewer={viewer} />
        </div>
        <Who opponents={recent} challenged={challenged} usual={usual} />
        <RulesChoice chosen={usual.rules} isSheet />
        <PaceChoice chosen={usual.pace} isSheet />
        <MoreOptions
          usual={usual}
          invite={challenged ? undefined : invite}
          isChallenge={challenged !== undefined}
        />
        <a className="quiet small-print centred" href="/table">
          {t("newGame.oneTable")}
        </a>
        <button className="primary pinned">{t("newGame.submit")}</button>
      </Form>
    </Shell>
  );
}
