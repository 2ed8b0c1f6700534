"use client";

import { type ReactNode, useState } from "react";
import { Share, type ShareWords } from "./share";

/** One press copies a text. Where there is no clipboard, as without JavaScript or over plain HTTP, it unfolds the text. */
export function CopyButton({
  text,
  label,
  said,
}: {
  text: string;
  label: string;
  said: ShareWords;
}): ReactNode {
  const [isCopied, setIsCopied] = useState(false);
  return (
    <details className="share">
      <summary
        className="button"
        onClick={(event) => {
          const details = event.currentTarget.closest("details");
          if (!("clipboard" in navigator) || !details || details.open) return;
          event.preventDefault();
          navigator.clipboard.writeText(text).then(
            () => setIsCopied(true),
            () => (details.open = true),
          );
        }}
      >
        {label} <small role="status">{isCopied && said.copied}</small>
      </summary>
      <div className="stack">
        <Share shared={{ text }} label={label} said={said} />
      </div>
    </details>
  );
}
