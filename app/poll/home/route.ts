import { pollAnswer } from "@/app/_live/answer";
import { visit } from "@/app/_web/visit";
import { myGamesStamp } from "@/lib/play/my-games";

export async function GET(request: Request): Promise<Response> {
  const { context, viewer } = await visit();
  return pollAnswer(request, viewer && (await myGamesStamp(context, viewer)));
}
