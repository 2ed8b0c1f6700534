import type { ReactNode } from "react";
import { gamePath, withQuery } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { GameView } from "@/lib/play/view";
import { keyOf, PICTURE, sceneOf } from "./scene";
import { summaryOf } from "./summary";

/** The tags from which chat apps unfurl a link, for a signed-out view. React lifts them into the head. */
export function Preview({ game, origin }: { game: GameView; origin: string }): ReactNode {
  const { t } = words();
  const { title, description } = summaryOf(words(), game);
  const page = origin + gamePath(game.id);
  // Chat apps keep a picture by its address, so a new picture needs a new one.
  const picture = withQuery(`${page}/preview.png`, {
    v: `${keyOf(sceneOf(words(), game))}.${words().language}`,
  });
  return (
    <>
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={t("shell.product")} />
      <meta property="og:url" content={page} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={picture} />
      <meta property="og:image:type" content={PICTURE.type} />
      <meta property="og:image:width" content={String(PICTURE.width)} />
      <meta property="og:image:height" content={String(PICTURE.height)} />
      <meta property="og:image:alt" content={t("preview.alt", { text: title })} />
      <meta name="twitter:card" content="summary_large_image" />
    </>
  );
}
