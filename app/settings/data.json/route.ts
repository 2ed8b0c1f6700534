import { download } from "@/app/_web/download";
import { signedInVisit } from "@/app/_web/visit";
import { exportAccount } from "@/lib/workflows/export-account";

export async function GET(): Promise<Response> {
  const { context, viewer } = await signedInVisit("/settings");
  return download("mini-dice-data.json", "application/json; charset=utf-8", exportAccount(context, viewer));
}
