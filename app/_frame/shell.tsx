import type { ReactNode } from "react";
import { followAttributes, type Followed } from "@/app/_live/follow";
import { InView } from "@/app/_ui/in-view";
import { serverTexts } from "@/lib/owner/server-texts";
import { Fragment } from "../_live/fragment";
import { LiveUpdates } from "../_live/live-updates";
import { Icon } from "../_ui/icon";
import { awaitingViewer } from "../_web/awaiting";
import { withQuery } from "../_web/paths";
import { visit, words } from "../_web/visit";
import { Footer } from "./footer";
import { hasNotice, Notice } from "./notice";
import { PageStyles } from "./page-styles";
import { type Tab, Tabs } from "./tabs";
import { TurnsBadge } from "./turns-badge";
import { Unanswered } from "./unanswered";

/** Where a page lies among the others. */
export interface Place {
  /** The tab that it is under. A page that is about one game, or is a stranger's first, has "none". */
  readonly tab?: Tab | "none";
  /** Where its arrow leads. */
  readonly back?: string;
}

interface Props extends Place {
  readonly title: string;
  /** In the bar, in place of the title. Null where the page has a first heading of its own. */
  readonly heading?: ReactNode;
  /** At the bar's far end. */
  readonly aside?: ReactNode;
  readonly width?: "narrow" | "wide";
  /** Where to come back to after signing in. */
  readonly path?: string;
  /** It is itself a way to sign in, so the bar offers none. */
  readonly isEntrance?: boolean;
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
  heading = title,
  aside,
  tab,
  back,
  width,
  path,
  isEntrance,
  announcement,
  placesNotice,
  followsTurns,
  follows,
  asksItself,
  children,
}: Props): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer } = await visit();
  const texts = await serverTexts(context);
  const product = texts.name || t("shell.product");
  const turns = (await awaitingViewer()).length;
  const badge = viewer && (
    <Fragment>
      <TurnsBadge turns={turns} />
    </Fragment>
  );

  return (
    <>
      <title>{`${turns > 0 ? `(${turns}) ` : ""}${t("shell.titleOn", { title, product })}`}</title>
      <PageStyles />
      {tab !== "none" && (
        <>
          <a className="shell-skip" href="#main">
            {t("shell.skip")}
          </a>
          <Tabs current={tab} product={product} badge={badge} />
        </>
      )}
      <main id="main" className="shell-main" data-width={width}>
        <header className="shell-bar">
          {back && (
            <a
              className="shell-back"
              href={back}
              aria-label={back === "/" ? t("home.title") : t("pager.back")}
            >
              <Icon name="back" />
            </a>
          )}
          {heading === null ? (
            !back && (
              <a className="shell-product" href="/">
                {product}
              </a>
            )
          ) : (
            <h1 tabIndex={-1}>{heading}</h1>
          )}
          {aside}
          {!viewer && !isEntrance && <a href={withQuery("/sign-in", { next: path })}>{t("signIn.title")}</a>}
          {/* The page's title follows it, also where no link leads home. */}
          {tab === "none" && <div hidden={back !== "/"}>{badge}</div>}
        </header>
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
      <Footer
        texts={texts}
        hasLinks={path !== "/me"}
        hasSignOut={viewer?.isGuest === false && tab !== "none"}
      />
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
