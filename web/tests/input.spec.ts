/** One player's input never acts for another. The page's clock is stopped, so two presses are always close together. */

import type { Locator, Page } from "@playwright/test";
import { button, expect, region, test } from "./fixtures";
import { openGame, resultOf } from "./games";

test.beforeEach(({ page }) => page.clock.install());

const stopClock = async (page: Page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3_600_000);
const aSecondLater = (page: Page) => page.clock.runFor(1000);

async function middleOf(target: Locator): Promise<[number, number]> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return [x + width / 2, y + height / 2];
}

/** The second half of a double click, wherever the page has put `target` by now. */
async function secondClick(target: Locator) {
  const { mouse } = target.page();
  await mouse.move(...(await middleOf(target)));
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

for (const name of ["pig", "planefight", "tralihs"]) {
  test(`${name}: a double Enter on Start does nothing at the table`, async ({ page }) => {
    await page.goto(`#/${name}`);
    await button(page, "Start").waitFor();
    for (const seat of await page.getByLabel("Who plays").all()) await seat.selectOption("person");
    await stopClock(page);
    await button(page, "Start").press("Enter");
    const table = page.getByRole("group", { name: "Game", exact: true });
    const before = await table.innerText();
    await page.keyboard.press("Enter");
    await aSecondLater(page);
    expect(await table.innerText()).toBe(before);
    await page.keyboard.press("Enter");
    await expect.poll(() => table.innerText()).not.toBe(before);
  });
}

test("Pig: a double, mashed or held Enter stops at the hand-over", async ({ page }) => {
  await openGame(page, "pig", { seed: 1 }, ["Ann", "Bob", "Cy", "Di"]);
  await button(page, "I am Ann: show my cards").click();
  await expect(button(page, "Show nothing")).toBeEnabled();
  await stopClock(page);
  await button(page, "Show nothing").press("Enter");
  for (let press = 0; press < 4; press++) {
    await page.keyboard.press("Enter");
    await page.clock.runFor(300);
  }
  await page.keyboard.down("Enter");
  await aSecondLater(page);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(button(page, "I am Bob: show my cards")).toBeFocused();

  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("Bob:");
  await expect(region(page, "Your cards").getByRole("button", { pressed: true })).toHaveCount(0);
});

test("PlaneFight: Ready and a held Enter fire nobody else's shot, and Surrender names who gives up", async ({
  page,
}) => {
  await openGame(page, "planefight", { first: 1 }, ["Ann", "Bob"]);
  for (const name of ["I am Ann: show my field", "Random", "Ready", "I am Bob: show my field", "Random"])
    await button(page, name).click();
  await stopClock(page);
  await button(page, "Ready").click();
  const target = button(page, "(5,5)");
  await page.mouse.click(...(await middleOf(target)));
  await aSecondLater(page);
  await secondClick(target);
  await expect(page.getByRole("status")).toHaveText("Your shot, Ann.");

  await target.focus();
  for (let repeat = 0; repeat < 3; repeat++) {
    await page.keyboard.down("Enter");
    await aSecondLater(page);
  }
  await page.keyboard.up("Enter");
  await expect(page.getByRole("status")).toHaveText(/^Ann shot at \(5,5\): \w+\. Your shot, Bob\.$/);

  await button(page, "Surrender as Bob…").click();
  await expect(page.getByRole("dialog", { name: "Does Bob give up?" })).toContainText("Ann wins");
  await button(page, "Surrender as Bob").click();
  await expect(resultOf(page)).toContainText("Ann wins");
});

test("PlaneFight: a double Enter on Ready fires no shot for the player who begins", async ({ page }) => {
  await openGame(page, "planefight", { first: 2 }, ["Ann", "Bob"]);
  for (const name of ["I am Ann: show my field", "Random", "Ready", "I am Bob: show my field", "Random"])
    await button(page, name).click();
  await stopClock(page);
  await button(page, "Ready").press("Enter");
  await page.keyboard.press("Enter");
  await aSecondLater(page);
  await expect(page.getByRole("status")).toHaveText("Your shot, Bob.");
});

test("Tralihs: a double click on End turn ends one turn", async ({ page }) => {
  await openGame(page, "tralihs", { seed: 1, top_card: "back" }, ["Ann", "Bob"]);
  await stopClock(page);
  await button(page, "End turn").dblclick();
  await page.keyboard.press("Enter");
  await aSecondLater(page);
  await secondClick(button(page, "End turn"));
  await expect(page.getByRole("status")).toContainText("Bob (Green)");
  await expect(region(page, "Red")).toContainText("turn 1");
});
