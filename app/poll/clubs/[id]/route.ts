import { followerResponse } from "@/app/_live/follow";
import { type PageProps, clubCodeIn } from "@/app/_web/paths";
import { visit } from "@/app/_web/visit";
import { questionIn } from "@/app/clubs/forms";
import { viewDoor } from "@/lib/door/view";
import { viewClubHome } from "@/lib/workflows/home";

export async function GET(request: Request, { params }: Pick<PageProps<"id">, "params">): Promise<Response> {
  const [{ context, viewer }, { id }] = [await visit(), await params];
  const query = Object.fromEntries(new URL(request.url).searchParams);
  const view =
    (await viewClubHome(context, viewer, id, questionIn(query))) ??
    (await viewDoor(context, viewer, { clubId: id, code: clubCodeIn(query.join) }));
  return followerResponse(request, view);
}
