import { awaitingViewer } from "@/app/_web/awaiting";
import { pollAnswer } from "@/app/_live/answer";

export async function GET(request: Request): Promise<Response> {
  return pollAnswer(request, (await awaitingViewer()).length);
}
