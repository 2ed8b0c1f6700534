import { notFound, redirect } from "next/navigation";
import { download } from "@/app/_web/download";
import { withQuery } from "@/app/_web/paths";
import { visit } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { openBackup } from "@/lib/owner/backups";
import { NOT_AN_OWNER } from "@/lib/owner/operator";

export async function GET(request: Request): Promise<Response> {
  const { context, viewer } = await visit();
  const { name = "", token = "" } = Object.fromEntries(new URL(request.url).searchParams);
  const file = await openBackup(context, viewer, { name, token });
  if (file === NOT_AN_OWNER) notFound();
  if (isRefusal(file)) redirect(withQuery("/owner/backups", { notice: file.refused }));
  return download(file.name, "application/gzip", file.handle.createReadStream());
}
