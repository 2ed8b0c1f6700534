import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";

/** Holds the page as it stands to WCAG 2.2 AA and to the width of a phone, in light and dark. SCREENSHOTS=1 keeps pictures of both. */
export async function audit(page: Page, name: string) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.evaluate(() => scrollTo(0, 0));
    // Our pages have no frames, which is all that axe's slower mode is for. Dark changes only colours.
    // The page still has axe's megabyte of source from the light run.
    const axe = new AxeBuilder({ page, axeSource: colorScheme === "dark" ? ";" : undefined })
      .setLegacyMode()
      .options({ resultTypes: ["violations"] });
    const { violations } = await (
      colorScheme === "light"
        ? axe.withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
        : axe.withRules(["color-contrast", "link-in-text-block"])
    ).analyze();
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        `${name}, ${colorScheme}`,
      )
      .toEqual([]);
    if (process.env.SCREENSHOTS)
      await page.screenshot({
        path: test.info().outputPath(`${name}-${colorScheme}.png`),
        fullPage: true,
        caret: "initial",
      });
  }
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), `${name} scrolls sideways`)
    .toBeLessThanOrEqual(360);
}
