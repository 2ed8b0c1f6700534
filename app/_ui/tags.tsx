import type { ReactNode } from "react";

// What the tags in messages become.

type Tag = (text: ReactNode) => ReactNode;

export const strong: Tag = (text) => <strong>{text}</strong>;
export const code: Tag = (text) => <code>{text}</code>;
export const spoken: Tag = (text) => <span className="spoken">{text}</span>;

export function linkTo(href: string): Tag {
  return (text) => <a href={href}>{text}</a>;
}
