import { currentViewer } from "@/app/_web/auth";
import { pollAnswer } from "@/app/_live/answer";
import { myGamesStamp } from "@/lib/play/my-games";
import { scope } from "@/server/scope";

export async function GET(request: Request): Promise<Response> {
  const viewer = await currentViewer();
  return pollAnswer(request, viewer && (await myGamesStamp(scope().context, viewer)));
}
