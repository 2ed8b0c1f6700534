import type { ReactNode } from "react";

/** Next renders this along with every page, in case it is needed, so it stays tiny and does nothing. */
export default function UnknownAddress(): ReactNode {
  return (
    <main className="paper stack trouble">
      <title>No such page · Mini Dice</title>
      <h1>No such page</h1>
      <a className="primary" href="/">
        Go to the home page
      </a>
    </main>
  );
}
