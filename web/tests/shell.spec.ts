import { expect, test } from "./fixtures";

test("the front page leads to every page, and each fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto("./");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Pull up a chair.");
  for (const title of await page.getByRole("navigation").getByRole("link").allTextContents()) {
    await page.getByRole("heading", { level: 3, name: title, exact: true }).click();
    await expect(page).toHaveTitle(`${title} · Parlour`);
    await expect(page.getByRole("heading", { level: 1 })).toContainText(title);
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), `the width of ${title}`).toBe(375);
    await page.goBack();
  }
});

test("an unknown address says so", async ({ page }) => {
  await page.goto("#/nowhere");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("No such page");
});
