"use client";

import { type ReactNode, useState, useTransition } from "react";
import { useInBrowser } from "../_ui/use-in-browser";
import { subscribeAction } from "./actions";

async function subscribeBrowser(publicKey: string): Promise<FormData> {
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old subscription may be for another key, and would then refuse a new one.
  await (await pushManager.getSubscription())?.unsubscribe();
  const { endpoint, keys } = (
    await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
  ).toJSON();
  const form = new FormData();
  for (const [name, value] of Object.entries({ endpoint, ...keys })) form.set(name, value ?? "");
  return form;
}

type Said = Readonly<Record<"turnOn" | "needs" | "blocked" | "unreachable", string>>;

async function turnOn(publicKey: string, said: Said): Promise<string> {
  if ((await Notification.requestPermission()) !== "granted") return said.blocked;
  const form = await subscribeBrowser(publicKey).catch(() => undefined);
  if (!form) return said.unreachable;
  return Object.values((await subscribeAction(form)).errors ?? {}).join(" ");
}

export function PushButton({ publicKey, said }: { publicKey: string; said: Said }): ReactNode {
  const canPush = useInBrowser(() => "PushManager" in window && "serviceWorker" in navigator);
  const [problem, setProblem] = useState("");
  const [isPending, startTransition] = useTransition();
  if (!canPush) {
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
