import type { ReactNode } from "react";

/** Plain elements as HTML. They can hold no client component and no server action. */
export async function renderHtml(elements: ReactNode): Promise<string> {
  // Next refuses a static import of this in a server component.
  const { renderToStaticMarkup } = await import("react-dom/server");
  return renderToStaticMarkup(elements);
}
