import { pollAnswer } from "@/app/_live/answer";
import { gameVersion } from "@/lib/play/view";
import { scope } from "@/server/scope";

export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  return pollAnswer(request, await gameVersion(scope().context, (await params).id));
}
