import type { ReactNode } from "react";
import { publicContext, words } from "@/app/_web/visit";
import { serverTexts } from "@/lib/owner/server-texts";
import { Sheet } from "./sheet";

/** A page of the owner's own words, which stay text. */
export async function LegalPage({ name }: { name: "imprint" | "privacy" }): Promise<ReactNode> {
  const { t } = words();
  const text = (await serverTexts(publicContext()))[name];
  return (
    <Sheet title={t(`server.${name}`)} back="/" path={`/${name}`}>
      {text ? (
        <p className="written" dir="auto">
          {text}
        </p>
      ) : (
        <p>{t("server.unwritten")}</p>
      )}
    </Sheet>
  );
}

/** The owner's notice, on the home page. */
export async function ServerNotice(): Promise<ReactNode> {
  const { notice } = await serverTexts(publicContext());
  return (
    notice && (
      <p className="notice written" dir="auto">
        {notice}
      </p>
    )
  );
}
