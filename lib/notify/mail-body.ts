import escapeHtml from "escape-html";
import type { Words } from "@/lib/words/words";

export interface Paragraph {
  readonly heading?: string;
  readonly text: string;
  /** With a label it is a button, and without one small print. */
  readonly link?: { readonly url: string; readonly label?: string };
}

export function mailText(paragraphs: readonly Paragraph[]): string {
  const lines = paragraphs.map(({ heading, text, link }) =>
    [heading, text, link?.url].filter(Boolean).join("\n"),
  );
  return `${lines.join("\n\n")}\n`;
}

// Mail programs drop style sheets and variables, so these repeat the pages' colours.
const STYLES = {
  felt: "margin:0;padding:16px 12px;background:#17573f;font:17px/1.4 system-ui,Roboto,Arial,sans-serif",
  product: "max-width:520px;margin:0 auto 12px;color:#fbf6e9;font-size:20px;font-weight:900",
  paper: "max-width:488px;margin:auto;padding:4px 16px;border-radius:16px;background:#fffbf1;color:#26241e",
  button:
    "display:inline-block;padding:12px 24px;border-radius:14px;background:#ffc53d;color:#2a1e00;font-weight:800;text-decoration:none",
  small: "color:#625c4d;font-size:14px;overflow-wrap:anywhere",
};

function paragraphHtml({ heading, text, link }: Paragraph): string {
  const said = (heading ? `<strong>${escapeHtml(heading)}</strong><br>` : "") + escapeHtml(text);
  if (!link) return `<p>${said}</p>`;
  const url = escapeHtml(link.url);
  return link.label
    ? `<p>${said}</p><p><a href="${url}" style="${STYLES.button}">${escapeHtml(link.label)}</a></p>`
    : `<p style="${STYLES.small}">${said} <a href="${url}" style="color:inherit">${url}</a></p>`;
}

/** The same on felt and paper. It loads nothing, and all that a player typed is escaped. */
export function mailHtml({ t, language, direction }: Words, paragraphs: readonly Paragraph[]): string {
  return `<!doctype html><html lang="${language}"><meta name="viewport" content="width=device-width">
<body style="margin:0"><div dir="${direction}" style="${STYLES.felt}"><div style="${STYLES.product}">${t("shell.product")}</div>
<div style="${STYLES.paper}">${paragraphs.map(paragraphHtml).join("\n")}</div></div></body></html>`;
}
