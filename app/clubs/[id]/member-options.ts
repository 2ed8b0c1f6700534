import type { Tickable } from "@/app/_ui/choices";
import { words } from "@/app/_web/visit";
import type { MemberView } from "@/lib/clubs/view";

/** Members as faces to tick. */
export function memberOptions(members: readonly MemberView[], areTicked: boolean): Tickable[] {
  return members.map(({ player, handle }) => ({
    name: "member",
    value: handle,
    label: words().plainNameOf(player),
    face: player,
    isTicked: areTicked,
  }));
}
