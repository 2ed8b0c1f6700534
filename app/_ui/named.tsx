import type { ReactNode } from "react";
import type { Player } from "@/lib/core/game/players";
import { Name } from "./name";

/**
 * A sentence with these players' names in it. A browser's translator replaces text nodes behind React's back,
 * so a new sentence gets a new element.
 */
export function Named({
  text,
  players,
}: {
  text: string;
  players: readonly Pick<Player, "name">[];
}): ReactNode {
  return <span key={text}>{marked(text, players)}</span>;
}

function marked(text: string, players: readonly Pick<Player, "name">[]): ReactNode {
  const found = players
    .flatMap(({ name }) => (name ? { name, at: text.indexOf(name) } : []))
    .filter(
      ({ name, at }) => at >= 0 && !/\p{Cased}/u.test((text[at - 1] ?? "") + (text[at + name.length] ?? "")),
    );
  const [first] = found.sort((a, b) => a.at - b.at || b.name.length - a.name.length);
  if (!first) return text;
  return (
    <>
      {text.slice(0, first.at)}
      <Name>{first.name}</Name>
      {marked(text.slice(first.at + first.name.length), players)}
    </>
  );
}
