"use client";

import { type ReactNode, useEffect } from "react";
import { feel } from "@/app/_ui/feel";
import styles from "./cheer.module.css";

/** A rare good thing gets its moment. The confetti is CSS, so it needs no JavaScript. */
export function Cheer({ text, children }: { text?: string; children?: ReactNode }): ReactNode {
  useEffect(() => feel("cheer"), []);
  return (
    <>
      {text && (
        <p className={styles.cheer}>
          {children}
          <span>{text}</span>
        </p>
      )}
      <span className={styles.confetti} aria-hidden>
        {Array.from({ length: 12 }, (_, index) => (
          <i key={index} data-colour={index % 7} />
        ))}
      </span>
    </>
  );
}
