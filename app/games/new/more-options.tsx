import type { ReactNode } from "react";
import { OneOf } from "@/app/_ui/choices";
import { Checkbox, Field, Folded } from "@/app/_ui/form";
import { DeadlineChoice } from "@/app/_ui/rules-choice";
import { words } from "@/app/_web/visit";
import type { GameChoices } from "@/lib/core/game/game";
import { MAX_SEATS } from "@/lib/core/rules/state";
import { numberOptions } from "./numbers";

/** They are unfolded where one of them is not as usual, so that nothing is chosen unseen. */
export function MoreOptions({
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
        options={[{ value: "open", label: t("newGame.open") }, ...numberOptions(1, MAX_SEATS)]}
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
      <DeadlineChoice chosen={usual.deadlineDays} />
      <Checkbox
        name="hints"
        label={t("newGame.hints")}
        hint={t("newGame.hintsHint")}
        defaultChecked={usual.hints}
      />
    </Folded>
  );
}
