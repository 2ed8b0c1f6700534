import type { ReactNode } from "react";

export interface LinkLine {
  readonly href: string;
  /** Faces, or an icon. */
  readonly picture?: ReactNode;
  readonly title: ReactNode;
  readonly detail?: ReactNode;
  /** At the line's far end, in place of an arrow. */
  readonly aside?: ReactNode;
  /** A button beside the link. */
  readonly beside?: ReactNode;
  readonly id?: string;
}

export function LinkList({ lines }: { lines: readonly LinkLine[] }): ReactNode {
  return (
    <ul className="links">
      {lines.map(({ href, picture, title, detail, aside, beside, id }) => (
        <li key={href} id={id}>
          <a href={href}>
            {picture}
            <span>
              <strong>{title}</strong> {detail && <small>{detail}</small>}
            </span>{" "}
            {aside}
          </a>
          {beside}
        </li>
      ))}
    </ul>
  );
}
