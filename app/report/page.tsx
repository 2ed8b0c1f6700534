import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { isRefusal } from "@/lib/base/refusals";
import { type Reportable, reportables } from "@/lib/moderation/reports";
import { isolated } from "@/lib/words/isolate";
import { NotFound } from "../_frame/not-found";
import { Sheet } from "../_frame/sheet";
import { Checkbox, Form } from "../_ui/form";
import { clubPath, type PageProps, withQuery } from "../_web/paths";
import { signedInVisit, words } from "../_web/visit";
import { reportAction } from "./actions";
import { placeForm } from "./forms";
import { placePath } from "./paths";

export default async function ReportPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { t } = words();
  const place = placeForm.safeParse(await searchParams).data;
  if (!place) return <NotFound what="game" />;
  const { context, viewer } = await signedInVisit(withQuery("/report", place));
  const all = await reportables(context, viewer, place);
  if (isRefusal(all) && "club" in place) redirect(clubPath(place.club));
  if (isRefusal(all)) return <NotFound what={"game" in place ? "game" : "player"} />;
  const open = all.filter(({ isReported }) => !isReported);
  const choices = { now: context.now(), isOnlyOne: all.length === 1 };

  return (
    <Sheet title={t("report.title")}>
      <meta name="robots" content="noindex" />
      {open.length < all.length && (
        <p className="notice">{t("report.already", { count: all.length - open.length })}</p>
      )}
      {open.length > 0 ? (
        <Form action={reportAction}>
          <p>{t("report.lead")}</p>
          {Object.entries(place).map(([name, value]) => (
            <input key={name} type="hidden" name={name} value={value} />
          ))}
          <Choices legend={t("report.names")} things={open.filter(({ message }) => !message)} {...choices} />
          <Choices
            legend={t("report.messages")}
            things={open.filter(({ message }) => message)}
            {...choices}
          />
          <button className="primary">{t("report.send")}</button>
        </Form>
      ) : (
        all.length === 0 && <p>{t("report.nothing")}</p>
      )}
      <a className="quiet" href={placePath(place)}>
        {"game" in place ? t("report.toGame") : "club" in place ? t("report.toClub") : t("report.toProfile")}
      </a>
    </Sheet>
  );
}

interface ChoicesProps {
  readonly legend: string;
  readonly things: readonly Reportable[];
  readonly now: number;
  readonly isOnlyOne: boolean;
}

function Choices({ legend, things, now, isOnlyOne }: ChoicesProps): ReactNode {
  const { t, nameOf, ago, direction } = words();
  return (
    things.length > 0 && (
      <fieldset>
        <legend>{legend}</legend>
        <div className="stack" translate="no">
          {things.map(({ id, player, message }) => (
            <Checkbox
              key={id}
              name="about"
              value={id}
              label={message ? isolated(message.text, direction) : nameOf(player)}
              hint={message && t("report.byline", { name: nameOf(player), ago: ago(message.at, now) })}
              defaultChecked={isOnlyOne}
            />
          ))}
        </div>
      </fieldset>
    )
  );
}
