import { followerResponse } from "@/app/_live/follow";
import { visit } from "@/app/_web/visit";
import { viewBackups } from "@/lib/owner/backups";

export async function GET(request: Request): Promise<Response> {
  const { context, viewer } = await visit();
  return followerResponse(request, await viewBackups(context, { viewer }));
}
