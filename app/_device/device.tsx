"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { ZONE_COOKIE } from "@/lib/base/browser-cookies";
import { checkSubscription } from "./push";

/** True if that is news to the server, which has then rendered the page in another zone. */
function tellTimeZone(): boolean {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const told = new RegExp(`${ZONE_COOKIE}=([^;]*)`).exec(document.cookie)?.[1] ?? "UTC";
  if (told !== timeZone)
    document.cookie = `${ZONE_COOKIE}=${timeZone}; path=/; max-age=31536000; samesite=lax`;
  return told !== timeZone;
}

/** An iPhone keeps the start address that an app was added with, which for earlier releases is not /launch. */
async function reportLaunch(): Promise<void> {
  if (!("standalone" in navigator && navigator.standalone) || localStorage.getItem("launched")) return;
  await fetch("/launch", { redirect: "manual" });
  localStorage.setItem("launched", "yes");
}

/** Tells the server what only the browser knows. Its children are shown if push alerts turn out to have stopped. */
export function Device({ children }: { children: ReactNode }): ReactNode {
  const router = useRouter();
  const [hasStopped, setHasStopped] = useState(false);

  useEffect(() => {
    const check = async (): Promise<void> => {
      await reportLaunch();
      if ((await checkSubscription()) !== "stopped") return;
      setHasStopped(true);
      router.refresh();
    };
    // While offline, it is left to the next opening.
    const opened = (): void => void (document.hidden || check().catch(() => undefined));
    if (tellTimeZone()) router.refresh();
    opened();
    // An app is woken far more often than it is loaded.
    document.addEventListener("visibilitychange", opened);
    return () => document.removeEventListener("visibilitychange", opened);
  }, [router]);

  // Its link and its button both put it away.
  return hasStopped && <div onClick={() => setHasStopped(false)}>{children}</div>;
}
