import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { games } from "parlour";
import { button, expect, region } from "./fixtures";
import { resultOf } from "./games";
import { inspect } from "./inspect";
import { linkFor, test } from "./server";

const cards = (page: Page) => region(page, "Your cards").getByRole("button", { name: / of / });
const handOf = (page: Page) =>
  cards(page).evaluateAll((all) => all.map((card) => card.querySelector("[aria-label]")?.ariaLabel?.split(",")[0]));
const presenceOf = (page: Page, name: string) =>
  region(page, "Players").getByRole("listitem").filter({ hasText: name });

async function say(page: Page, text: string) {
  await page.getByLabel("Your words").fill(text);
  await page.keyboard.press("Enter");
}

async function spectatorsLink(host: Page): Promise<string> {
  await button(host, "Links").click();
  const link = await linkFor(host, "Spectators");
  await button(host, "Close").click();
  return link;
}

/** Whoever can press something in Pig does, until so many have or the game is over. */
async function playPig(pages: Page[], presses = Number.POSITIVE_INFINITY) {
  let left = presses;
  while (left > 0 && !(await resultOf(pages[0] as Page).isVisible())) {
    for (const page of pages) {
      const open = page.locator('.pig-cards [aria-disabled="false"]:not([aria-pressed])');
      const ready = page.locator('.game-table[aria-disabled="false"]');
      const [next] = await ready.locator(button(page, /^(Show nothing|Next hand)$/).or(open)).elementHandles();
      if (!next || left === 0) continue;
      await next.click();
      await next.waitForElementState("hidden");
      left--;
    }
  }
}

test("four browsers play Pig to the end with talk, through a reload and a restart", async ({
  server,
  seat,
  visit,
  run,
}) => {
  const pages = await seat("pig", ["Ann", "Bo", "<i>Cy</i>", "Di"], async (form) => {
    await form.getByLabel("The game ends at").fill("100");
    await form.getByLabel("Pairs:").check();
  });
  const [ann, bo, cy, di] = pages as [Page, Page, Page, Page];
  const spectator = await visit(await spectatorsLink(ann));
  const everyone = [...pages, spectator];
  await expect(button(bo, "Links")).toHaveCount(0);
  expect(new Set((await Promise.all(pages.map(handOf))).flat()).size).toBe(52);

  const words = '<img src=x onerror="alert(1)"> & good luck 🐷';
  await say(cy, words);
  for (const page of everyone) await expect(page.getByRole("log")).toHaveText(`<i>Cy</i> ${words}`);
  await expect(cards(spectator).or(spectator.getByLabel("Your words"))).toHaveCount(0);

  await playPig(pages, 10);
  await inspect(bo, "remote-pig");
  const held = await handOf(bo);
  await bo.reload();
  await expect.poll(() => handOf(bo)).toEqual(held);

  await playPig(pages, 8);
  const hands = await Promise.all(pages.map(handOf));
  await server.kill();
  for (const page of everyone) await expect(page.getByText("Trying again")).toBeVisible();
  await say(di, "Is anyone there?");
  await server.start();
  for (const page of everyone)
    await expect(page.getByRole("log").locator("p")).toHaveText([/luck/, "Di Is anyone there?"]);
  expect(await Promise.all(pages.map(handOf))).toEqual(hands);

  await playPig(pages);
  const headline = await resultOf(ann).getByRole("heading").innerText();
  for (const page of everyone) await expect(resultOf(page).getByRole("heading")).toHaveText(headline);
  await expect(ann.getByRole("link", { name: "Download the table" })).toBeVisible();
  await inspect(ann, "remote-result");

  const [table, issuer] = ["data/scores/pig-limit-100-pairs.json", "data/scores/issuer.pub"];
  const verified = run("scores", ["verify", table, "--trust", issuer]).stdout;
  expect(verified).toContain("4 entries, 4 verified by replay and 4 signed");
  expect(verified).not.toContain("warning");
  expect(run("scores", ["league", table]).stdout).toContain("Pig: 4 players, 4 results");
});

