import type { ReactNode } from "react";
import { PICTURE } from "@/lib/preview/scene";
import { withQuery } from "../_web/paths";
import { visit, words } from "../_web/visit";
import { hashOf, type LinkPreview, sceneOf } from "./link-preview";

interface Props {
  readonly preview: LinkPreview;
  /** The page, below which lies its `preview.png`. */
  readonly path: string;
  /** What both need in their address. */
  readonly query?: Readonly<Record<string, string | undefined>>;
}

/** The tags from which chat apps unfurl a link. React lifts them into the head. */
export async function PreviewTags({ preview, path, query = {} }: Props): Promise<ReactNode> {
  const { t, language } = words();
  const { origin } = await visit();
  const { title, description } = preview;
  // Chat apps keep a picture by its address, so a new picture needs a new one.
  const v = `${hashOf(sceneOf(words(), preview))}.${language}`;
  return (
    <>
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={t("shell.product")} />
      <meta property="og:url" content={origin + withQuery(path, query)} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={origin + withQuery(`${path}/preview.png`, { ...query, v })} />
      <meta property="og:image:type" content={PICTURE.type} />
      <meta property="og:image:width" content={String(PICTURE.width)} />
      <meta property="og:image:height" content={String(PICTURE.height)} />
      <meta property="og:image:alt" content={t("preview.alt", { text: title })} />
      <meta name="twitter:card" content="summary_large_image" />
    </>
  );
}
