import type { ReactNode } from "react";
import { encode } from "uqr";
import { words } from "@/app/_web/visit";

export function QrCode({ text }: { text: string }): ReactNode {
  const { t } = words();
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("share.qr")} shapeRendering="crispEdges">
      <path d={path} />
    </svg>
  );
}
