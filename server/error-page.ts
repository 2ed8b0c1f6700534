import type { Catalogue } from "@/lib/base/languages";
import type { Exchange, Reply } from "./exchange";

const STYLE = `body{margin:0;min-height:100dvh;background:radial-gradient(130% 75% at 50% 62%,#1b6f51,#17573f 45%,#0f402e);color:#fbf6e9;font:1.05rem/1.4 system-ui,Roboto,sans-serif}
main{display:grid;gap:.75rem;max-width:28rem;margin:auto;padding:14vh 12px 0;text-align:center}h1,p{margin:0}h1{font-size:1.7rem;font-weight:900;line-height:1.15}
a{padding:.8rem;border:1px solid #4b8a70;border-radius:14px;color:inherit;font-weight:700;text-decoration:none}p+a{border:0;background:#ffc53d;box-shadow:0 4px #c48a0a;color:#2a1e00;margin:.5rem 0 4px}
@media(prefers-color-scheme:dark){body{background:#0d281e}}`;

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
<style nonce="${nonce}">${STYLE}</style>
<main><h1>${title}</h1><p>${text}</p><a href="">${t("trouble.reload")}</a><a href="/">${t("home.title")}</a></main></html>`;
  return {
    status,
    headers: { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store", ...headers },
    body,
  };
}
