"use client";

import { type ReactNode, useState } from "react";
import { useInBrowser } from "@/app/_ui/use-in-browser";

export function ShareButtons({ link }: { link: string }): ReactNode {
  const isScripted = useInBrowser(() => true);
  const canShare = useInBrowser(() => "share" in navigator);
  const [status, setStatus] = useState("");

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setStatus("Copied.");
    } catch {
      // There is no clipboard over plain HTTP, as on a home network.
      document.querySelector<HTMLInputElement>("#link")?.select();
      setStatus("The link is selected, ready for you to copy.");
    }
  }

  // Closing the share sheet rejects, which is no failure.
  const share = (): void =>
    void navigator.share({ title: "Play Mini Dice with me", url: link }).catch(() => undefined);

  return (
    isScripted && (
      <div className="row">
        <button type="button" className="primary" onClick={() => void copy()}>
          Copy link
        </button>
        {canShare && (
          <button type="button" className="button" onClick={share}>
            Share
          </button>
        )}
        <span role="status">{status}</span>
      </div>
    )
  );
}
