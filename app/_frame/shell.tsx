import type { ReactNode } from "react";
import { currentViewer } from "../_web/auth";
import { awaitingViewer } from "../_web/awaiting";
import { playerPath, withQuery } from "../_web/paths";
import { signOutAction } from "../_account/actions";
import { Die } from "../_ui/die";
import { Notice } from "./notice";
import { Poll } from "../_live/pulse";
import styles from "./shell.module.css";

interface Props {
  readonly title: string;
  readonly width?: "narrow" | "wide";
  /** Where to come back to after signing in. */
  readonly path?: string;
  /** Read out by screen readers whenever it changes. */
  readonly announcement?: string;
  /** The page shows the notice itself, nearer to where the action is. */
  readonly placesNotice?: boolean;
  readonly children: ReactNode;
}

/** The frame of every page. It is not in the layout, which Next keeps as it is when an action redirects. */
export async function Shell({
  title,
  width,
  path,
  announcement,
  placesNotice,
  children,
}: Props): Promise<ReactNode> {
  const viewer = await currentViewer();
  const turns = (await awaitingViewer()).length;
  return (
    <>
      <title>{`${turns > 0 ? `(${turns}) ` : ""}${title} · Mini Dice`}</title>
      <header className={styles.header}>
        <a href="#main">Skip to content</a>
        <nav aria-label="Main">
          <a href="/">
            <Die face={5} />
            Mini Dice
          </a>
          {turns > 0 && <a href="/" className={styles.turns}>{`Your turn: ${turns}`}</a>}
          {viewer ? (
            <a href={playerPath(viewer.name)}>Profile</a>
          ) : (
            <a href={withQuery("/sign-in", { next: path })}>Sign in</a>
          )}
        </nav>
      </header>
      <main id="main" className={styles.main} data-width={width}>
        {!placesNotice && <Notice />}
        {children}
        <p className="spoken" role="status">
          {announcement}
        </p>
      </main>
      <footer className={styles.footer}>
        <a href="/rules">Rules</a>
        <a href="/advisor">Advisor</a>
        <a href="/leaderboard">Leaderboard</a>
        {viewer && <a href="/settings">Settings</a>}
        {viewer && (
          <form action={signOutAction}>
            <button>Sign out</button>
          </form>
        )}
      </footer>
      {viewer && <Poll url={`/poll/turns?seen=${turns}`} every={2000} />}
    </>
  );
}
