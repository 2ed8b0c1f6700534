import type { ReactNode } from "react";
import type { Account } from "@/lib/accounts/account";
import { COLOURS, EMOJIS, type Player } from "@/lib/core/game/players";
import { Avatar } from "../_ui/avatar";
import { Checkbox, Form } from "../_ui/form";
import { words } from "../_web/visit";
import { saveTableAction } from "./actions";
import styles from "./at-the-table.module.css";
import { Shown } from "./shown";

export function AtTheTable({ account, me }: { account: Account; me: Player }): ReactNode {
  const { t } = words();
  return (
    <Form action={saveTableAction}>
      <Shown values={{ colour: me.colour, emoji: account.emoji, confirmsScores: account.confirmsScores }}>
        <fieldset className={styles.choices}>
          <legend>{t("face.colour")}</legend>
          {COLOURS.map((colour) => (
            <label key={colour}>
              <input
                type="radio"
                name="colour"
                value={colour}
                defaultChecked={colour === me.colour}
                aria-label={t(`face.colours.c${colour}`)}
              />
              <Avatar player={{ ...me, colour }} />
            </label>
          ))}
        </fieldset>
        <fieldset className={styles.choices}>
          <legend>{t("face.emoji")}</legend>
          {[null, ...EMOJIS].map((emoji) => (
            <label key={emoji}>
              <input
                type="radio"
                name="emoji"
                value={emoji ?? ""}
                defaultChecked={emoji === account.emoji}
                aria-label={emoji ?? t("face.byName")}
              />
              <Avatar player={{ ...me, emoji: emoji ?? "🎲" }} />
            </label>
          ))}
        </fieldset>
        <Checkbox
          name="confirmsScores"
          label={t("face.confirm")}
          hint={t("face.confirmHint")}
          defaultChecked={account.confirmsScores}
        />
      </Shown>
      <button className="button">{t("face.save")}</button>
    </Form>
  );
}
