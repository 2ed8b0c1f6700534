import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Shell } from "@/app/_frame/shell";
import { ButtonForm } from "@/app/_ui/button-form";
import { Checkbox, Field, Folded, Form, Select } from "@/app/_ui/form";
import { strong } from "@/app/_ui/tags";
import { type PageProps, clubPath } from "@/app/_web/paths";
import { signedInVisit, words } from "@/app/_web/visit";
import { ClubFields } from "@/app/clubs/club-form";
import type { ChatService } from "@/lib/base/chat-address";
import { CHAT_TOPICS, viewChat } from "@/lib/clubs/chat";
import { clubHeading } from "@/lib/clubs/view";
import { removeChatAction, saveChatAction, testChatAction } from "./actions";

const SERVICES: readonly ChatService[] = ["slack", "discord", "teams"];

export default async function ClubChatPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { t, language } = words();
  const { id } = await params;
  const path = clubPath(id);
  const { context, viewer } = await signedInVisit(`${path}/chat`);
  if (!(await clubHeading(context, viewer, id))?.isOwner) redirect(path);
  const chat = await viewChat(context, viewer, id);
  const isOn = chat?.isGone === false;
  return (
    <Shell title={t("chat.title")} tab="clubs" back={`${path}/manage`} width="narrow">
      {chat && (
        <section className="paper stack">
          <p>{t(isOn ? "chat.on" : "chat.gone", { host: chat.host })}</p>
          <div className="row">
            {isOn && (
              <ButtonForm action={testChatAction}>
                <ClubFields clubId={id} />
                <button className="button">{t("chat.sendTest")}</button>
              </ButtonForm>
            )}
            <ButtonForm action={removeChatAction}>
              <ClubFields clubId={id} />
              <button className="button">{t("chat.remove")}</button>
            </ButtonForm>
          </div>
        </section>
      )}
      <section className="paper">
        <Form action={saveChatAction}>
          <ClubFields clubId={id} />
          {!chat && <p>{t("chat.lead")}</p>}
          <Field
            name="webhook"
            label={t("chat.address")}
            hint={isOn ? t("chat.keepAddress") : undefined}
            inputMode="url"
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            required={!isOn}
          />
          <Folded summary={t("chat.where")} fields={[]}>
            {SERVICES.map((service) => (
              <p key={service}>{t.rich(`chat.${service}`, { strong })}</p>
            ))}
          </Folded>
          <fieldset>
            <legend>{t("chat.posts")}</legend>
            {CHAT_TOPICS.map((topic) => (
              <Checkbox
                key={topic}
                name="post"
                value={topic}
                label={t(`chat.topic.${topic}`)}
                defaultChecked={chat?.topics.includes(topic) ?? true}
              />
            ))}
            <small>{t("chat.private")}</small>
          </fieldset>
          <Select
            name="language"
            label={t("chat.language")}
            options={Array.from(context.languages.catalogues, ([tag, catalogue]) => [
              tag,
              catalogue.language.name,
            ])}
            defaultValue={chat?.language ?? language}
          />
          <button className="primary">{t("lobby.save")}</button>
        </Form>
      </section>
    </Shell>
  );
}
