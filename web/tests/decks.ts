import { join } from "node:path";
import type { Page } from "@playwright/test";
import { test as base, button, expect, region } from "./fixtures";

interface Fixtures {
  /** Runs the `deck` command with these words, and gives what it printed. */
  deck: (words: string) => string;
  cardsOf: (file: string) => string[];
  /** Opens files of the test's folder on a page. */
  open: (files: string[], on?: Page) => Promise<void>;
  /** The same for files of which the first is a deck that the page asks about. */
  claim: (files: string[]) => Promise<void>;
}

export const test = base.extend<Fixtures>({
  page: async ({ page }, use) => {
    await page.goto("#/decks");
    await use(page);
  },
  deck: ({ run }, use) => use((words) => run("deck", words.split(" ")).stdout),
  cardsOf: ({ deck }, use) => use((file) => JSON.parse(deck(`show ${file} --json`)).cards),
  open: ({ page, folder }, use) =>
    use((files, on = page) => on.getByLabel("Open a file").setInputFiles(files.map((file) => join(folder, file)))),
  claim: ({ page, open }, use) =>
    use(async (files) => {
      await open(files);
      await button(page, "Yes, it is mine").click();
      await expect(region(page, "Your deck")).toBeVisible();
    }),
});

export const card = (page: Page, name: string) => button(page, new RegExp(`^${name},`));
export const downloadMail = (page: Page) => button(page, /^Download .*\.(propose|swap|swapped|return)$/);

export async function markEverything(page: Page) {
  await button(page, "Discard all").click();
  await button(page, "Obtain missing").click();
}

export const EVERYTHING = "--discard all --obtain missing";
