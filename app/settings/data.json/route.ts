import { requireViewer } from "@/app/_web/auth";
import { download } from "@/app/_web/download";
import { exportAccount } from "@/lib/workflows/export-account";
import { scope } from "@/server/scope";

export async function GET(): Promise<Response> {
  const viewer = await requireViewer("/settings");
  return download("mini-dice-data.json", "application/json", exportAccount(scope().context, viewer));
}
