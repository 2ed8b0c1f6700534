import type { ReactNode } from "react";
import { InView } from "@/app/_ui/in-view";
import { Name } from "@/app/_ui/name";
import { Once } from "@/app/_ui/once";
import { type Account, viewAccount } from "@/lib/accounts/account";
import { isLinked } from "@/lib/accounts/identities";
import { backupState } from "@/lib/backups/state";
import { offersMail, providerOf } from "@/lib/base/settings";
import { lonePlayer } from "@/lib/core/game/players";
import { CurrentPassword } from "../_entrance/fields";
import { Notice } from "../_frame/notice";
import { Shell } from "../_frame/shell";
import { KeepGames } from "../_guest/keep";
import { DownloadLink } from "../_ui/download-link";
import { Checkbox, Field, Form } from "../_ui/form";
import { lastAction, signedInVisit, words } from "../_web/visit";
import {
  changeEmailAction,
  changePasswordAction,
  deleteAccountAction,
  renameGuestAction,
  signOutEverywhereAction,
  unsubscribeDeviceAction,
} from "./actions";
import { AtTheTable } from "./at-the-table";
import { BlockButton } from "./block-button";
import { PreferencesForm } from "./preferences-form";
import { ProviderLink } from "./provider-link";
import { PushButton } from "./push-button";
import { Shown } from "./shown";

export default async function SettingsPage(): Promise<ReactNode> {
  const { t, sorted } = words();
  const { context, viewer } = await signedInVisit("/settings");
  const { flash } = lastAction();
  const provider = !viewer.isGuest && providerOf(context.settings);
  const account = await viewAccount(context, viewer);
  const hasMail = !viewer.isGuest && offersMail(context.settings);
  const { kept } = await backupState(context);
  const email = account.pendingEmail ?? account.email;

  return (
    <Shell title={t("settings.title")} tab="me" back="/me" width="narrow" placesNotice={flash.has("in")}>
      {viewer.isGuest && (
        <>
          <KeepGames />
          <Section id="name" title={t("guest.name")}>
            <Form action={renameGuestAction}>
              <Shown values={{ name: viewer.name }}>
                <Field
                  name="name"
                  label={t("guest.nameLabel")}
                  defaultValue={viewer.name}
                  autoComplete="given-name"
                />
              </Shown>
              <button className="button">{t("guest.saveName")}</button>
            </Form>
          </Section>
        </>
      )}
      <Section id="table" title={t("face.title")}>
        <AtTheTable account={account} me={lonePlayer(viewer)} />
      </Section>
      <Section id="push" title={t("push.title")}>
        <p>{t("push.text")}</p>
        {account.pushOnThisDevice ? (
          <Form action={unsubscribeDeviceAction}>
            <button className="button">{t("push.turnOff")}</button>
          </Form>
        ) : (
          <PushButton
            labels={{
              turnOn: t("push.turnOn"),
              needs: t("push.needs"),
              blocked: t("push.blocked"),
              unreachable: t("push.unreachable"),
            }}
          />
        )}
      </Section>
      <Section id="preferences" title={t("settings.preferences")}>
        <PreferencesForm account={account} isGuest={viewer.isGuest} hasMail={hasMail} />
      </Section>
      {hasMail && (
        <Section id="mail" title={t("settings.mail")}>
          <Form action={changeEmailAction}>
            <Shown values={{ email }}>
              <Field
                name="email"
                label={t("settings.address")}
                hint={mailStatus(account)}
                type="email"
                autoComplete="email"
                defaultValue={email ?? ""}
              />
            </Shown>
            <CurrentPassword account={account} />
            <button className="button">{t("settings.saveAddress")}</button>
          </Form>
        </Section>
      )}
      {!viewer.isGuest && (
        <Section id="password" title={t("account.password")}>
          <Form action={changePasswordAction}>
            <Once />
            {/* Tells a password manager whose password this is. */}
            <input hidden readOnly autoComplete="username" value={account.name} />
            <CurrentPassword account={account} />
            <Field
              name="newPassword"
              label={t("account.newPassword")}
              hint={t("settings.newPasswordHint")}
              type="password"
              autoComplete="new-password"
              required
            />
            <button className="button">
              {account.hasPassword ? t("settings.changePassword") : t("reset.submit")}
            </button>
          </Form>
          <Form action={signOutEverywhereAction}>
            <Once />
            <button className="button">{t("settings.signOutEverywhere")}</button>
          </Form>
        </Section>
      )}
      {provider && (
        <Section id="provider" title={t("provider.signIn", { provider: provider.name })}>
          <ProviderLink
            provider={provider.name}
            isLinked={await isLinked(context, viewer)}
            account={account}
          />
        </Section>
      )}
      <Section id="blocked" title={t("settings.blocked")}>
        <p>{t("settings.blockedText")}</p>
        {sorted(account.blocked).map((name) => (
          <div key={name} className="row">
            <BlockButton name={name} isBlocked from="/settings" /> <Name>{name}</Name>
          </div>
        ))}
      </Section>
      <Section id="data" title={t("settings.data")}>
        <DownloadLink className="button" href="/settings/data.json">
          {t("settings.download")}
        </DownloadLink>
      </Section>
      <Section id="delete" title={viewer.isGuest ? t("guest.delete") : t("settings.delete")}>
        <p>{t("settings.deleteText")}</p>
        {kept > 0 && <p>{t("settings.inBackups", { days: kept })}</p>}
        <Form action={deleteAccountAction}>
          <Once />
          {viewer.isGuest && <Checkbox name="isSure" label={t("settings.deleteSure")} />}
          <CurrentPassword account={account} />
          <button className="button">
            {viewer.isGuest ? t("guest.delete") : t("settings.deleteSubmit")}
          </button>
        </Form>
      </Section>
    </Shell>
  );
}

function Section({ id, title, children }: { id: string; title: string; children: ReactNode }): ReactNode {
  return (
    <section id={id} className="paper stack">
      <h2>{title}</h2>
      {lastAction().flash.get("in") === id && (
        <InView>
          <Notice />
        </InView>
      )}
      {children}
    </section>
  );
}

function mailStatus({ email, emailConfirmed, pendingEmail }: Account): string {
  const { t } = words();
  if (!email) return t("settings.noAddress");
  if (pendingEmail) return t("settings.pending", { address: email });
  return emailConfirmed ? t("settings.confirmed") : t("settings.unconfirmed");
}
