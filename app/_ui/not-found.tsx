import type { ReactNode } from "react";
import { scope } from "@/server/scope";
import { Shell } from "./shell";

const ADVICE = {
  game: "There is no game at this address. Check that you have the whole link.",
  player: "Nobody here has that name. Check its spelling.",
};

export function NotFound({ what }: { what: keyof typeof ADVICE }): ReactNode {
  scope().status = 404;
  return <Message title={`No such ${what}`} text={ADVICE[what]} />;
}

/** A page with one thing to say and one way on. */
export function Message({
  title,
  text,
  href = "/",
  link = "Go to the home page",
}: {
  title: string;
  text: string;
  href?: string;
  link?: string;
}): ReactNode {
  return (
    <Shell title={title} width="narrow">
      <div className="paper stack">
        <h1>{title}</h1>
        <p>{text}</p>
        <a className="primary" href={href}>
          {link}
        </a>
      </div>
    </Shell>
  );
}
