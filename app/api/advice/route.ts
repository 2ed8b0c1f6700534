import { readPosition } from "@/app/_position/read-position";
import { publicContext } from "@/app/_web/visit";
import { advise } from "@/lib/core/strategy/advice";
import { english } from "@/lib/words/words";

const HEADERS = { "Access-Control-Allow-Origin": "*" };

export function GET(request: Request): Response {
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
  return Response.json(
    advise(publicContext().coaches(read.rules.id), read.position, read.opponent && [{ card: read.opponent }]),
    {
      headers: HEADERS,
    },
  );
}
