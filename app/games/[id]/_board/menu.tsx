import type { ReactNode } from "react";
import { privateLinkAction } from "@/app/_guest/actions";
import { ButtonForm } from "@/app/_ui/button-form";
import { Drawer } from "@/app/_ui/drawer";
import { Icon } from "@/app/_ui/icon";
import { LinkForm } from "@/app/_ui/link-form";
import { SoundToggle } from "../_effects/sound-toggle";
import { AlertsButton } from "./alerts-button";
import type { MenuLink } from "./menu-setting";
import styles from "./menu.module.css";
import { muteAction } from "./seat-actions";
import type { Setting } from "./setting";

export function LinkItem({ icon, text, href }: MenuLink): ReactNode {
  return (
    <a className="item" href={href}>
      <Icon name={icon} />
      {text}
    </a>
  );
}

/** All that is rarely needed, apart from what concerns one player. */
export function Menu({ setting, once }: { setting: Setting; once: string }): ReactNode {
  const { id, labels, menu } = setting;
  const { invite, tellMe, mute, privateLink, rules, language, end } = menu;
  return (
    <Drawer id="menu" label={labels.menu} close={labels.close}>
      <div className={styles.menu}>
        {invite && <LinkItem icon="share" text={invite} href="#invite" />}
        {tellMe && (
          <AlertsButton className="item" setting={setting}>
            <Icon name="bell" />
            {tellMe}
          </AlertsButton>
        )}
        {mute && (
          <ButtonForm action={muteAction}>
            <input type="hidden" name="game" value={id} />
            <input type="hidden" name="once" value={once} />
            <button className="item" name="muted" value={mute.isMuted ? "no" : "yes"}>
              <Icon name={mute.isMuted ? "bell" : "mute"} />
              {mute.text}
            </button>
          </ButtonForm>
        )}
        <SoundToggle {...menu.sound} />
        {privateLink && <LinkForm action={privateLinkAction} className="item" said={privateLink} />}
        {menu.links.map((link) => (
          <LinkItem key={link.href} {...link} />
        ))}
        <details>
          <summary className="item">
            <Icon name="lock" />
            {rules.title}
          </summary>
          {rules.lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
          {rules.seal && (
            <p>
              {rules.seal[0]}
              <code>{rules.seal[1]}</code>
              {rules.seal[2]}
            </p>
          )}
          {rules.links.map(({ text, href }) => (
            <a key={href} className="quiet" href={href}>
              {text}
            </a>
          ))}
        </details>
        <details>
          <summary className="item">{language.title}</summary>
          <p dangerouslySetInnerHTML={{ __html: language.html }} />
        </details>
        {end && (
          <form action={end.href}>
            <button className="item">
              <Icon name="flag" />
              {end.text}
            </button>
          </form>
        )}
      </div>
    </Drawer>
  );
}
