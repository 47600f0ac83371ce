import type { Page } from "@playwright/test";
import { button, expect, openGame, resultOf, test } from "./games";

const guesses = (page: Page) => page.getByRole("list", { name: "Guesses" }).getByRole("listitem");
const field = (page: Page) => page.getByLabel("Your guess");

const CODES = Array.from({ length: 9000 }, (_, index) => String(1000 + index)).filter(
  (code) => new Set(code).size === 4,
);

function replyTo(guess: string, secret: string): string {
  const inPlace = [...guess].filter((digit, place) => digit === secret[place]).length;
  return `${inPlace}A${[...guess].filter((digit) => secret.includes(digit)).length - inPlace}B`;
}

/** Types a guess, and gives its reply. */
async function guess(page: Page, code: string): Promise<string> {
  await page.keyboard.type(`${code}\n`);
  return guesses(page)
    .filter({ hasText: new RegExp(`^${code}\\dA`) })
    .getByText(/\dA\dB/)
    .innerText();
}

/** Guesses numbers that suit all replies, and gives the secret. */
async function win(page: Page, possible = CODES): Promise<string> {
  const code = possible[possible.length >> 1] ?? "";
  const reply = await guess(page, code);
  return reply === "4A0B"
    ? code
    : win(
        page,
        possible.filter((secret) => replyTo(code, secret) === reply),
      );
}

async function start(page: Page) {
  await page.goto("#/4digits");
  await page.getByLabel("Your name").fill("Ann");
  await button(page, "Start").click();
  await expect(field(page)).toBeFocused();
}

test("4digits: a game is won across a reload, and each new score is highlighted", async ({ page, verifyResult }) => {
  await start(page);
  await expect(page.getByRole("timer")).toHaveText("0:00");
  await page.keyboard.type("1231\n");
  await expect(page.getByRole("status")).toContainText("The number holds 1 twice.");
  for (const key of ["Erase", "4", "Guess"]) await button(page, key).click();
  const reply = await guesses(page)
    .getByText(/\dA\dB/)
    .innerText();
  await expect(page.getByRole("timer")).not.toHaveText("0:00");

  await page.reload();
  await expect(page.getByRole("heading", { name: "7 guesses left" })).toBeVisible();
  expect(await page.getByRole("timer").innerText()).not.toBe("0:00");
  const secret = await win(
    page,
    CODES.filter((code) => replyTo("1234", code) === reply),
  );
  await expect(page.getByRole("heading", { name: `The secret: ${secret}` })).toBeVisible();
  expect(await verifyResult(["Ann"])).toMatch(/won with \d guesses/);

  await button(page, "New game").click();
  await page.getByLabel("Your name").fill("Bob");
  await button(page, "Start").click();
  await win(page);
  await expect(resultOf(page).locator("tbody tr")).toHaveCount(2);
  await expect(resultOf(page).locator("tr[aria-current]")).toContainText("Bob New");
});

test("4digits: the hint table takes notes and fills itself, and eight misses lose", async ({ page, run, save }) => {
  const secret = "5184";
  await openGame(page, "4digits", { secret }, ["Ann"]);
  const box = (name: string) => button(page, name);
  const crossedOut = page.getByRole("group", { name: /^Possible/ }).getByRole("button", { pressed: false });
  await expect(crossedOut).toHaveCount(1);
  await box("9 is in the secret").click();
  await box("9 is in the secret").press("ArrowRight");
  await page.keyboard.press("Space");
  await page.getByLabel("Auto fill").check();

  await page.reload();
  await expect(page.getByRole("group", { name: /^Certain/ }).getByRole("button", { pressed: true })).toHaveCount(2);
  await expect(box("9 is in place 1")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByLabel("Auto fill")).toBeChecked();

  const [first = "", ...misses] = CODES.filter((code) => !code.includes("0") && replyTo(code, secret) === "0A0B");
  expect(await guess(page, first)).toBe("0A0B");
  await expect(box(`${first[0]} may be in the secret`)).toHaveAttribute("aria-pressed", "false");
  await expect(crossedOut).toHaveCount(1 + 4 * 5);
  await expect(page.getByText("300 numbers fit so far")).toBeVisible();

  for (const code of misses.slice(0, 7)) await guess(page, code);
  await expect(resultOf(page)).toContainText("Not this time");
  await expect(resultOf(page)).toContainText("No scores yet");
  const record = await save(button(page, "Download the record"));
  await expect(resultOf(page)).toContainText(secret);
  expect(run("scores", ["verify", record]).stdout).toContain("lost after 8 guesses");

  await button(page, "Play again").click();
  await expect(crossedOut).toHaveCount(1);
  await expect(page.getByLabel("Auto fill")).toBeChecked();
});

test("4digits: a removed score stays removed over a reload, and can be restored", async ({ page, save, run }) => {
  await openGame(page, "4digits", { secret: "5184" }, ["Ann"]);
  await guess(page, "5184");
  await button(page, "Scores").click();
  await button(page, /^Remove Ann, /).click();
  await page.reload();
  await expect(resultOf(page)).toContainText("No scores yet");

  await button(page, "Scores").click();
  await page.getByText("Removed scores (1)").click();
  await button(page, /^Restore Ann, /).click();
  await page.reload();
  await expect(resultOf(page).locator("tbody tr")).toHaveText([/^1Ann/]);
  expect(run("scores", ["show", await save(button(page, "Download the table"))]).stdout).toContain("Ann");
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("4digits: no reload sets the clock back, and the top ten gives the time and the local day", async ({ page }) => {
    await page.clock.install({ time: "2030-01-07T20:00:00Z" });
    await openGame(page, "4digits", { secret: "5184" }, ["Ann"]);
    await page.clock.pauseAt("2030-01-07T21:00:00Z");
    await button(page, "9 is in the secret").click();
    await button(page, "1").click();
    await page.clock.runFor(9500);
    await page.reload();
    // The page needs its timers to open, and its stopwatch must not count that time.
    await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true, configurable: true }));
    await expect(async () => {
      await page.clock.runFor(100);
      await expect(page.getByRole("timer")).toHaveText("0:09", { timeout: 100 });
    }).toPass();
    await page.evaluate(() => {
      Reflect.deleteProperty(document, "hidden");
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await page.clock.runFor(5200);
    await guess(page, "5184");
    await expect(resultOf(page)).toContainText("in 14.7 s");
    await expect(resultOf(page).getByRole("cell")).toHaveText(["1", "Ann New", "14.7s", "8 Jan 2030"]);
  });
});
