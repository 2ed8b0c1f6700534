import type { Catalogue } from "@/lib/base/languages";
import type { Exchange, Reply } from "./exchange";

/** A page that needs neither Next nor the database. Its words are ours, never a visitor's. */
export function errorPage(
  { scope, nonce }: Exchange,
  status: number,
  trouble: keyof Catalogue["plain"],
  headers?: Reply["headers"],
): Reply {
  const { t, language, direction } = scope.words;
  const [title, text] = [t(`plain.${trouble}.title`), t(`plain.${trouble}.text`)];
  const body = `<!doctype html><html lang="${language}" dir="${direction}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${t("shell.title", { title })}</title>
<style nonce="${nonce}">body{margin:0;background:#14503a;color:#fbf6e9;font:1.1rem/1.5 system-ui,sans-serif}main{max-width:30rem;margin:12vh auto;padding:1rem}h1{font-family:Georgia,serif;line-height:1.2}a{display:inline-block;margin-inline-end:1.5rem;padding:.6rem 0;color:inherit;font-weight:600}</style>
<main><h1>${title}</h1><p>${text}</p><a href="">${t("trouble.reload")}</a><a href="/">${t("home.title")}</a></main></html>`;
  return {
    status,
    headers: { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store", ...headers },
    body,
  };
}
