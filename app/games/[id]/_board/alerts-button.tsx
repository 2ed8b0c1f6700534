import { type ReactNode, useState, useTransition } from "react";
import { askForPush, canPush } from "@/app/_device/push";
import { useInBrowser } from "@/app/_ui/use-in-browser";
import { tellUnanswered } from "@/app/_ui/use-sender";
import { alertsAction } from "./seat-actions";
import type { Setting } from "./setting";

interface Props {
  readonly setting: Setting;
  readonly className: string;
  readonly children: ReactNode;
}

/** Turns push alerts on in one tap. Where the browser has none, it leads to the settings, which have mail and say why. */
export function AlertsButton({ setting: { id, labels }, className, children }: Props): ReactNode {
  const [problem, setProblem] = useState("");
  const [isPending, startTransition] = useTransition();

  async function turnOn(): Promise<void> {
    const form = await askForPush();
    setProblem(typeof form === "string" ? labels[form] : "");
    if (typeof form === "string") return;
    form.set("game", id);
    await alertsAction(form).catch(tellUnanswered);
  }

  if (!useInBrowser(canPush))
    return (
      <a className={className} href="/settings#push">
        {children}
      </a>
    );
  return (
    <>
      <button
        type="button"
        className={className}
        disabled={isPending}
        onClick={() => startTransition(turnOn)}
      >
        {children}
      </button>
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}
