import { followerResponse } from "@/app/_live/follow";
import type { PageProps } from "@/app/_web/paths";
import { visit } from "@/app/_web/visit";
import { countIn } from "@/app/clubs/forms";
import { viewLeague } from "@/lib/clubs/league-view";

export async function GET(
  request: Request,
  { params }: Pick<PageProps<"id" | "number">, "params">,
): Promise<Response> {
  const [{ context, viewer }, { id, number }] = [await visit(), await params];
  const round = countIn(new URL(request.url).searchParams.get("round"));
  return followerResponse(
    request,
    viewer && (await viewLeague(context, viewer, id, countIn(number) ?? 0, round)),
  );
}
