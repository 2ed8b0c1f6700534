import type { ReactNode } from "react";
import { type Account, viewAccount } from "@/lib/accounts/account";
import { pushKeys } from "@/lib/notify/subscribe";
import { offersMail } from "@/lib/base/settings";
import { scope } from "@/server/scope";
import { Checkbox, Field, Form, type Options, Select } from "../_ui/form";
import { Notice } from "../_frame/notice";
import { Shell } from "../_frame/shell";
import { requireViewer } from "../_web/auth";
import {
  changeEmailAction,
  changePasswordAction,
  deleteAccountAction,
  savePreferencesAction,
  signOutEverywhereAction,
  unsubscribeDeviceAction,
} from "./actions";
import { BlockButton } from "./block-button";
import { PushButton } from "./push-button";

export default async function SettingsPage(): Promise<ReactNode> {
  const viewer = await requireViewer("/settings");
  const { context, flash } = scope();
  const account = await viewAccount(context, viewer);
  const hasMail = offersMail(context.settings);

  return (
    <Shell title="Settings" width="narrow" placesNotice={flash.has("in")}>
      <h1>Settings</h1>
      <Section id="push" title="Push alerts">
        <p>
          For your turn, an invitation, a deadline that is close, a nudge and a result. You can mute a single
          game on its page.
        </p>
        {account.pushOnThisDevice ? (
          <Form action={unsubscribeDeviceAction}>
            <button className="button">Turn off for this device</button>
          </Form>
        ) : (
          <PushButton publicKey={pushKeys(context).publicKey} />
        )}
      </Section>
      <Section id="preferences" title="Preferences">
        <Form action={savePreferencesAction}>
          <div>
            <Checkbox
              name="alertByPush"
              label="Alert me by push"
              hint="On each device where it is turned on."
              defaultChecked={account.alertByPush}
            />
            {hasMail && (
              <Checkbox
                name="alertByMail"
                label="Alert me by mail"
                hint="Once your address is confirmed."
                defaultChecked={account.alertByMail}
              />
            )}
            <Checkbox
              name="isPrivate"
              label="Make my profile private"
              hint="This also takes you off the leaderboard."
              defaultChecked={account.isPrivate}
            />
          </div>
          <Select
            name="timeZone"
            label="Time zone"
            options={timeZones(account.timeZone)}
            defaultValue={account.timeZone}
          />
          <button className="button">Save preferences</button>
        </Form>
      </Section>
      {hasMail && (
        <Section id="mail" title="Mail address">
          <Form action={changeEmailAction}>
            <Field
              name="email"
              label="Address"
              hint={mailStatus(account)}
              type="email"
              autoComplete="email"
              defaultValue={account.email ?? ""}
            />
            <CurrentPassword />
            <button className="button">Save address</button>
          </Form>
        </Section>
      )}
      <Section id="password" title="Password">
        <Form action={changePasswordAction}>
          {/* Tells a password manager whose password this is. */}
          <input hidden readOnly autoComplete="username" value={account.name} />
          <CurrentPassword />
          <Field
            name="newPassword"
            label="New password"
            hint="At least 8 characters. Your other devices will be signed out."
            type="password"
            autoComplete="new-password"
            required
          />
          <button className="button">Change password</button>
        </Form>
        <Form action={signOutEverywhereAction}>
          <button className="button">Sign out everywhere</button>
        </Form>
      </Section>
      <Section id="blocked" title="Blocked players">
        <p>
          Someone you block, from their profile, cannot invite you or join your games, and you do not see
          their table talk.
        </p>
        {account.blocked.map((name) => (
          <div key={name} className="row">
            <BlockButton name={name} isBlocked from="/settings" /> {name}
          </div>
        ))}
      </Section>
      <Section id="data" title="Your data">
        <a className="button" href="/settings/data.json">
          Download my data
        </a>
      </Section>
      <Section id="delete" title="Delete account">
        <p>
          This cannot be undone. You resign from your running games and your messages are removed. Opponents
          keep their games, without your name.
        </p>
        <Form action={deleteAccountAction}>
          <CurrentPassword />
          <button className="button">Delete my account</button>
        </Form>
      </Section>
    </Shell>
  );
}

function Section({ id, title, children }: { id: string; title: string; children: ReactNode }): ReactNode {
  return (
    <section id={id} className="paper stack">
      <h2>{title}</h2>
      {scope().flash.get("in") === id && <Notice />}
      {children}
    </section>
  );
}

function CurrentPassword(): ReactNode {
  return (
    <Field
      name="password"
      label="Current password"
      type="password"
      autoComplete="current-password"
      required
    />
  );
}

function mailStatus({ email, emailConfirmed }: Account): string {
  if (!email) return "For alerts, and in case you forget your password.";
  return emailConfirmed
    ? "Confirmed. Empty the field to remove it."
    : "Not confirmed yet. Save it again for a new link.";
}

function timeZones(current: string): Options {
  return [...new Set(["UTC", current, ...Intl.supportedValuesOf("timeZone")])].map((zone) => [
    zone,
    zone.replaceAll("_", " "),
  ]);
}
