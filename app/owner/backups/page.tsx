import type { ReactNode } from "react";
import { following } from "@/app/_live/follow";
import { ReloadSoon } from "@/app/_live/reload-soon";
import { ButtonForm } from "@/app/_ui/button-form";
import { OneOf } from "@/app/_ui/choices";
import { Form } from "@/app/_ui/form";
import { code } from "@/app/_ui/tags";
import { words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { viewBackups } from "@/lib/owner/backups";
import { allowDownloadAction, backUpAction } from "../actions";
import { asVisitor, NoSuchPage, Output, OwnerFrame } from "../frame";
import { OwnPassword } from "../own-password";
import { ReadyFile } from "./ready";

export default async function BackupsPage(): Promise<ReactNode> {
  const { t, inTimeZone, size } = words();
  const backups = await viewBackups(...(await asVisitor()));
  if (isRefusal(backups)) return <NoSuchPage />;
  const { kept, files, failure, isUnderWay, nextAt } = backups;

  return (
    <OwnerFrame page="backups" follows={following(backups, "/poll/owner/backups")}>
      <ButtonForm action={backUpAction} className="paper stack">
        <h2>{t("owner.page.backups")}</h2>
        {failure !== undefined && (
          <div className="notice" role="alert">
            <strong>{t("owner.needs.backups")}</strong>
            <Output>{failure}</Output>
          </div>
        )}
        <p>{kept === 0 ? t.rich("owner.backupsOff", { code }) : t("owner.backupsText", { kept })}</p>
        {kept > 0 && !backups.isMadeHere && <p>{t("owner.backupsElsewhere")}</p>}
        {isUnderWay ? (
          <p className="notice" role="status">
            {t("owner.underWay")}
            <noscript>
              <ReloadSoon />
            </noscript>
          </p>
        ) : (
          kept > 0 && (
            <>
              {nextAt !== undefined && (
                <p className="small-print">{t("owner.nextBackup", { time: inTimeZone(nextAt, "moment") })}</p>
              )}
              <button className={files.length > 0 ? "button" : "primary"}>{t("owner.backUp")}</button>
              {files.length >= kept && <p className="small-print">{t("owner.replacesOldest")}</p>}
            </>
          )
        )}
      </ButtonForm>
      {files[0] && (
        <div key={files[0].name} className="paper">
          <Form action={allowDownloadAction}>
            <OneOf
              name="name"
              label={t("owner.whichBackup")}
              look="rows"
              chosen={files[0].name}
              options={files.map(({ name, at, bytes }) => ({
                value: name,
                label: inTimeZone(at, "moment"),
                mark: size(bytes),
              }))}
            />
            <OwnPassword />
            <button className="button">{t("owner.prepare")}</button>
            <ReadyFile label={t("owner.download")} />
            <p className="small-print">{t.rich("owner.downloadText", { code })}</p>
          </Form>
        </div>
      )}
    </OwnerFrame>
  );
}
