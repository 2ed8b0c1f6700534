import type { Context } from "@/lib/base/context";

export function isHealthy(context: Context): Promise<boolean> {
  return context.store.ping().then(
    () => true,
    () => false,
  );
}
