import type { ReactNode } from "react";
import { isRefusalCode, wordRefusal } from "@/lib/base/refusals";
import { scope } from "@/server/scope";

const CONFIRMATIONS: Readonly<Record<string, string>> = {
  "left-game": "You have left the game.",
  "starter-picked": "Saved who starts.",
  declined: "You declined the invitation.",
  nudged: "Nudge sent.",
  muted: "You will get no alerts about this game.",
  unmuted: "You will get alerts about this game again.",
  blocked: "Blocked. They cannot invite you or join your games.",
  unblocked: "Unblocked.",
  saved: "Saved.",
  "confirmation-sent": "We are sending a link to that address. Open it to confirm.",
  "mail-confirmed": "Your mail address is confirmed.",
  unsubscribed: "You will get no more alerts by mail.",
  "reset-requested": "If that account has a confirmed address, a link is on its way. It works for an hour.",
  "password-changed": "Your password is changed, and your other devices are signed out.",
  "signed-out-everywhere": "You are signed out on every device.",
  "account-deleted": "Your account is deleted. Thanks for playing.",
};

/** What the last action has to say. Only codes travel in the address, so nobody can put words on our pages. */
export function Notice(): ReactNode {
  const code = scope().flash.get("notice") ?? "";
  if (isRefusalCode(code)) return code !== "not-saved" && <Problem>{wordRefusal(code)}</Problem>;
  return (
    Object.hasOwn(CONFIRMATIONS, code) && (
      <p className="notice" role="status">
        {CONFIRMATIONS[code]}
      </p>
    )
  );
}

/** Lives in the layout, because the fault that lost a move is likely to take the page down as well. */
export function Unsaved(): ReactNode {
  return (
    scope().flash.get("notice") === "not-saved" && (
      <div className="banner">
        <Problem>{wordRefusal("not-saved")}</Problem>
      </div>
    )
  );
}

function Problem({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="notice" role="alert">
      {children}
    </p>
  );
}
