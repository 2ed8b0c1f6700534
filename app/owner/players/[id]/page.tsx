import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { Field, Folded, Form } from "@/app/_ui/form";
import { MadeLink } from "@/app/_ui/link-form";
import { LinkReach } from "@/app/_ui/link-reach";
import { Named } from "@/app/_ui/named";
import { shareWords } from "@/app/_ui/share-link";
import { type PageProps, withQuery } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { NOT_AN_OWNER } from "@/lib/owner/operator";
import { viewPlayer } from "@/lib/owner/players";
import { removePlayerAction, renameAction, resetLinkAction } from "../../actions";
import { asVisitor, NoSuchPage, OwnerFrame } from "../../frame";
import { OwnPassword } from "../../own-password";
import styles from "../../owner.module.css";
import { lineOf, SanctionButtons } from "../../subject";

export default async function PlayerPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { t, nameOf, listOf } = words();
  const subject = await viewPlayer(...(await asVisitor()), (await params).id);
  if (subject === NOT_AN_OWNER) return <NoSuchPage />;
  if (isRefusal(subject)) redirect(withQuery("/owner/players", { notice: subject.refused }));
  const { id, player, email, formerNames } = subject;
  const { href, title, detail } = lineOf(subject);
  const who = <input type="hidden" name="userId" value={id} />;
  const named = (text: string): ReactNode => <Named text={text} players={[player, ...formerNames]} />;
  const [name, isSuspended] = [nameOf(player), subject.suspendedAt !== null];

  return (
    <OwnerFrame page="players">
      <section id={`player-${id}`} className="paper stack">
        <div className={styles.who}>
          <Avatar player={player} />
          <div>
            <h2>{title}</h2>
            <small>{detail}</small>
          </div>
        </div>
        {formerNames.length > 0 && (
          <p>{named(t("owner.formerly", { names: listOf(formerNames.map((one) => one.name)) }))}</p>
        )}
        {player.role === "account" && <p>{email ? <code>{email}</code> : t("owner.noAddress")}</p>}
        <SanctionButtons subject={subject} path={href} />
        <p className="small-print">{t("owner.sanctionsText")}</p>
        <Form action={renameAction}>
          {who}
          <Folded summary={t("owner.chooseName")} fields={["name"]}>
            <Field name="name" label={t("owner.newName")} autoComplete="off" />
            <button className="button">{t("guest.saveName")}</button>
          </Folded>
        </Form>
      </section>
      {subject.isOwner ? (
        <p className="paper">{t("refusal.is-an-owner")}</p>
      ) : (
        <>
          <section className="paper stack">
            <h2>{t("owner.lockedOut")}</h2>
            {player.role === "guest" || isSuspended ? (
              <p>{t(isSuspended ? "owner.suspendedLockedOut" : "owner.guestLockedOut")}</p>
            ) : (
              <Form action={resetLinkAction}>
                <p>{named(t("owner.resetText", { name }))}</p>
                {who}
                <OwnPassword />
                <button className="button">{t("owner.resetLink")}</button>
                <MadeLink said={{ label: t("owner.resetLabel"), share: shareWords("link") }} />
                <LinkReach />
              </Form>
            )}
          </section>
          <section className="paper stack">
            <h2>{t("owner.remove")}</h2>
            <Form action={removePlayerAction}>
              <p>{named(t("owner.removeText", { name }))}</p>
              {who}
              <OwnPassword />
              <button className="button">{t("owner.removeSubmit")}</button>
            </Form>
          </section>
        </>
      )}
    </OwnerFrame>
  );
}
