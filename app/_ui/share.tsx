"use client";

import { type ReactNode, useId, useState } from "react";
import { Icon } from "./icon";
import { useInBrowser } from "./use-in-browser";

export type ShareWords = Readonly<Record<"copy" | "copied" | "selected" | "share" | "title", string>>;

interface Props {
  readonly shared: { readonly url: string } | { readonly text: string };
  readonly label: string;
  readonly said: ShareWords;
  readonly autoFocus?: boolean;
  /** It is one line of a tray, with one button that is not the screen's main one. */
  readonly isBrief?: boolean;
  readonly children?: ReactNode;
}

/** Closing the sheet rejects, which is no failure. */
function openShareSheet({ shared, said }: Pick<Props, "shared" | "said">): void {
  navigator.share({ title: said.title, ...shared }).catch(() => undefined);
}

/** One button. It opens the device's own sheet where there is one, and else unfolds the field. */
export function ShareButton({ className, ...share }: Props & { className: string }): ReactNode {
  return (
    <details className="share">
      <summary
        className={className}
        onClick={(event) => {
          if (!("share" in navigator)) return;
          event.preventDefault();
          openShareSheet(share);
        }}
      >
        <Icon name="share" />
        {share.said.share}
      </summary>
      <div className="paper stack">
        <Share {...share} />
        {share.children}
      </div>
    </details>
  );
}

/** A link or a message to pass on. Without JavaScript it can be selected, and with it copied or shared. */
export function Share({ shared, label, said, autoFocus, isBrief, children }: Props): ReactNode {
  const isScripted = useInBrowser(() => true);
  const canShare = useInBrowser(() => "share" in navigator);
  const [status, setStatus] = useState("");
  const id = useId();
  const value = "url" in shared ? shared.url : shared.text;
  const select = (): void => document.querySelector<HTMLInputElement>(`[id="${id}"]`)?.select();
  const field = { id, value, autoFocus, readOnly: true, onFocus: select };

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setStatus(said.copied);
    } catch {
      // There is no clipboard over plain HTTP, as on a home network.
      select();
      setStatus(said.selected);
    }
  }

  const share = (): void => openShareSheet({ shared, said });

  if (isBrief)
    return (
      <>
        <label htmlFor={id} aria-live="polite">
          {status || label}
        </label>
        <input {...field} />
        {isScripted && (
          <button type="button" className="button" onClick={canShare ? share : () => void copy()}>
            {canShare ? said.share : said.copy}
          </button>
        )}
        {children}
      </>
    );
  return (
    <>
      <label htmlFor={id}>{label}</label>
      {"url" in shared ? (
        <input name="link" {...field} />
      ) : (
        <textarea rows={value.split("\n").length + 2} {...field} />
      )}
      {isScripted && (
        <div className="row">
          {canShare && (
            <button type="button" className="primary" onClick={share}>
              {said.share}
            </button>
          )}
          <button type="button" className={canShare ? "button" : "primary"} onClick={() => void copy()}>
            {said.copy}
          </button>
          <span role="status">{status}</span>
        </div>
      )}
    </>
  );
}
