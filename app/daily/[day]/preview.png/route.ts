import { noPicture, pictureAnswer } from "@/app/_preview/answer";
import type { PageProps } from "@/app/_web/paths";
import { publicContext, words } from "@/app/_web/visit";
import { dayAt } from "@/lib/core/game/day";
import { dayPreview } from "../../day-preview";
import { dayNumber } from "../../forms";

export async function GET(request: Request, { params }: Pick<PageProps<"day">, "params">): Promise<Response> {
  const { data: day } = dayNumber.safeParse((await params).day);
  return day === undefined || day > dayAt(publicContext().now())
    ? noPicture(words().t("refusal.no-such-game"))
    : pictureAnswer(request, (wording) => dayPreview(wording, day));
}
