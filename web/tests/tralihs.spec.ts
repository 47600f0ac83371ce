import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { games } from "parlour";
import { button, expect, openGame, ready, region, resultOf, test } from "./games";

const topCard = (page: Page) => button(page, /^Top card 0/);

test.beforeEach(async ({ page }) => {
  await page.goto("#/tralihs");
  await page.getByRole("textbox", { name: "Red" }).fill("Ann");
  await page.getByRole("textbox", { name: "Green" }).fill("Bob");
});

test("Tralihs: two people play to the end on the smallest board", async ({ page, verifyResult }) => {
  await page.getByLabel("Who plays Green").selectOption("person");
  await page.getByLabel("Width").fill("8");
  await page.getByLabel("Height").fill("7");
  await button(page, "Start").click();

  const takeOver = button(page, /^I am \w+: show my top card$/);
  await expect(topCard(page)).toHaveCount(0);
  await takeOver.click();
  const boxes = await Promise.all(
    ["north", "west", "east", "south"].map((way) => button(page, `Step ${way}`).boundingBox()),
  );
  expect(new Set(boxes.map((box) => `${box?.x} ${box?.y}`)).size, "the step buttons lie apart").toBe(4);
  await button(page, "End turn").click();
  await expect(region(page, "Hand-over")).toContainText("Bob");
  await expect(topCard(page)).toHaveCount(0);

  await takeOver.click();
  await topCard(page).click();
  await expect(topCard(page)).toHaveCSS("box-shadow", /255, 225, 53/);
  await button(page, "Place on (2, 2)").click();
  await button(page, "Turn this card").click();
  const credits = await region(page, "Green")
    .getByText(/\d credits?/)
    .innerText();
  await page.reload();
  await takeOver.click();
  await expect(region(page, "Green")).toContainText(credits);
  await button(page, "Turn card").click();

  for (;;) {
    await button(page, "Play this turn for me").click();
    await expect(takeOver.or(resultOf(page))).toBeVisible();
    if (await resultOf(page).isVisible()) break;
    await takeOver.click();
  }
  const redWon = (await region(page, "Red").innerText()).includes("Home ·");
  expect(await verifyResult([`${redWon ? "Ann" : "Bob"} (with the computer's help)`])).toContain(
    redWon ? "Red" : "Green",
  );
});

test("Tralihs: the manual's keys play an own deck against the computer", async ({ page, run, folder, save }) => {
  run("deck", ["new", "-o", "ann.deck"]);
  run("deck", ["propose", "ann.deck", "--discard", "all", "--obtain", "missing", "-o", "ann.propose"]);
  await page.getByLabel("Red's File").setInputFiles(join(folder, "ann.propose"));
  await expect(page.getByRole("alert")).toContainText("wrong-kind");
  await page.getByLabel("Red's File").setInputFiles(join(folder, "ann.deck"));
  await expect(page.getByText("48 cards and 2 bonus cards")).toBeVisible();
  await page.getByLabel("Width").fill("32");
  await page.getByLabel("Height").fill("31");
  await page.getByLabel("An unpaid top card").selectOption("back");
  await button(page, "Start").press("Enter");
  await expect(topCard(page)).toHaveAccessibleName(/face down/);

  const board = region(page, "Board");
  /** The window's distance from the middle of the board, in squares. */
  const offset = () =>
    board.evaluate(({ scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight }) => {
      const square = scrollWidth / 32;
      const along = (pixels: number) => Math.round(pixels / square) + 0;
      return [
        along(scrollLeft + (clientWidth - scrollWidth) / 2),
        along(scrollTop + (clientHeight - scrollHeight) / 2),
      ];
    });
  const shifts: [string, number[]][] = [
    ["Space", [0, 0]],
    ["l", [-1, 0]],
    ["d", [-1, 1]],
    ["U", [-1, -4]],
    ["R", [4, -4]],
    ["r", [5, -4]],
    ["u", [5, -5]],
    ["D", [5, 0]],
    ["L", [0, 0]],
  ];
  for (const [key, expected] of shifts) {
    await page.keyboard.press(key);
    expect(await offset(), key).toEqual(expected);
  }

  await page.keyboard.press("n");
  await expect(page.getByText("does not go on to the north")).toBeVisible();
  await page.keyboard.press("0");
  await expect(topCard(page)).toHaveAccessibleName(/picked$/);
  await page.keyboard.press("Enter");
  await expect(region(page, "Red")).toContainText("turn 2");
  await ready(page);
  await page.keyboard.press("X");
  await expect(region(page, "Red")).toContainText("turn 3");

  await ready(page);
  await page.keyboard.press("G");
  await button(page, "Back to the game").click();
  await button(page, "Resign as Ann…").click();
  await button(page, "Resign as Ann").click();
  const record = await save(button(page, "Download the record"));
  run("scores", ["verify", record]);
  const { cards } = JSON.parse(run("deck", ["show", "ann.deck", "--json"]).stdout);
  expect(JSON.parse(readFileSync(record, "utf8")).red.cards).toEqual(cards);
});

test("Tralihs: a top card that cannot be played costs nothing, until its player agrees", async ({ page }) => {
  const costsThree = (seed: number) => {
    const top = games.Game.start("tralihs", { seed }).view(1).players[0].row[0];
    return top?.price === 2;
  };
  const seed = Array.from({ length: 50 }, (_, seed) => seed).find(costsThree);
  await openGame(page, "tralihs", { seed }, ["Ann", "Bot"]);
  await topCard(page).click();
  await page.keyboard.press("0");
  await expect(page.getByRole("status")).toContainText("takes 3 credits to pick and play, and you have 2");
  await expect(region(page, "Red")).toContainText("2 credits");
  await button(page, "Pay for it now, to play it later").click();
  await expect(region(page, "Red")).toContainText("1 credit");
});

test("Tralihs: the only deck is chosen and named, and plays again as a swap has left it", async ({
  page,
  run,
  folder,
  save,
}) => {
  const deck = (words: string) => run("deck", words.split(" ")).stdout;
  async function openDeck() {
    await page.goto("#/decks");
    await page.getByLabel("Open a file").setInputFiles(join(folder, "ann.deck"));
  }
  async function cardsPlayed() {
    await expect(page.getByLabel("Red's deck").locator(":checked")).toContainText("ann");
    await button(page, "Start").click();
    await expect(region(page, "Red")).toContainText("from ann");
    await button(page, /^Resign as .*…$/).click();
    await button(page, /^Resign as \w+$/).click();
    return JSON.parse(readFileSync(await save(button(page, "Download the record")), "utf8")).red.cards;
  }
  deck("new -o ann.deck");
  deck("new -o bob.deck");
  await openDeck();
  await button(page, "Yes, it is mine").click();
  await expect(region(page, "Your deck")).toBeVisible();
  await page.goto("#/tralihs");
  const before = await cardsPlayed();

  deck("swap bob.deck --discard all --obtain missing -o offer.swap");
  deck("apply ann.deck offer.swap --discard all --obtain missing");
  await openDeck();
  await expect(page.getByText("This is a newer copy")).toBeVisible();
  await page.goto("#/tralihs");
  await button(page, "Play again").click();
  const after = await cardsPlayed();
  expect(after).toEqual(JSON.parse(deck("show ann.deck --json")).cards);
  expect(after).not.toEqual(before);
});
