import { followerResponse } from "@/app/_live/follow";
import { visit } from "@/app/_web/visit";
import { dayNumber } from "@/app/daily/forms";
import { viewDay } from "@/lib/daily/view";

export async function GET(request: Request): Promise<Response> {
  const { context, viewer } = await visit();
  const day = dayNumber.safeParse(new URL(request.url).searchParams.get("day")).data;
  return followerResponse(request, await viewDay(context, viewer, day));
}
