"use client";

import { type ReactNode, useState } from "react";
import { useInBrowser } from "./use-in-browser";

export function ShareButtons({
  shared,
  said,
}: {
  shared: { url: string } | { text: string };
  said: Readonly<Record<"copy" | "copied" | "selected" | "share" | "title", string>>;
}): ReactNode {
  const isScripted = useInBrowser(() => true);
  const canShare = useInBrowser(() => "share" in navigator);
  const [status, setStatus] = useState("");

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText("url" in shared ? shared.url : shared.text);
      setStatus(said.copied);
    } catch {
      // There is no clipboard over plain HTTP, as on a home network.
      document.querySelector<HTMLInputElement>("#link")?.select();
      setStatus(said.selected);
    }
  }

  // Closing the share sheet rejects, which is no failure.
  const share = (): void => void navigator.share({ title: said.title, ...shared }).catch(() => undefined);

  return (
    isScripted && (
      <div className="row">
        <button type="button" className="primary" onClick={() => void copy()}>
          {said.copy}
        </button>
        {canShare && (
          <button type="button" className="button" onClick={share}>
            {said.share}
          </button>
        )}
        <span role="status">{status}</span>
      </div>
    )
  );
}
