import { advise } from "@/lib/core/strategy/advice";
import { readPosition } from "@/app/_position/read-position";
import { scope } from "@/server/scope";

const HEADERS = { "Access-Control-Allow-Origin": "*" };

export function GET(request: Request): Response {
  const query = new URL(request.url).searchParams;
  const [rules, dice, rollsLeft, filled] = ["rules", "dice", "rollsLeft", "filled"].map((name) =>
    query.getAll(name).join(","),
  );
  const read = readPosition({ rules, dice, rollsLeft, filled });
  if ("problems" in read) {
    return Response.json(
      { error: read.problems.map(({ field, cause }) => `${field}: ${cause}`).join(" ") },
      { status: 400, headers: HEADERS },
    );
  }
  return Response.json(advise(scope().context.coaches(read.rules.id), read.position), { headers: HEADERS });
}
