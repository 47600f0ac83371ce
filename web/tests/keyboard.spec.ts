import { basename } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { button, expect, test } from "./fixtures";

const MOST_TABS = 40;

/** Reaches a control with Tab alone, and presses `key` there. */
async function reach(target: Locator, key = "Enter") {
  const { keyboard } = target.page();
  await expect(target).toBeEnabled();
  for (let tabs = 0; !(await target.evaluate((element) => element.matches(":focus"))); tabs++) {
    expect(tabs, `presses of Tab on the way to ${target}`).toBeLessThan(MOST_TABS);
    await keyboard.press("Tab");
  }
  await keyboard.press(key);
}

/** The WebAssembly files that the page and its workers fetch from now on. */
function modulesOf(page: Page): Set<string> {
  const modules = new Set<string>();
  page.context().on("request", (request) => {
    const name = /(\w+)-[\w-]{8}\.wasm$/.exec(request.url())?.[1];
    if (name) modules.add(name);
  });
  return modules;
}

test("Tab reaches all that it takes to publish a spreadsheet as a pack", async ({ page, save, run }) => {
  const modules = modulesOf(page);
  await page.goto("#/packs");
  await reach(button(page, /^Try a spreadsheet/));
  await reach(button(page, "Convert to a pack"));
  await reach(button(page, "Credits…"));
  await page.keyboard.type("Club night");
  await reach(button(page, "Set the credits"));
  await expect(page.getByRole("heading", { name: "Club night" })).toBeVisible();

  // The text does not trap Tab.
  await reach(button(page, "Next puzzle"));
  await expect(page.getByLabel("Puzzle number")).toHaveValue("2");
  await reach(button(page, "Download…"));
  run("spp", ["validate", await save(() => reach(button(page, "Download")))]);
  expect([...modules]).toEqual(["packs"]);
});

test("Tab reaches all that it takes to deal a deck and swap a card", async ({ page, save, run, folder }) => {
  const modules = modulesOf(page);
  run("deck", ["new", "-o", "bob.deck"]);
  await page.goto("#/decks");
  for (const name of ["New deck", "Deal the deck", "Discard all", "Obtain missing", "Offer a swap…"])
    await reach(button(page, name));
  await reach(button(page, "Make the swap deck"));
  const offer = await save(() => reach(button(page, /^Download .*\.swap$/)));
  await reach(button(page, "Done"));

  run("deck", ["apply", "bob.deck", basename(offer), "--discard", "all", "--obtain", "missing", "-o", "back.swapped"]);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    reach(page.getByLabel("Open a file"), "Space"),
  ]);
  await chooser.setFiles(`${folder}/back.swapped`);
  await reach(button(page, /^Complete/));
  await expect(page.getByRole("dialog", { name: "Swap completed" })).toBeVisible();
  expect([...modules]).toEqual(["games"]);
});
