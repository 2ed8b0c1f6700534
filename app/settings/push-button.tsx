"use client";

import { type ReactNode, useState, useTransition } from "react";
import { tellUnanswered } from "@/app/_ui/use-sender";
import { canPush, subscribeBrowser } from "../_device/push";
import { useInBrowser } from "../_ui/use-in-browser";
import { subscribeAction } from "./actions";

type Labels = Readonly<Record<"turnOn" | "needs" | "blocked" | "unreachable", string>>;

async function turnOn(publicKey: string, labels: Labels): Promise<string> {
  if ((await Notification.requestPermission()) !== "granted") return labels.blocked;
  const form = await subscribeBrowser(publicKey).catch(() => undefined);
  if (!form) return labels.unreachable;
  const answer = await subscribeAction(form).catch(tellUnanswered);
  return Object.values(answer?.errors ?? {}).join(" ");
}

export function PushButton({ publicKey, labels }: { publicKey: string; labels: Labels }): ReactNode {
  const isAble = useInBrowser(canPush);
  const [problem, setProblem] = useState("");
  const [isPending, startTransition] = useTransition();
  if (!isAble) {
    return <p className="muted">{labels.needs}</p>;
  }
  return (
    <>
      <button
        className="primary"
        disabled={isPending}
        onClick={() => startTransition(async () => setProblem(await turnOn(publicKey, labels)))}
      >
        {labels.turnOn}
      </button>
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}
