import { followerResponse } from "@/app/_live/follow";
import type { PageProps } from "@/app/_web/paths";
import { visit } from "@/app/_web/visit";
import { viewClub } from "@/lib/clubs/view";

export async function GET(request: Request, { params }: Pick<PageProps<"id">, "params">): Promise<Response> {
  const { context, viewer } = await visit();
  const showsAll = new URL(request.url).searchParams.get("show") === "all";
  return followerResponse(request, await viewClub(context, viewer, (await params).id, showsAll));
}
