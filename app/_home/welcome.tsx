import type { ReactNode } from "react";
import { NameField } from "@/app/_entrance/name-field";
import { TimeZoneGuess } from "@/app/_entrance/time-zone-guess";
import { ServerNotice } from "@/app/_frame/server-text";
import { Shell } from "@/app/_frame/shell";
import { playNowAction, playWithFriendsAction } from "@/app/_guest/actions";
import { ButtonForm } from "@/app/_ui/button-form";
import { DiceRow } from "@/app/_ui/die";
import { Form } from "@/app/_ui/form";
import { Hero, Tile } from "@/app/_ui/hero";
import { Once } from "@/app/_ui/once";
import { publicContext, words } from "@/app/_web/visit";
import { takesGuests } from "@/lib/accounts/admission";

export async function Welcome(): Promise<ReactNode> {
  const hasGuests = await takesGuests(publicContext());
  const { t } = words();
  return (
    <Shell title={t("welcome.title")} heading={null} tab="none" width="narrow">
      <ServerNotice />
      <Hero
        picture={<DiceRow dice={[2, 3, 4, 5, 6]} />}
        heading={t("welcome.heading")}
        text={t("welcome.lead")}
      />
      {hasGuests ? (
        <Form action={playWithFriendsAction}>
          <NameField viewer={undefined} isBare />
          <button className="primary">{t("welcome.withFriends")}</button>
        </Form>
      ) : (
        <div className="stack">
          <a className="primary" href="/sign-up">
            {t("signUp.link")}
          </a>
        </div>
      )}
      <div className="tiles">
        {hasGuests && (
          <ButtonForm action={playNowAction}>
            <Once opensSession />
            <TimeZoneGuess />
            <button className="tile" data-hint={t("welcome.againstBot")}>
              <Tile icon="bot" label={t("welcome.playNow")} />
            </button>
          </ButtonForm>
        )}
        <a className="tile" href="/daily" data-hint={t("welcome.sameDice")}>
          <Tile icon="calendar" label={t("daily.title")} />
        </a>
        {hasGuests && (
          <a className="tile" href="/table?dice=real" data-hint={t("welcome.realDice")}>
            <Tile icon="pencil" label={t("table.link")} />
          </a>
        )}
      </div>
    </Shell>
  );
}
