import { noPicture, pictureAnswer } from "@/app/_preview/answer";
import { clubCodeIn, type PageProps } from "@/app/_web/paths";
import { publicContext, words } from "@/app/_web/visit";
import { viewInvitation } from "@/lib/clubs/view";
import { clubPreview } from "../club-preview";

export async function GET(request: Request, { params }: Pick<PageProps<"id">, "params">): Promise<Response> {
  const code = clubCodeIn(new URL(request.url).searchParams.get("join"));
  const club = await viewInvitation(publicContext(), undefined, { clubId: (await params).id, code });
  return club
    ? pictureAnswer(request, (wording) => clubPreview(wording, club))
    : noPicture(words().t("club.missing"));
}
