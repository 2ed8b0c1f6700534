import { TurnsBadge } from "@/app/_frame/turns-badge";
import { fragmentResponse, nothingNew, seenStamp } from "@/app/_live/responses";
import { awaitingViewer } from "@/app/_web/awaiting";

export async function GET(request: Request): Promise<Response> {
  const turns = (await awaitingViewer()).length;
  return seenStamp(request) === String(turns)
    ? nothingNew()
    : fragmentResponse(<TurnsBadge turns={turns} />, "turns");
}
