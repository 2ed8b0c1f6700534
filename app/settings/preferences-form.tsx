import type { ReactNode } from "react";
import type { Account } from "@/lib/accounts/account";
import { TIME_ZONES, todaysName } from "@/lib/base/time-zones";
import { Checkbox, Form, Select } from "../_ui/form";
import { words } from "../_web/visit";
import { savePreferencesAction } from "./actions";
import { Shown } from "./shown";

interface Props {
  readonly account: Account;
  readonly isGuest: boolean;
  readonly hasMail: boolean;
}

export function PreferencesForm({ account, isGuest, hasMail }: Props): ReactNode {
  const { t } = words();
  const timeZone = todaysName(account.timeZone);
  const boxes = (
    [
      { name: "alertByPush", key: "byPush", isOffered: true },
      { name: "alertByMail", key: "byMail", isOffered: hasMail },
      { name: "isPrivate", key: "private", isOffered: !isGuest },
    ] as const
  ).filter(({ isOffered }) => isOffered);
  return (
    <Form action={savePreferencesAction}>
      <Shown values={{ timeZone, ...Object.fromEntries(boxes.map(({ name }) => [name, account[name]])) }}>
        <div>
          {boxes.map(({ name, key }) => (
            <Checkbox
              key={name}
              name={name}
              label={t(`settings.${key}`)}
              hint={t(`settings.${key}Hint`)}
              defaultChecked={account[name]}
            />
          ))}
        </div>
        <Select
          name="timeZone"
          label={t("settings.timeZone")}
          options={[...new Set(["UTC", timeZone, ...TIME_ZONES])].map((zone) => [
            zone,
            zone.replaceAll("_", " "),
          ])}
          defaultValue={timeZone}
        />
      </Shown>
      <button className="button">{t("settings.save")}</button>
    </Form>
  );
}
