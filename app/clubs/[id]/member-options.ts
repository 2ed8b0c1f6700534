import type { Tickable } from "@/app/_ui/choices";
import { words } from "@/app/_web/visit";
import type { MemberView } from "@/lib/clubs/view";

/** Members as faces to tick. */
export function memberOptions(
  members: readonly MemberView[],
  isTicked: (member: MemberView) => boolean,
): Tickable[] {
  return members.map((member) => ({
    name: "member",
    value: member.handle,
    label: words().plainNameOf(member.player),
    face: member.player,
    isTicked: isTicked(member),
  }));
}
