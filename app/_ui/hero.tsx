import type { ReactNode } from "react";
import { PageIcon, type PageIconName } from "./page-icon";

/** The top of a page that has one thing to say: a picture, the first heading and a line. */
export function Hero({
  picture,
  heading,
  text,
}: {
  picture: ReactNode;
  heading: ReactNode;
  text?: ReactNode;
}): ReactNode {
  return (
    <div className="hero">
      {picture}
      <h1 tabIndex={-1}>{heading}</h1>
      {text && <p>{text}</p>}
    </div>
  );
}

/** The inside of a link or a button with the class "tile". */
export function Tile({ icon, label }: { icon: PageIconName; label: string }): ReactNode {
  return (
    <>
      <PageIcon name={icon} />
      {label}
    </>
  );
}
