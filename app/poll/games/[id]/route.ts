import { legacyPollResponse } from "@/app/_live/responses";
import { publicContext } from "@/app/_web/visit";
import { gameVersion } from "@/lib/game-views/change-feed";

export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  return legacyPollResponse(request, await gameVersion(publicContext(), (await params).id));
}
