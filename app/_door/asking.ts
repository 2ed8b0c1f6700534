import { redirect } from "next/navigation";
import type { Flash } from "@/app/_web/act";
import { viewerOrGuest } from "@/app/_web/auth";
import type { Fields } from "@/app/_web/fields";
import { clubPath, gamePath, withQuery } from "@/app/_web/paths";
import { visit } from "@/app/_web/visit";
import type { NewGuest } from "@/lib/accounts/guests";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { askAtDoor, type Asking, checkAsking, namesakeAt } from "@/lib/door/ask";
import type { Doorway } from "@/lib/door/places";

/** The page of a game or a club, as its link has it. */
export function doorwayPath(doorway: Doorway, query: Flash = {}): string {
  return "gameId" in doorway
    ? withQuery(gamePath(doorway.gameId), query)
    : withQuery(clubPath(doorway.clubId), { join: doorway.code, ...query });
}

/** Asks as the visitor. A stranger is made a guest for it, unless the request cannot be made. */
export async function askAsVisitor(
  context: Context,
  doorway: Doorway,
  asking: Asking,
  guest: NewGuest,
  address: string,
): Promise<Outcome<null>> {
  const checked = await checkAsking(context, (await visit()).viewer, doorway, asking);
  const link = "gameId" in doorway ? doorway : { club: doorway };
  const viewer = isRefusal(checked) ? checked : await viewerOrGuest(context, { ...guest, ...link }, address);
  return isRefusal(viewer) ? viewer : askAtDoor(context, viewer, doorway, asking, address);
}

/** Someone who types the name of a guest there is first led to the question whether that is them. */
export async function askAboutNamesake(
  context: Context,
  doorway: Doorway,
  name: string | undefined,
  fields: Fields,
): Promise<void> {
  const namesake =
    name && !fields.namesake && (await namesakeAt(context, (await visit()).viewer, doorway, name));
  if (namesake) redirect(doorwayPath(doorway, { namesake }));
}
