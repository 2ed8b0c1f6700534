import type { ReactNode } from "react";
import { followAttributes, type Followed } from "@/app/_live/follow";
import { ButtonForm } from "@/app/_ui/button-form";
import { InView } from "@/app/_ui/in-view";
import { lonePlayer } from "@/lib/core/game/players";
import { signOutAction } from "../_account/actions";
import { Fragment } from "../_live/fragment";
import { LiveUpdates } from "../_live/live-updates";
import { Avatar } from "../_ui/avatar";
import { Die } from "../_ui/die";
import { Icon } from "../_ui/icon";
import { awaitingViewer } from "../_web/awaiting";
import { playerPath, withQuery } from "../_web/paths";
import { visit, words } from "../_web/visit";
import { LanguageMenu } from "./language-menu";
import { hasNotice, Notice } from "./notice";
import { TurnsBadge } from "./turns-badge";
import { Unanswered } from "./unanswered";

interface Props {
  readonly title: string;
  readonly width?: "narrow" | "wide";
  /** Where to come back to after signing in. */
  readonly path?: string;
  /** Read out by screen readers whenever it changes. */
  readonly announcement?: string;
  /** The page shows the notice itself, nearer to where the action is. */
  readonly placesNotice?: boolean;
  /** The page itself shows something that depends on the games that wait for the visitor. */
  readonly followsTurns?: boolean;
  /** The page is rendered again when this changes. */
  readonly follows?: Followed;
  /** A fragment of the page asks about it, so that the frame need not. */
  readonly asksItself?: boolean;
  readonly children: ReactNode;
}

/** The frame of every page. It is not in the layout, which Next keeps as it is when an action redirects. */
export async function Shell({
  title,
  width,
  path,
  announcement,
  placesNotice,
  followsTurns,
  follows,
  asksItself,
  children,
}: Props): Promise<ReactNode> {
  const { t } = words();
  const { viewer } = await visit();
  const turns = (await awaitingViewer()).length;
  return (
    <>
      <title>{`${turns > 0 ? `(${turns}) ` : ""}${t("shell.title", { title })}`}</title>
      <header className="shell-header">
        <a href="#main">{t("shell.skip")}</a>
        <div>
          <a href="/" className="shell-home">
            <Die face={5} />
            <span>{t("shell.product")}</span>
          </a>
          {viewer && (
            <Fragment>
              <TurnsBadge turns={turns} />
            </Fragment>
          )}
          <nav aria-label={t("shell.main")}>
            <a href="/leaderboard">
              <Icon name="cup" />
              <span>{t("leaderboard.title")}</span>
            </a>
            {viewer ? (
              <>
                {viewer.isGuest ? (
                  <a href={withQuery("/sign-up", { next: path })}>
                    <Avatar player={lonePlayer(viewer)} />
                    <span>{t("shell.signUp")}</span>
                  </a>
                ) : (
                  <a href={playerPath(viewer.name)}>
                    <Avatar player={lonePlayer(viewer)} />
                    <span>{t("shell.profile")}</span>
                  </a>
                )}
                <a href="/settings">
                  <Icon name="sliders" />
                  <span>{t("settings.title")}</span>
                </a>
              </>
            ) : (
              <a href={withQuery("/sign-in", { next: path })} className="shell-sign-in">
                {t("signIn.title")}
              </a>
            )}
          </nav>
        </div>
      </header>
      <main id="main" className="shell-main" data-width={width}>
        {!placesNotice && hasNotice() && (
          <InView>
            <Notice />
          </InView>
        )}
        {children}
        <p className="spoken" role="status">
          {announcement}
        </p>
      </main>
      <footer className="shell-footer">
        <a href="/rules">{t("shell.rules")}</a>
        <a href="/advisor">{t("advisor.title")}</a>
        {viewer?.isGuest && <a href={withQuery("/sign-in", { next: path })}>{t("signIn.title")}</a>}
        {viewer?.isGuest === false && (
          <ButtonForm action={signOutAction}>
            <button>{t("shell.signOut")}</button>
          </ButtonForm>
        )}
        <LanguageMenu />
      </footer>
      <Unanswered text={t("trouble.lost")} />
      {follows && !asksItself && (
        <Fragment>
          <div hidden {...followAttributes(follows)} />
        </Fragment>
      )}
      {/* A new session needs a new stream. */}
      {(viewer ?? follows) && (
        <LiveUpdates key={viewer?.signedInAt} followsTurns={followsTurns} gameId={follows?.gameId} />
      )}
    </>
  );
}