test("two browsers play PlaneFight, and the bell rings as loudly as was chosen", async ({ seat, run }) => {
  const pages = await seat("planefight", ["Ann", "Bo"], async (form) => {
    await form.getByLabel("Planes", { exact: true }).fill("1");
    await form.getByLabel("First shot").selectOption("Seat 2");
  });
  const [ann, bo] = pages as [Page, Page];
  const cell = (page: Page, x: number, y: number) => button(page, new RegExp(`^\\(${x},${y}\\)`));
  const planes = (page: Page) => page.locator(".planefight-plane:not(.ghost)");

  // Seat 2 need not wait for seat 1.
  await button(bo, "Random").click();
  await expect(planes(bo)).toHaveCount(1);
  await button(bo, "Clear").click();
  await expect(planes(bo)).toHaveCount(0);
  await cell(bo, 4, 4).click();
  await button(bo, "Ready").click();
  await expect(bo.getByRole("status")).toContainText("Ann is placing planes");
  await cell(ann, 2, 0).click();
  await button(ann, "Ready").click();
  for (const page of pages) await expect(button(page, /^Surrender/)).toBeVisible();
  for (const page of pages) await expect(planes(page)).toHaveCount(1);

  await ann.getByLabel("Bell").fill("100");
  await ann.evaluate(() => {
    const gains: number[] = [];
    const listening = new Proxy(GainNode, {
      construct: (node, [audio, options]) => gains.push(options.gain) && new node(audio, options),
    } as ProxyHandler<typeof GainNode>);
    Object.assign(window, { gains, GainNode: listening });
  });
  const loudest = () => ann.evaluate(() => Math.max(0, ...Object(window).gains.splice(0)));
  await cell(bo, 9, 9).click();
  await expect(ann).toHaveTitle(/^Your turn/);
  expect(await loudest()).toBe(0.6);
  await inspect(ann, "remote-planefight");

  await ann.getByLabel("Bell").fill("0");
  await cell(ann, 4, 5).click();
  await expect(bo.getByRole("status")).toContainText("Ann shot at (4,5): hit");
  await expect(ann).not.toHaveTitle(/Your turn/);
  await cell(bo, 9, 9).click();
  await expect(bo.getByRole("status")).toContainText("was shot at already");
  await cell(bo, 8, 9).click();
  await expect(ann).toHaveTitle(/^Your turn/);
  expect(await loudest()).toBe(0);
  await cell(ann, 4, 4).click();

  for (const page of pages) await expect(resultOf(page)).toContainText("Ann won with 2 shots");
  await expect(planes(bo)).toHaveCount(2);
  const [download] = await Promise.all([bo.waitForEvent("download"), button(bo, "Download the record").click()]);
  expect(run("scores", ["verify", await download.path()]).stdout).toContain("seat 1 won with 2 shots");
});

test("two browsers play Tralihs to the end", async ({ server, seat }) => {
  const pages = await seat("tralihs", ["Ann", "Bo"], async (form) => {
    await form.getByLabel("Width").fill("10");
    await form.getByLabel("Height").fill("7");
  });
  const [ann, bo] = pages as [Page, Page];
  await expect(button(ann, /^Top card 0/)).not.toHaveAccessibleName(/face down/);
  await expect(region(bo, "Red").getByLabel(/^Top card 0/)).toHaveAccessibleName(/face down/);
  await expect(button(ann, /for me/)).toHaveCount(0);
  await ann.getByLabel("Your words").fill("hello");
  await button(ann, "Say").click();
  await expect(ann.getByLabel("Your words")).toHaveValue("");
  await ann.keyboard.type("news");
  await expect(ann.getByLabel("Your words")).toHaveValue("news");

  // Only the server's own disk has the seed. With a fixed one there, a copy of the game suggests each move.
  const folder = join(server.data, "tables");
  const file = join(folder, readdirSync(folder)[0] ?? "");
  const journal = () => readFileSync(file, "utf8").trim().split("\n");
  const header = JSON.parse(journal()[0] ?? "");
  header.setup.seed = "1".repeat(64);
  await server.kill();
  writeFileSync(file, `${JSON.stringify(header)}\n`);
  await server.start();
  for (const page of pages) await page.reload();
  const game = games.Game.start("tralihs", header.setup);
  const keys = { rotate: "o", keep: "k", cash: "p", "end-turn": "Enter", resign: "" };
  for (let [turn, made] = [game.turn(), 1]; turn; [turn, made] = [game.turn(), made + 1]) {
    const [page, move] = [turn === 1 ? ann : bo, game.computerMove(turn, 0) as games.tralihs.Move];
    await expect(button(page, "End turn")).toBeEnabled();
    await region(page, "Board").focus();
    if (move.type === "pick") await page.keyboard.press(String(move.place));
    else if (move.type === "step") await button(page, `Step ${move.direction}`).click();
    else if ("x" in move) await button(page, new RegExp(`^(Place|Bomb).* \\(${move.x}, ${move.y}\\)`)).click();
    else if (move.type === "cash") await button(page, "Cash it").click();
    else await page.keyboard.press(keys[move.type]);
    const payAnyway = button(page, /^Pay for it now/);
    if (await payAnyway.isVisible()) await payAnyway.click();
    await expect.poll(() => JSON.parse(journal()[made] ?? "{}").move, { intervals: [20] }).toEqual(move);
    game.play(turn, move);
    if (move.type === "end-turn") await expect(button(page, "End turn")).toBeDisabled();
    if (made === 3) await inspect(page, "remote-tralihs");
  }
  const winner = game.outcome()?.winners[0] === 1 ? "Ann" : "Bo";
  for (const page of pages) await expect(resultOf(page)).toContainText(`${winner} wins`);
  const [topTen] = await Promise.all([bo.waitForEvent("popup"), bo.getByRole("link", { name: "top ten" }).click()]);
  await expect(topTen.getByRole("rowheader")).toHaveText(`${winner}✓signed by Parlour server`);
});

