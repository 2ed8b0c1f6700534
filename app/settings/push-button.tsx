"use client";

import { type ReactNode, useState, useTransition } from "react";
import { tellUnanswered } from "@/app/_ui/use-sender";
import { canPush, subscribeBrowser } from "../_device/push";
import { useInBrowser } from "../_ui/use-in-browser";
import { subscribeAction } from "./actions";

type Said = Readonly<Record<"turnOn" | "needs" | "blocked" | "unreachable", string>>;

async function turnOn(publicKey: string, said: Said): Promise<string> {
  if ((await Notification.requestPermission()) !== "granted") return said.blocked;
  const form = await subscribeBrowser(publicKey).catch(() => undefined);
  if (!form) return said.unreachable;
  const answer = await subscribeAction(form).catch(tellUnanswered);
  return Object.values(answer?.errors ?? {}).join(" ");
}

export function PushButton({ publicKey, said }: { publicKey: string; said: Said }): ReactNode {
  const isAble = useInBrowser(canPush);
  const [problem, setProblem] = useState("");
  const [isPending, startTransition] = useTransition();
  if (!isAble) {
    return <p className="muted">{said.needs}</p>;
  }
  return (
    <>
      <button
        className="primary"
        disabled={isPending}
        onClick={() => startTransition(async () => setProblem(await turnOn(publicKey, said)))}
      >
        {said.turnOn}
      </button>
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}
