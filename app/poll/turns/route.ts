import { legacyPollResponse } from "@/app/_live/responses";
import { awaitingViewer } from "@/app/_web/awaiting";

export async function GET(request: Request): Promise<Response> {
  return legacyPollResponse(request, (await awaitingViewer()).length);
}
