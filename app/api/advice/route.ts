import { readPosition } from "@/app/_position/read-position";
import { publicContext } from "@/app/_web/visit";
import { adviceOn } from "@/lib/game-views/coaching";
import { english } from "@/lib/words/words";

const HEADERS = { "Access-Control-Allow-Origin": "*" };

export async function GET(request: Request): Promise<Response> {
  const query = new URL(request.url).searchParams;
  const [rules, dice, rollsLeft, filled] = ["rules", "dice", "rollsLeft", "filled"].map((name) =>
    query.getAll(name).join(","),
  );
  const opponent = query.has("opponent") ? query.getAll("opponent").join(",") : undefined;
  const read = readPosition(english, { rules, dice, rollsLeft, filled, opponent });
  if ("problems" in read) {
    return Response.json(
      { error: read.problems.map(({ field, cause }) => `${field}: ${cause}`).join(" ") },
      { status: 400, headers: HEADERS },
    );
  }
  const advice = await adviceOn(publicContext(), read.rules.id, read.position, read.rivals, read.own);
  return Response.json(advice, { headers: HEADERS });
}
