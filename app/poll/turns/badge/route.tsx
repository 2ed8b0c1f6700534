import { TurnsBadge } from "@/app/_frame/turns-badge";
import { fragmentAnswer, nothingNew, seenBy } from "@/app/_live/answer";
import { awaitingViewer } from "@/app/_web/awaiting";

export async function GET(request: Request): Promise<Response> {
  const turns = (await awaitingViewer()).length;
  return seenBy(request) === String(turns)
    ? nothingNew()
    : fragmentAnswer(<TurnsBadge turns={turns} />, "turns");
}
