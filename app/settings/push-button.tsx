"use client";

import { type ReactNode, useState, useTransition } from "react";
import { tellUnanswered } from "@/app/_ui/use-sender";
import { askForPush, canPush } from "../_device/push";
import { useInBrowser } from "../_ui/use-in-browser";
import { subscribeAction } from "./actions";

type Labels = Readonly<Record<"turnOn" | "needs" | "blocked" | "unreachable", string>>;

async function turnOn(labels: Labels): Promise<string> {
  const form = await askForPush();
  if (typeof form === "string") return labels[form];
  const answer = await subscribeAction(form).catch(tellUnanswered);
  return Object.values(answer?.errors ?? {}).join(" ");
}

export function PushButton({ labels }: { labels: Labels }): ReactNode {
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
        onClick={() => startTransition(async () => setProblem(await turnOn(labels)))}
      >
        {labels.turnOn}
      </button>
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}
