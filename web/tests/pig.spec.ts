import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { games } from "parlour";
import { button, expect, openGame, ready, region, resultOf, test } from "./games";

const NAMES = ["Ann", "Bob", "Cy", "Di"];

const hand = (page: Page) => region(page, "Your cards").getByRole("button", { name: / of / });
const openCards = (page: Page) => hand(page).and(page.locator('[aria-disabled="false"]'));
const namesOf = (page: Page) =>
  hand(page)
    .getByRole("img")
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel?.split(",")[0] ?? ""));
const recordIn = (folder: string) => JSON.parse(readFileSync(`${folder}/pig-record.json`, "utf8"));

/** Presses Enter on whatever has the focus, which is always a legal move, until `done` shows. */
async function playUntil(page: Page, done: string) {
  const next = page.locator('[aria-disabled="false"] .pig [data-focus]:focus');
  const end = page.getByText(done);
  for (;;) {
    await next.or(end).first().waitFor();
    if (await end.isVisible()) return;
    await page.keyboard.press("Enter");
  }
}

test.beforeEach(async ({ page }) => {
  await page.goto("#/pig");
  for (const [index, name] of NAMES.entries())
    await page.getByRole("textbox", { name: `Seat ${index + 1}` }).fill(name);
});

test("Pig: one person shows a card and plays the computer to the end", async ({ page, verifyResult, folder }) => {
  await openGame(page, "pig", { seed: 2, players: ["Ann", "Bob", "Cy", "Di"] }, ["Ann", "Bot", "Bot", "Bot"]);
  const shown = (await openCards(page).first().getByRole("img").getAttribute("aria-label"))?.split(",")[0];
  await openCards(page).first().click();
  await button(page, "Show 1 card").click();
  await expect(region(page, "Ann").getByRole("img", { name: shown })).toBeVisible();

  await expect(openCards(page).first()).toBeVisible();
  await ready(page);
  await hand(page).and(page.locator('[aria-disabled="true"]')).last().click({ force: true });
  await expect(page.getByRole("status")).toContainText(/were led|opens with/);
  await openCards(page).first().click();
  await expect(region(page, "Last trick")).toContainText("took it");
  await expect(openCards(page).first()).toBeVisible();
  const held = await namesOf(page);
  await page.reload();
  await expect(hand(page)).toHaveCount(12);
  expect(await namesOf(page)).toEqual(held);

  await playUntil(page, "The score of hand 1");
  await button(page, "Next hand").click();
  await button(page, "Explain hand 1").click();
  await expect(page.getByRole("dialog")).toContainText("The Pig");
  await button(page, "Close").click();
  await button(page, "Show nothing").click();
  const over = page.getByText("Game over");
  while (!(await over.isVisible())) {
    await playUntil(page, "The score of hand");
    if (await over.isVisible()) break;
    await button(page, "Next hand").click();
    await button(page, "Show nothing").click();
  }

  const total = await region(page, "Score sheet").locator("tfoot td").first().innerText();
  await expect(resultOf(page).getByRole("cell").nth(2)).toHaveText(total.replace("+", "").replace("−", "-"));
  expect(await verifyResult(["Ann"])).toMatch(/won on .* after \d+ hands?/);
  expect(recordIn(folder).hands[0].shown.length).toBeGreaterThan(0);
});

