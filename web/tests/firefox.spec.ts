import { readFileSync } from "node:fs";
import { button, expect, test } from "./fixtures";
import { EVERY_PAGE } from "./pages";

test("Firefox: each page works, keeps its work over a reload, and is in the backup", async ({ page, save }) => {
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
  const { games, drafts, decks } = JSON.parse(readFileSync(await save(button(page, "Download a backup")), "utf8"));
  expect([games.length, drafts.length, decks.length]).toEqual([5, 1, 1]);
});
