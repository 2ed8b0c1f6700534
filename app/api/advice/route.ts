import { readPosition, type TypedPosition } from "@/app/_position/read-position";
import { asId } from "@/app/_position/read-rules";
import { publicContext } from "@/app/_web/visit";
import { SWITCH_NAMES } from "@/lib/core/rules/rule-set";
import { HOUSE } from "@/lib/core/rules/rule-sets";
import { adviceOn } from "@/lib/game-views/coaching";
import { english } from "@/lib/words/words";

const HEADERS = { "Access-Control-Allow-Origin": "*" };

const PARAMETERS = ["rules", "dice", "rollsLeft", "filled", "opponent", ...SWITCH_NAMES];

function refusal(problems: readonly { field: string; cause: string }[]): Response {
  const error = problems.map(({ field, cause }) => `${field}: ${cause}`).join(" ");
  return Response.json({ error }, { status: 400, headers: HEADERS });
}

export async function GET(request: Request): Promise<Response> {
  const query = new URL(request.url).searchParams;
  const typed: TypedPosition = Object.fromEntries(
    PARAMETERS.filter((name) => query.has(name)).map((name) => [name, query.getAll(name).join(",")]),
  );
  // A misspelt switch would get the answer for other rules.
  const stray = asId(typed.rules) === HOUSE && [...query.keys()].find((name) => !PARAMETERS.includes(name));
  if (stray)
    return refusal([
      { field: stray.slice(0, 30), cause: `There is no such switch. Use ${english.eitherOf(SWITCH_NAMES)}.` },
    ]);
  const read = readPosition(english, typed);
  if ("problems" in read) return refusal(read.problems);
  const advice = await adviceOn(publicContext(), read.rules.id, read.position, read.rivals, read.own);
  return Response.json(advice, { headers: HEADERS });
}
