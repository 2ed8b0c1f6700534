import { redirect } from "next/navigation";
import { providerAddress, providerFailurePath } from "@/app/_web/provider";
import { visit } from "@/app/_web/visit";
import { localPath } from "@/lib/base/local-path";
import { isRefusal } from "@/lib/base/refusals";

/** A link leads here and not a form, whose redirect to another site our own `form-action` policy would stop. */
export async function GET(request: Request): Promise<never> {
  const next = localPath(new URL(request.url).searchParams.get("next"));
  const { viewer } = await visit();
  const address = await providerAddress(viewer, next);
  redirect(isRefusal(address) ? providerFailurePath(viewer, next, address) : address);
}
