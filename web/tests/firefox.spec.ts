import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { button, expect, test } from "./fixtures";
import { EVERY_PAGE } from "./pages";

test("Firefox: each page works, keeps its work over a reload, and is in the backup", async ({
  page,
  launchOptions,
}) => {
  await page.goto("./");
  await expect(page.getByText("Pull up a chair.")).toBeVisible();
  for (const { path, begin, step, shows } of EVERY_PAGE) {
    await test.step(path, async () => {
      await page.locator(`nav a[href="#/${path}"]`).click();
      await begin(page);
      await step(page, 1);
      await page.reload();
      await shows(page, 1);
    });
  }
  await page.getByRole("link", { name: "Backup", exact: true }).click();
  await button(page, "Download a backup").click();
  // Firefox sends no event for this download.
  const { downloadsPath = "" } = launchOptions;
  await expect(() => {
    const [name = ""] = readdirSync(downloadsPath);
    const { games, drafts, decks } = JSON.parse(readFileSync(join(downloadsPath, name), "utf8"));
    expect([games.length, drafts.length, decks.length]).toEqual([5, 1, 1]);
  }).toPass({ timeout: 45_000 });
});
