import type { PageProps } from "@/app/_web/paths";
import { followerResponse } from "@/app/_live/follow";
import { visit } from "@/app/_web/visit";
import { readClubTalk } from "@/lib/clubs/talk";

export async function GET(request: Request, { params }: Pick<PageProps<"id">, "params">): Promise<Response> {
  const { context, viewer } = await visit();
  return followerResponse(request, await readClubTalk(context, viewer, (await params).id));
}
