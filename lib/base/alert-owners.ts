import type { NewJob } from "@/db/queries/jobs";
import type { Context } from "./context";
import { job, type OwnerPlace } from "./job";

/** The jobs that call each of the server's owners to one of their pages. */
export async function alertsForOwners({ store, now }: Context, placeId: OwnerPlace): Promise<NewJob[]> {
  const at = now();
  return (await store.owners.ids()).map((userId) =>
    job("alert", { event: "owner", userId, placeId, at }, at),
  );
}