test("Pig: two people play in pairs without showing, and see no card of the other", async ({
  page,
  verifyResult,
  folder,
}) => {
  await page.getByLabel("Who plays Seat 3").selectOption("person");
  await page.getByLabel("Pairs:").check();
  await page.getByLabel("No-show").check();
  await page.getByLabel("The game ends at").fill("1");
  await page.getByText("House rules").click();
  await page.getByLabel("The game opens with").selectOption("free");
  await page.getByLabel("The Pig is").selectOption("JS");
  await button(page, "Start").click();
  await button(page, "Rules").click();
  await expect(page.getByRole("dialog")).toContainText(
    /Seat 1 opens.*Pig \(jack of spades\).*No card is shown.*a pair's sum reaches \+1,/,
  );
  await button(page, "Close").click();

  const everyCard = page.locator('.pig [aria-label*=" of "]');
  await expect(region(page, "Hand-over")).toContainText("Ann");
  await expect(everyCard).toHaveCount(0);
  await button(page, "I am Ann: show my cards").click();
  await expect(openCards(page)).toHaveCount(13);
  await expect(button(page, /^Show/)).toHaveCount(0);
  await page.reload();
  await expect(region(page, "Hand-over")).toContainText("Ann");
  await expect(everyCard).toHaveCount(0);
  await button(page, "I am Ann: show my cards").click();
  const anns = await namesOf(page);
  await openCards(page).first().click();

  await expect(region(page, "Hand-over")).toContainText("Cy");
  await expect(everyCard, "only the cards of the trick").toHaveCount(2);
  await button(page, "I am Cy: show my cards").click();
  await expect(hand(page)).toHaveCount(13);
  const source = await page.content();
  expect(anns.slice(1).filter((card) => source.includes(card))).toEqual([]);
  await expect(region(page, "Score sheet").getByRole("columnheader")).toHaveText(["Hand", "Ann and Cy", "Bob and Di"]);

  await playUntil(page, "Game over");
  expect(await verifyResult(["Ann", "Cy"])).toMatch(/(Ann and Cy|Bob and Di) won/);
  expect(recordIn(folder).options).toMatchObject({ pairs: true, no_show: true, opening: "free" });
});

test("Pig: all read a hand's score, so the next hand waits for its holder", async ({ page }) => {
  const setup: games.Setup<"pig"> = { seed: 11, players: ["Ann", "Bob", "Cy", "Di"], options: { pairs: true } };
  await openGame(page, "pig", setup, ["Ann", "Bob", "Bot", "Bot"], (game) => {
    for (let made = 0; made < 4 + 51; made++) {
      const seat = game.turn() ?? 1;
      game.play(seat, game.legalMoves(seat)[0] as games.Move<"pig">);
    }
  });
  await button(page, "I am Ann: show my cards").click();
  await ready(page);
  await playUntil(page, "The score of hand 1");
  // In this deal Ann plays the last card and is asked first, so the turn never leaves her.
  await expect(region(page, "Last trick").getByRole("listitem").last()).toContainText("Ann");
  await expect(region(page, "Hand-over")).toContainText("Ann");
  await expect(hand(page)).toHaveCount(0);
  await button(page, "I am Ann: show my next hand").click();
  await expect(hand(page)).toHaveCount(13);
});

/** Ann plays her highest card, and the others their lowest. The page gets the last trick. */
async function playSeeded(page: Page, seed: number) {
  const rank = (card: string) => "23456789TJQKA".indexOf(card.charAt(0));
  const setup: games.Setup<"pig"> = { seed, players: ["Ann", "Bob", "Cy", "Di"], options: { no_show: true } };
  await openGame(page, "pig", setup, NAMES, (game) => {
    for (let played = 0; played < 48; played++) {
      const seat = game.turn() ?? 1;
      const cards = game.view(seat).playable.sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
      game.play(seat, { type: "play", card: cards.at(seat === 1 ? -1 : 0) ?? "" });
    }
  });
  await playUntil(page, "The score of hand 1");
  return page.locator(".pig-breakdown section").first();
}

test("Pig: all hearts count −200, and the game goes on", async ({ page }) => {
  await expect(await playSeeded(page, 657)).toHaveText(
    /^Ann−200All hearts.*−200The Pig.*\+100The Sheep.*−100Game total so far: −200$/,
  );
  await expect(region(page, "Score sheet").locator("tfoot td")).toHaveText(["−200", "0", "0", "−50"]);
  await expect(resultOf(page)).toHaveCount(0);
});

test("Pig: a slam wins at once", async ({ page, run, save }) => {
  await expect(await playSeeded(page, 42663)).toHaveText(/^Ann−400All hearts.*Transformer/);
  await expect(resultOf(page)).toContainText(/Ann wins.*slam/);
  await expect(resultOf(page).locator("tbody tr").first()).toContainText("Ann New-400");
  expect(run("scores", ["verify", await save(button(page, "Download the record"))]).stdout).toContain("slam");
});
