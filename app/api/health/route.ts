import { publicContext } from "@/app/_web/visit";
import { isHealthy } from "@/lib/workflows/health";

export const dynamic = "force-dynamic";

export async function GET(): Promise<Response> {
  const ok = await isHealthy(publicContext());
  return Response.json({ ok }, { status: ok ? 200 : 503, headers: { "Cache-Control": "no-store" } });
}