test("the computer takes an empty seat, and one that the host gives it until its player returns", async ({ visit }) => {
  const ann = await visit("#/pig/online");
  await ann.getByRole("textbox", { name: "Seat 1" }).fill("Bo");
  for (const seat of [3, 4]) await ann.getByLabel(`Who plays Seat ${seat}`).selectOption("computer");
  await button(ann, "Start").click();
  await expect(ann.getByRole("alert")).toContainText("which an earlier seat has");
  await ann.getByRole("textbox", { name: "Seat 1" }).fill("Ann");
  await inspect(ann, "remote-lobby");
  await button(ann, "Start").click();
  const link = await linkFor(ann, "Bo");
  await inspect(ann, "remote-links");
  await ann.getByRole("link", { name: "Sit here as Ann" }).click();

  const bo = await visit(link);
  await expect(presenceOf(ann, "Bo")).toContainText("here");
  await expect(button(ann, "Replace Bo")).toHaveCount(0);
  await bo.goto("./");
  await button(ann, "Replace Bo").click();
  await button(ann, "Let it play").click();
  await playPig([ann], 3);
  await expect(presenceOf(ann, "Bo")).toContainText("computer");

  await bo.goto(link);
  await expect(presenceOf(ann, "Bo")).toContainText("here");
  await playPig([ann, bo], 4);
  await bo.goto(link.slice(0, -1));
  await expect(bo.getByRole("alert")).toContainText("This link leads to no table");

  await ann.getByRole("link", { name: "New table" }).click();
  await button(ann, /^Open the table of Ann, Bo/).click();
  expect(await linkFor(ann, "Bo")).toBe(link);
});

test("Pig takes no second move until the first is answered, and a host's backup is secret", async ({ visit }) => {
  const ann = await visit("#/pig/online");
  const sent: string[] = [];
  let release: (() => void) | undefined;
  await ann.routeWebSocket(/api\/tables/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      sent.push(JSON.parse(String(message)).type);
      server.send(message);
    });
    server.onMessage((message) => {
      const isHeld = !release && sent.includes("move") && JSON.parse(String(message)).type === "done";
      if (isHeld) release = () => socket.send(message);
      else socket.send(message);
    });
  });
  await ann.reload();
  await ann.getByRole("textbox", { name: "Seat 1" }).fill("Ann");
  for (const seat of [2, 3, 4]) await ann.getByLabel(`Who plays Seat ${seat}`).selectOption("computer");
  await button(ann, "Start").click();
  await ann.getByRole("link", { name: "Sit here as Ann" }).click();
  await button(ann, "Show nothing").click();
  const card = ann.locator('.pig-cards [aria-disabled="false"]:not([aria-pressed])').first();
  await card.waitFor();
  // This outlasts the guard against a double click.
  await ann.evaluate(() => new Promise((resolve) => setTimeout(resolve, 600)));
  await card.dispatchEvent("click");
  release?.();
  await say(ann, "Slow today");
  await expect(ann.getByRole("log")).toContainText("Slow today");
  expect(sent.filter((type) => type === "move")).toHaveLength(1);
  await card.click();
  await expect(cards(ann)).toHaveCount(12);

  await ann.goto("#/backup");
  await expect(ann.getByText("the secret links of your online tables. Keep it safe, and never mail it")).toBeVisible();
});

test("a copy of the site without a server offers no tables", async ({ page }) => {
  await page.goto("#/pig");
  await expect(button(page, "Start")).toBeVisible();
  await expect(page.getByRole("link", { name: "Online" })).toHaveCount(0);
  await page.goto("#/pig/online");
  await expect(page.getByText("has no server")).toBeVisible();
});
