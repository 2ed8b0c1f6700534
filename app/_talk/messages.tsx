import type { ReactNode } from "react";
import { renderHtml } from "@/app/_live/render-html";
import { Avatar } from "@/app/_ui/avatar";
import { Name } from "@/app/_ui/name";
import { ownOrigin, visit, words } from "@/app/_web/visit";
import { newOnceToken } from "@/lib/base/double-tap";
import { type MessageView, REACTIONS } from "@/lib/talk/talk";
import type { ConversationProps } from "./conversation";
import { MESSAGE_LENGTH } from "./forms";
import { withOwnLinks } from "./own-links";

export function Messages({ talk, now }: { talk: readonly MessageView[]; now: number }): ReactNode {
  const { t, nameOf, ago } = words();
  return talk.map((said) => (
    <p key={said.id} id={`said-${said.id}`}>
      <Avatar player={said.player} />
      <small>
        {t.rich("talk.byline", {
          name: nameOf(said.player),
          ago: ago(said.at, now),
          bdi: (name) => <Name>{name}</Name>,
        })}
      </small>
      <bdi>
        {withOwnLinks(said.text, ownOrigin()).map(({ text, href }, index) =>
          href ? (
            <a key={index} href={href} dir="ltr" rel="noreferrer">
              {text}
            </a>
          ) : (
            text
          ),
        )}
      </bdi>
    </p>
  ));
}

/** What `Conversation` is given, around a log of messages. */
export async function conversationAround(
  log: ReactNode,
  place: ConversationProps["place"],
): Promise<ConversationProps> {
  const { t } = words();
  const { viewer } = await visit();
  return {
    place,
    once: newOnceToken(),
    log: await renderHtml(log),
    maxLength: MESSAGE_LENGTH,
    reactions: REACTIONS,
    said: {
      title: t("talk.title"),
      label: t("talk.label"),
      send: t("talk.send"),
      silenced: viewer?.silencedAt ? t("refusal.silenced") : undefined,
    },
  };
}
