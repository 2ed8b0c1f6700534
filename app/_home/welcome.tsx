import type { ReactNode } from "react";
import { DiceRow } from "../_ui/die";
import { Shell } from "../_frame/shell";
import styles from "./welcome.module.css";

export function Welcome(): ReactNode {
  return (
    <Shell title="Five dice with friends" width="wide">
      <div className={styles.hero}>
        <DiceRow dice={[2, 3, 4, 5, 6]} />
        <h1>Five dice with friends who are never free at the same time</h1>
        <p>Start a game, send the link, and take your turn whenever it suits you.</p>
        <div className="row">
          <a className="primary" href="/sign-up">
            Create an account
          </a>
          <a className="button" href="/rules">
            How to play
          </a>
        </div>
      </div>
      <div className={styles.points}>
        <section className="paper stack">
          <h2>One link does it all</h2>
          <p>
            It invites up to seven friends, holds the game for as long as it takes, and lets anyone watch.
          </p>
        </section>
        <section className="paper stack">
          <h2>Dice you can check</h2>
          <p>
            Every roll is sealed before the game begins. When it ends, anyone can confirm that none was
            changed.
          </p>
        </section>
        <section className="paper stack">
          <h2>Luck or skill?</h2>
          <p>
            An exact coach reviews every game and tells you whether the dice decided it or your choices did.
            Bots are ready when friends are not.
          </p>
        </section>
      </div>
    </Shell>
  );
}
