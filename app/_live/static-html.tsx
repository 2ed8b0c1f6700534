import type { ReactNode } from "react";
import { renderHtml } from "./render-html";

/**
 * For a part of a page that has many elements and nothing for React to do in the browser. Next would encode each
 * element as data, decode it and render it, and the browser would hydrate it. Here it is rendered once, and travels as text.
 */
export async function StaticHtml({ children }: { children: ReactNode }): Promise<ReactNode> {
  return <div className="region" dangerouslySetInnerHTML={{ __html: await renderHtml(children) }} />;
}
