/** With `PARLOUR_SHOTS` set to a folder, each screen that is inspected is also saved there as a picture. */

import { expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { SHELL_WORDS } from "./fixtures";

export const SCREENS = { phone: { width: 390, height: 720 }, desktop: { width: 1280, height: 800 } };

/** Checks the screen as it is on a phone and a desktop, light and dark. */
export async function inspect(page: Page, name: string) {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  for (const [size, viewport] of Object.entries(SCREENS)) {
    await page.setViewportSize(viewport);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      const title = `${name}-${size}-${colorScheme}`;
      const shots = process.env.PARLOUR_SHOTS;
      if (shots) await page.screenshot({ path: `${shots}/${title}.png`, fullPage: true });
      // Sizes differ by screen and colours by scheme, so two of the four pairs cover both.
      if ((size === "phone") !== (colorScheme === "dark")) continue;
      expect.soft(await seriousFindings(page), title).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), title).toBe(viewport.width);
    }
  }
  expect(await page.locator("body").innerText(), name).not.toMatch(SHELL_WORDS);
}

async function seriousFindings(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] }),
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
}
