import type { ReactNode } from "react";

export function Figures({ figures }: { figures: Readonly<Record<string, string | number>> }): ReactNode {
  return (
    <dl className="figures">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
