import type { ReactNode } from "react";
import { DiceRow } from "@/app/_ui/die";
import { Icon } from "@/app/_ui/icon";
import type { Message } from "./said";
import styles from "./tray.module.css";

interface Props {
  readonly message: Exclude<Message, { kind: "reminder" }>;
  /** The box that it is about. */
  readonly box?: string;
  /** What a hint is called. */
  readonly label: string;
}

/** What the visitor's last action has to ask or say. */
export function Saying({ message, box, label }: Props): ReactNode {
  switch (message.kind) {
    case "notice":
      return (
        <p className="notice" role={message.isProblem ? "alert" : "status"}>
          {message.text}
        </p>
      );
    case "question":
      return (
        <div className={styles.line} role="group" aria-labelledby="question">
          <p id="question">{message.text}</p>
          <button className="button" name="confirm" value={box}>
            {message.yes}
          </button>
          <button className="button" name="dismiss" value="question" autoFocus>
            {message.no}
          </button>
        </div>
      );
    case "hint":
      return (
        <div className={`${styles.line} ${styles.hint}`} role="group" aria-label={label}>
          <div id="hint">
            {message.lines.map(([[before, dice, after], more]) => (
              <p key={more}>
                <strong key={before}>
                  {before}
                  {dice && <DiceRow dice={dice} />}
                  {after}
                </strong>{" "}
                <span>{more}</span>
              </p>
            ))}
          </div>
          <button name="dismiss" value="hint" aria-label={message.close} aria-describedby="hint" autoFocus>
            <Icon name="close" />
          </button>
        </div>
      );
  }
}
