import type { ReactNode } from "react";
import { ButtonForm } from "@/app/_ui/button-form";
import { Figures } from "@/app/_ui/figures";
import { Field, Form } from "@/app/_ui/form";
import { Icon } from "@/app/_ui/icon";
import { LinkList } from "@/app/_ui/link-list";
import { signedInVisit, words } from "@/app/_web/visit";
import { viewAccount } from "@/lib/accounts/account";
import type { Finding } from "@/lib/base/finding";
import { isRefusal } from "@/lib/base/refusals";
import { offersMail } from "@/lib/base/settings";
import { type Health, viewHealth } from "@/lib/owner/health";
import { retryJobsAction, testMailAction } from "./actions";
import { asVisitor, NoSuchPage, Output, OwnerFrame } from "./frame";
import { Needs } from "./needs";
import styles from "./owner.module.css";

/** The gravest first. */
const MARKS: Readonly<Record<Finding["state"], string>> = { wrong: "!", limited: "–", fine: "✓" };
const STATES = Object.keys(MARKS);

export default async function HealthPage(): Promise<ReactNode> {
  const health = await viewHealth(...(await asVisitor()));
  if (isRefusal(health)) return <NoSuchPage />;
  const { t, ago } = words();
  const { context, viewer } = await signedInVisit("/owner");
  const { census, failingJobs, lastBackupAt } = health;

  return (
    <OwnerFrame page="health">
      <Needs viewer={viewer} />
      {failingJobs.length > 0 && (
        <ButtonForm action={retryJobsAction} className="paper stack">
          <h2>{t("owner.failingJobs")}</h2>
          <p>{t("owner.failingJobsText")}</p>
          {failingJobs.map((line) => (
            <Output key={line}>{line}</Output>
          ))}
          <button className="primary">{t("owner.retry")}</button>
        </ButtonForm>
      )}
      <section className="paper stack">
        <h2>{t("owner.whoPlays")}</h2>
        <Figures
          figures={{
            [t("owner.census.players")]: census.players,
            [t("owner.census.runningGames")]: census.runningGames,
            [t("owner.census.accounts")]: census.accounts,
            [t("owner.census.guests")]: census.guests,
          }}
        />
      </section>
      <div className="paper">
        <LinkList
          lines={[
            {
              href: "/owner/backups",
              picture: <Icon name="lock" />,
              title:
                lastBackupAt === undefined
                  ? t("owner.noBackup")
                  : t("owner.lastBackup", { ago: ago(lastBackupAt, context.now()) }),
            },
          ]}
        />
      </div>
      <Checks checks={health.checks} />
      {offersMail(context.settings) && (
        <section className="paper stack">
          <h2>{t("owner.check.mail")}</h2>
          <Form action={testMailAction}>
            <Field
              name="to"
              label={t("owner.mailTo")}
              type="email"
              autoComplete="email"
              defaultValue={(await viewAccount(context, viewer)).email ?? ""}
            />
            <button className="button">{t("owner.testMail")}</button>
          </Form>
        </section>
      )}
    </OwnerFrame>
  );
}

function Checks({ checks }: Pick<Health, "checks">): ReactNode {
  const { t } = words();
  const lines = checks
    .flatMap(({ name, findings }) => findings.map((finding) => ({ name, ...finding })))
    .sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state));
  return (
    <section className="paper stack">
      <h2>{t("owner.wrong", { count: lines.filter(({ state }) => state === "wrong").length })}</h2>
      <ul className={styles.lines}>
        {lines.map(({ name, state, text }) => (
          <li key={name + text}>
            <span
              className={styles.mark}
              data-state={state}
              role="img"
              aria-label={t(`owner.state.${state}`)}
            >
              {MARKS[state]}
            </span>
            <div>
              <h3>{t(`owner.check.${name}`)}</h3>
              <Output>{text}</Output>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
