import type { ReactNode } from "react";
import { StaticHtml } from "@/app/_live/static-html";

/** The same 500 elements, with and without `StaticHtml`. */
export default async function TablePage({
  searchParams,
}: {
  searchParams: Promise<{ static?: string }>;
}): Promise<ReactNode> {
  const rows = Array.from({ length: 100 }, (_, row) => (
    <tr key={row}>
      {[1, 2, 3, 4].map((column) => (
        <td key={column}>{row * column}</td>
      ))}
    </tr>
  ));
  const table = (
    <table>
      <tbody>{rows}</tbody>
    </table>
  );
  return (await searchParams).static ? <StaticHtml>{table}</StaticHtml> : table;
}
