import type { ReactNode } from "react";
import { Field, Form, TextArea } from "@/app/_ui/form";
import { words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { asOwner } from "@/lib/owner/operator";
import { serverTexts, TEXT_NAMES } from "@/lib/owner/server-texts";
import { saveTextsAction } from "../actions";
import { asVisitor, NoSuchPage, OwnerFrame } from "../frame";

export default async function ServerPage(): Promise<ReactNode> {
  const { t } = words();
  const [context, operator] = await asVisitor();
  const texts = await asOwner(context, operator, () => serverTexts(context));
  if (isRefusal(texts)) return <NoSuchPage />;

  return (
    <OwnerFrame page="server">
      <div className="paper">
        <Form action={saveTextsAction}>
          {TEXT_NAMES.map((name) => {
            const field = {
              name,
              label: t(`server.${name}`),
              hint: t(`owner.textHint.${name}`),
              defaultValue: texts[name],
            };
            return name === "name" ? (
              <Field key={name} {...field} autoComplete="off" />
            ) : (
              <TextArea key={name} {...field} rows={name === "notice" ? 3 : 6} />
            );
          })}
          <button className="primary">{t("lobby.save")}</button>
        </Form>
      </div>
    </OwnerFrame>
  );
}
