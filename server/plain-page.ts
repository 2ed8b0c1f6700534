import type { Catalogue } from "@/lib/base/languages";
import type { Words } from "@/lib/words/words";

export interface Reply {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

/** The plain pages of one request. */
export type PlainPages = (status: number, trouble: keyof Catalogue["plain"]) => Reply;

/** A page that needs neither Next nor the database. Its words are ours, never a visitor's. */
export function plainPage(
  { t, language, direction }: Words,
  status: number,
  trouble: keyof Catalogue["plain"],
  nonce: string,
): Reply {
  const [title, text] = [t(`plain.${trouble}.title`), t(`plain.${trouble}.text`)];
  const body = `<!doctype html><html lang="${language}" dir="${direction}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${t("shell.title", { title })}</title>
<style nonce="${nonce}">body{margin:0;background:#14503a;color:#fbf6e9;font:1.1rem/1.5 system-ui,sans-serif}main{max-width:30rem;margin:12vh auto;padding:1rem}h1{font-family:Georgia,serif;line-height:1.2}a{display:inline-block;margin-inline-end:1.5rem;padding:.6rem 0;color:inherit;font-weight:600}</style>
<main><h1>${title}</h1><p>${text}</p><a href="">${t("trouble.reload")}</a><a href="/">${t("home.title")}</a></main></html>`;
  return {
    status,
    headers: { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" },
    body,
  };
}
