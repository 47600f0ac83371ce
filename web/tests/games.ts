import type { Page } from "@playwright/test";
import { test as base, expect } from "./fixtures";

export { expect };

interface Fixtures {
  /**
   * Waits for the end of a game, and has `scores verify` check its downloaded record and table. Each of `scorers`
   * must be highlighted there, and entered only once in spite of a reload. Gives what it said of the record.
   */
  verifyResult: (scorers: string[]) => Promise<string>;
}

/** The `test` of the games, in which each page load draws the same deals, secrets and computer moves. */
export const test = base.extend<Fixtures>({
  page: async ({ page }, use) => {
    await page.addInitScript(() => {
      let state = 1;
      const nextByte = () => {
        state = (state * 48271) % 2147483647;
        return state % 256;
      };
      Object.assign(crypto, { getRandomValues: (bytes: Uint8Array) => bytes.map(nextByte) });
    });
    await use(page);
  },

  verifyResult: async ({ page, run, save }, use) => {
    await use(async (scorers) => {
      const result = resultOf(page);
      await expect(result).toBeVisible();
      await page.reload();
      await expect(result.locator("tr[aria-current]")).toContainText(scorers);
      await expect(result.locator("tbody tr")).toHaveCount(scorers.length);
      const record = await save(result.getByRole("button", { name: "Download the record" }));
      if (scorers.length > 0) {
        run("scores", ["verify", await save(result.getByRole("button", { name: "Download the table" }))]);
      }
      return run("scores", ["verify", record]).stdout;
    });
  },
});

export function resultOf(page: Page) {
  return page.getByRole("region", { name: "Result" });
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

export function region(page: Page, name: string | RegExp) {
  return page.getByRole("region", { name, exact: true });
}
