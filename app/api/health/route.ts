import { isHealthy } from "@/lib/workflows/health";
import { scope } from "@/server/scope";

export const dynamic = "force-dynamic";

export async function GET(): Promise<Response> {
  const ok = await isHealthy(scope().context);
  return Response.json({ ok }, { status: ok ? 200 : 503, headers: { "Cache-Control": "no-store" } });
}
