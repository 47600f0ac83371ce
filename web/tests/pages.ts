/** For each page, how a visitor begins some work, takes one step more, and sees how far they are. */

import type { Page } from "@playwright/test";
import { button, expect, region } from "./fixtures";
import { ready } from "./games";

export interface Work {
  path: string;
  begin: (page: Page) => Promise<void>;
  /** Takes step 1, 2, 3 or 4. */
  step: (page: Page, number: number) => Promise<void>;
  /** Waits until the screen shows just so many steps. */
  shows: (page: Page, steps: number) => Promise<void>;
}

const start = (page: Page) => button(page, "Start").click();

async function startWithPeople(page: Page) {
  await button(page, "Start").waitFor();
  for (const seat of await page.getByLabel("Who plays").all()) await seat.selectOption("person");
  await start(page);
}

async function takeScreen(page: Page) {
  await ready(page);
  if (await region(page, "Hand-over").isVisible()) await button(page, /^I am /).click();
  await ready(page);
}

export const GAMES: Work[] = [
  {
    path: "sudoku",
    begin: start,
    async step(page, number) {
      await page
        .getByRole("gridcell", { name: /blank$/ })
        .first()
        .press(`Shift+Digit${number}`);
    },
    async shows(page, steps) {
      await ready(page);
      await expect(page.getByRole("gridcell", { name: /notes/ })).toHaveCount(steps);
    },
  },
  {
    path: "4digits",
    begin: start,
    step: (page, number) => page.getByLabel("Your guess").pressSequentially(`${number}987\n`),
    shows: (page, steps) => expect(page.getByRole("heading", { name: `${8 - steps} guesses left` })).toBeVisible(),
  },
  {
    path: "tralihs",
    begin: startWithPeople,
    async step(page) {
      await takeScreen(page);
      await button(page, "End turn").click();
    },
    shows: (page, steps) =>
      expect(region(page, steps % 2 ? "Green" : "Red")).toContainText(new RegExp(`credits.*turn ${(steps >> 1) + 1} `)),
  },
  {
    path: "planefight",
    async begin(page) {
      // Over BiDi, `fill` adds to a number instead of replacing it.
      for (const [name, number] of Object.entries({ Planes: "5", Width: "25" })) {
        await page.getByLabel(name, { exact: true }).press("ControlOrMeta+a");
        await page.keyboard.type(number);
      }
      await start(page);
    },
    step: (page, number) => button(page, `(${5 * number - 3},0)`).click(),
    shows: (page, steps) => expect(page.getByText(new RegExp(`${5 - steps} planes? to go`))).toBeVisible(),
  },
  {
    path: "pig",
    begin: startWithPeople,
    async step(page) {
      await takeScreen(page);
      await button(page, "Show nothing").click();
    },
    shows: (page, steps) =>
      expect(page.getByText(steps < 4 ? `${["Player", "Bo", "Cy", "Di"][steps]} may show` : "trick 1")).toBeVisible(),
  },
];

export const PACKS: Work = {
  path: "packs",
  begin: (page) => button(page, /^Start a new pack/).click(),
  async step(page, number) {
    await expect(page.getByText("Pick a cell and type a digit")).toBeVisible();
    await page.getByLabel(`Row 1, column ${number}:`).press(String(number));
  },
  shows: (page, steps) =>
    expect(page.getByRole("textbox", { name: "The file's text" })).toContainText(`>${"1234".slice(0, steps)}.`),
};

export const DECKS: Work = {
  path: "decks",
  async begin(page) {
    await button(page, "New deck").click();
    await button(page, "Deal the deck").click();
  },
  async step(page) {
    await button(page, /, 1 held$/)
      .first()
      .click();
    for (const name of ["Obtain missing", "Offer a swap…", "Make the swap deck", "Done"])
      await button(page, name).click();
  },
  async shows(page, steps) {
    await expect(region(page, "Your deck")).toBeVisible();
    await expect(region(page, "Offers").getByRole("listitem")).toHaveCount(steps);
  },
};

export const EVERY_PAGE = [PACKS, DECKS, ...GAMES];
