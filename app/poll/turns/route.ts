import { pollAnswer } from "@/app/_live/answer";
import { awaitingViewer } from "@/app/_web/awaiting";

export async function GET(request: Request): Promise<Response> {
  return pollAnswer(request, (await awaitingViewer()).length);
}
