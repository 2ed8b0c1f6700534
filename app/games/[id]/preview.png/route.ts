import { noPicture, pictureAnswer } from "@/app/_preview/answer";
import type { PageProps } from "@/app/_web/paths";
import { publicContext, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { viewGame } from "@/lib/game-views/game-view";
import { gamePreview } from "../_preview/game-preview";

export async function GET(request: Request, { params }: Pick<PageProps<"id">, "params">): Promise<Response> {
  const game = await viewGame(publicContext(), undefined, (await params).id);
  return isRefusal(game) || game.status === "cancelled"
    ? noPicture(words().t("refusal.no-such-game"))
    : pictureAnswer(request, (wording) => gamePreview(wording, game));
}
