import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { games } from "parlour";
import { root } from "./fixtures";
import { button, expect, openGame, region, resultOf, test } from "./games";
import { DECKS, EVERY_PAGE, GAMES, PACKS } from "./pages";

const noRoom = (page: Page) => page.getByText("This browser has no room");

/** Waits until the database has all that any tab wrote. */
const stored = (page: Page) =>
  page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith("parlour-journal")));

/** Another tab at the same address. A deaf one hears nothing of the others, as if the browser had frozen it. */
async function secondTab(page: Page, { deaf = false } = {}): Promise<Page> {
  await stored(page);
  const tab = await page.context().newPage();
  if (deaf) {
    await tab.addInitScript(() => {
      Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
      addEventListener("visibilitychange", (event) => event.stopPropagation(), true);
    });
  }
  await tab.goto(page.url());
  return tab;
}

/** Has the browser refuse every write, and gives the function that makes room at the next click, not sooner. */
async function fillStore(page: Page): Promise<() => Promise<void>> {
  await stored(page);
  const restore = await page.evaluateHandle(() => {
    const [{ put }, { setItem }] = [IDBObjectStore.prototype, Storage.prototype];
    const refuse = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    IDBObjectStore.prototype.put = Storage.prototype.setItem = refuse;
    return () => {
      IDBObjectStore.prototype.put = put;
      Storage.prototype.setItem = setItem;
    };
  });
  return () => restore.evaluate((job) => addEventListener("click", job, { capture: true, once: true }));
}

/** Gives a switch that has the database refuse every write, also after a reload. The journal still has room. */
async function fillableDatabase(page: Page) {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...row) {
      if (sessionStorage.getItem("full")) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, row);
    };
  });
  return (isFull: boolean) => page.evaluate((value) => sessionStorage.setItem("full", value), isFull ? "yes" : "");
}

for (const { path, begin, step, shows } of EVERY_PAGE) {
  test(`${path}: work outlasts a reload and Back, and two tabs follow each other`, async ({ page }) => {
    await page.goto(`#/${path}`);
    await begin(page);
    await step(page, 1);
    await page.reload();
    await shows(page, 1);

    await step(page, 2);
    await page.getByRole("link", { name: "Parlour" }).click();
    await expect(page.getByText("Pull up a chair.")).toBeVisible();
    await page.goBack();
    await shows(page, 2);

    const other = await secondTab(page);
    await shows(other, 2);
    await step(other, 3);
    await shows(page, 3);
    await step(page, 4);
    await shows(other, 4);
  });
}

for (const { path, begin, step, shows } of [PACKS, ...GAMES]) {
  test(`${path}: a stale tab never wins, and a full store loses nothing`, async ({ page }) => {
    await page.goto(`#/${path}`);
    await begin(page);
    await shows(page, 0);
    const stale = await secondTab(page, { deaf: true });
    await shows(stale, 0);
    await step(page, 1);
    await step(page, 2);
    await stored(page);
    await step(stale, 3);
    await expect(stale.getByText(/another tab/i)).toBeVisible();
    await shows(stale, 2);

    const makeRoom = await fillStore(page);
    await step(page, 3);
    await expect(noRoom(page)).toBeVisible();
    await page.getByRole("link", { name: "download a backup" }).click();
    await expect(button(page, "Download a backup")).toBeVisible();
    await page.goBack();
    await shows(page, 3);
    const asksToStay = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    expect(await asksToStay()).toBe(true);

    await makeRoom();
    await button(page, "Try again").click();
    await expect(noRoom(page)).toBeHidden();
    expect(await asksToStay()).toBe(false);
    await page.reload();
    await shows(page, 3);

    if (path !== "packs") return;
    await page.getByRole("link", { name: "All your files" }).click();
    await button(page, "Open My-Easy.spp").last().click();
    await expect(page.getByRole("textbox", { name: "The file's text" }), "the stale tab's text").toContainText(">..3.");
  });
}

test("work outlasts a reload while the browser's own quota is used up", async ({ page, context }) => {
  await page.goto("./");
  const { origin } = new URL(page.url());
  const browser = await context.newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto("#/packs");
  await PACKS.begin(page);
  await PACKS.step(page, 1);
  await expect(noRoom(page)).toBeInViewport();
  await page.reload();
  await PACKS.shows(page, 1);

  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await page.reload();
  await stored(page);
  await PACKS.shows(page, 1);
  await expect(noRoom(page)).toBeHidden();
});

test("a tab's newest note beats an older one that another tab took over", async ({ page }) => {
  const setFull = await fillableDatabase(page);
  await page.goto("#/packs");
  await PACKS.begin(page);
  await setFull(true);
  await PACKS.step(page, 1);
  await expect(noRoom(page)).toBeVisible();
  const [key = "", older = ""] = await page.evaluate(() => Object.entries(localStorage)[0] ?? []);
  await PACKS.step(page, 2);
  await PACKS.shows(page, 2);
  // The browser lists notes in any order. In one note the older is sure to come last.
  await page.addInitScript(
    ({ key, older }) =>
      localStorage.setItem(key, JSON.stringify([localStorage[key], older].flatMap((note) => JSON.parse(note)))),
    { key, older },
  );
  await page.reload();
  await PACKS.shows(page, 2);
  await expect(page.getByText(/another tab/i)).toBeHidden();
});

test("a move is kept though the page closes before the database has it", async ({ page }) => {
  await openGame(page, "4digits", { secret: "5184" }, ["Ann"]);
  await page.evaluate(() => Object.assign(IDBObjectStore.prototype, { get: () => new Promise(() => {}) }));
  await page.getByLabel("Your guess").pressSequentially("1234\n");
  await page.reload();
  await expect(page.getByText("1234 gets 1A1B")).toBeVisible();
});

test("a game lost in one tab cannot be won in another", async ({ page }) => {
  await openGame(page, "4digits", { secret: "5184" }, ["Ann"]);
  const [follower, stale] = [await secondTab(page), await secondTab(page, { deaf: true })];
  await expect(stale.getByLabel("Your guess")).toBeVisible();
  for (const digit of "23456789")
    await page.getByLabel("Your guess").pressSequentially(`${digit}${digit < "6" ? "061" : "023"}\n`);
  await expect(follower.getByText("The secret: 5184")).toBeVisible();
  await expect(follower.getByLabel("Your guess")).toHaveCount(0);

  await stale.getByLabel("Your guess").pressSequentially("5184\n");
  for (const tab of [stale, page]) await expect(resultOf(tab)).toContainText(/Not this time.*No scores yet/);
});

test("a new game keeps the one in progress, which goes only when the visitor agrees", async ({ page }) => {
  for (const { path, begin, step, shows } of GAMES) {
    await page.goto(`#/${path}`);
    await begin(page);
    await step(page, 1);
    await button(page, "New game").click();
    await begin(page);
    await shows(page, 0);
    await button(page, "New game").click();
    await button(page, /^Remove the game/).click();
    await page.keyboard.press("Enter");
    await button(page, /^Continue the game/).click();
    await shows(page, 1);
  }
  await button(page, "New game").click();
  await button(page, /^Remove the game/).click();
  await button(page, "Remove").click();
  await expect(region(page, "Unfinished games")).toHaveCount(0);
});

test("the browser is asked to keep the storage once there is work in it", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      navigator.storage.persisted = async () => true;
      return true;
    };
  });
  await page.goto("#/backup");
  await expect(page.getByText("the browser may clear it")).toBeVisible();
  await page.goto("#/packs");
  await PACKS.begin(page);
  await page.goto("#/backup");
  await expect(page.getByText("The browser keeps all this")).toBeVisible();
});

test("a browser that forbids the database can still play, and back up", async ({ page, save }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("forbidden", "SecurityError");
    };
  });
  await page.goto("#/packs");
  await PACKS.begin(page);
  await PACKS.step(page, 1);
  await expect(page.getByText("does not let the site use its storage")).toBeVisible();
  await page.getByRole("link", { name: "download a backup" }).click();
  const { drafts } = JSON.parse(readFileSync(await save(button(page, "Download a backup")), "utf8"));
  expect(drafts).toMatchObject([{ name: "My-Easy.spp", text: expect.stringContaining(">1.") }]);
});

test("a deck is not dealt while the store is full", async ({ page }) => {
  await page.goto("#/decks");
  await button(page, "New deck").waitFor();
  const makeRoom = await fillStore(page);
  await DECKS.begin(page);
  await expect(page.getByRole("alert")).toContainText("nothing was changed");
  await makeRoom();
  await button(page, "Deal the deck").click();
  await DECKS.shows(page, 0);
});

const fixture = (path: string) => join(root, "fixtures/web", path);
const json = (path: string) => JSON.parse(readFileSync(fixture(path), "utf8"));

/** Puts into the browser what version 1 of the site left there. */
async function storeVersion1(page: Page, local = json("v1/local-storage.json")) {
  await page.goto("./");
  await page.evaluate(
    async ([local, { name, version, stores }]) => {
      Object.assign(localStorage, local);
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        for (const [table, rows] of Object.entries<{ bytes: string }[]>(stores)) {
          const store = request.result.createObjectStore(table, { keyPath: "id" });
          for (const row of rows) store.put({ ...row, bytes: new TextEncoder().encode(row.bytes) });
        }
      };
      await new Promise((resolve) => request.addEventListener("success", resolve));
      request.result.close();
    },
    [local, json("v1/indexeddb.json")],
  );
}

/** Looks on every page for what fixtures/web/README.md lists. */
async function expectFixtureWork(page: Page) {
  const scores = async () => {
    await button(page, "Scores").click();
    const text = await page.getByRole("dialog").innerText();
    await button(page, "Close").click();
    return text;
  };
  await page.goto("#/4digits");
  await expect(page.getByText("6 guesses left")).toBeVisible();
  await expect(page.getByLabel("Auto fill")).toBeHidden();
  expect(await scores()).toMatch(/Ann\s+3\.368s/);

  await page.goto("#/planefight");
  await expect(resultOf(page).locator("tbody tr")).toHaveText([/^1Ann New1/]);
  await page.goto("#/pig");
  await expect(region(page, "Your cards").getByRole("button")).toHaveCount(12);
  await page.goto("#/tralihs");
  await expect(region(page, "Red")).toContainText(/Ann.*turn 2/);

  await page.goto("#/sudoku");
  await expect(page.getByRole("gridcell").first()).toHaveText("2");
  expect(await scores()).toMatch(/Tea-Easy, with hints.*Ann\s+5\.\d+s/s);
  await button(page, "New game").click();
  await expect(page.getByLabel("Hard")).toBeChecked();
  await button(page, "Continue Tea-Easy.spp").click();
  await expect(page.getByText("Puzzle 2 of 2")).toBeVisible();
  await expect(page.getByRole("gridcell").nth(1)).toHaveText("5");
  await button(page, "New game").click();
  await button(page, "Continue the game Gone-Easy, puzzle 1").click();
  await expect(page.getByRole("gridcell").nth(1)).toHaveText("8");

  await page.goto("#/decks");
  await expect(region(page, "Your deck").getByRole("heading")).toHaveText("Club deck");
  await expect(page.getByLabel("Choose a deck").getByRole("option")).toHaveText([/^Club deck/, /^Guest deck/]);
  await expect(region(page, "Offers").getByRole("listitem")).toHaveCount(1);
  await expect(region(page, "Remembered here").getByRole("listitem")).toHaveCount(2);
  await expect(button(page, "Pictures")).toHaveAttribute("aria-pressed", "true");

  await page.goto("#/packs");
  await expect(region(page, "Your files").getByRole("listitem")).toHaveText([/not downloaded yet/]);
  await button(page, "Open Teatime-Medium.spp").click();
  await expect(page.getByRole("status", { name: "Summary" })).toHaveText(/12 puzzles1 error/);
}

const restore = async (page: Page, file: Parameters<Page["setInputFiles"]>[1]) => {
  await page.goto("#/backup");
  await page.getByLabel("Restore a backup").setInputFiles(file);
};

test("all that version 1 stored opens, and one backup takes it to another browser", async ({ page, browser, save }) => {
  await storeVersion1(page);
  await page.goto("#/backup");
  const backup = await save(button(page, "Download a backup"));
  await expectFixtureWork(page);
  await stored(page);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);

  const elsewhere = await browser.newPage();
  await restore(elsewhere, backup);
  await expect(elsewhere.getByText("Restored 17 items.")).toBeVisible();
  await restore(elsewhere, backup);
  await expect(elsewhere.getByText("The backup holds nothing newer than this browser has.")).toBeVisible();
  await expectFixtureWork(elsewhere);
  await elsewhere.close();
});

test("work on what version 1 stored is kept though a full store put off the move", async ({ page }) => {
  const setFull = await fillableDatabase(page);
  await storeVersion1(page);
  await setFull(true);
  await page.goto("#/packs");
  await expect(noRoom(page)).toBeVisible();
  await button(page, "Open Teatime-Medium.spp").click();
  await page.getByLabel("File name").fill("Newer-Medium.spp");
  await page.keyboard.press("Enter");
  await page.addInitScript(() => sessionStorage.clear());
  await page.reload();
  await expect(page.getByLabel("File name")).toHaveValue("Newer-Medium.spp");
  await stored(page);
  await expect(noRoom(page)).toBeHidden();
});

test("a backup's file is restored if only its earlier versions or typed credits are new", async ({ page }) => {
  const backup = json("v2/backup.json");
  const [draft] = backup.drafts;
  const restoreWith = async (more: object, words: string) => {
    const buffer = Buffer.from(JSON.stringify({ ...backup, drafts: [{ ...draft, ...more }] }));
    await page.goto("./");
    await restore(page, { name: "backup.json", mimeType: "text/plain", buffer });
    await expect(page.getByText(words)).toBeVisible();
  };
  await restoreWith({}, "Restored 17 items.");
  for (const more of [{ earlier: [{ name: "Tea.txt", text: "123" }] }, { forms: { credits: { title: "High tea" } } }]) {
    await restoreWith(more, "Restored 1 item.");
    await restoreWith(more, "nothing newer");
  }
  await expect(page.getByRole("list", { name: "Contents" })).toContainText("3 files of the Packs page");
});

test("a puzzle that was solved in version 1 is not scored again", async ({ page }) => {
  const local = json("v1/local-storage.json");
  const progress = JSON.parse(JSON.parse(local["parlour:sudoku:progress"]));
  const bookmark = progress.packs.find(({ pack }: { pack: string }) => pack === "Tea-Easy.spp");
  const game = games.Game.start("sudoku", { puzzle: bookmark.game.puzzle });
  while (game.turn()) game.play(1, game.view(1).hint?.action ?? { type: "hint" });
  const { format, version, game: name, ...solved } = JSON.parse(game.record());
  bookmark.game = solved;
  await storeVersion1(page, { ...local, "parlour:sudoku:progress": JSON.stringify(JSON.stringify(progress)) });

  await page.goto("#/sudoku");
  await button(page, "New game").click();
  await expect(region(page, "Your packs")).toContainText("2 puzzles · 1 solved");
  await expect(region(page, "Unfinished games")).not.toContainText("Tea-Easy");
});

test("a frozen backup is restored whole, beside newer work, and a damaged one changes nothing", async ({ page }) => {
  const text = readFileSync(fixture("v2/backup.json"), "utf8");
  const faults = {
    "is cut off or damaged": text.slice(0, 5000),
    "is not a backup": "{}",
    "is from a later version": text.replace('"version": 2', '"version": 3'),
    "is damaged at games › 0 › moves": text.replace('"moves":1', '"moves":"one"'),
    "has a damaged copy of": text.replace(/("bytes":".{400})..../, "$1AAAA"),
  };
  for (const [words, content] of Object.entries(faults)) {
    await restore(page, { name: "bad.json", mimeType: "text/plain", buffer: Buffer.from(content) });
    await expect(page.getByRole("alert")).toContainText(`bad.json ${words}`);
  }
  await expect(page.getByRole("list", { name: "Contents" })).not.toContainText(/[1-9]/);

  await restore(page, fixture("v2/backup.json"));
  await expect(page.getByText("Restored 17 items.")).toBeVisible();
  await expectFixtureWork(page);

  await page.getByLabel("File name").fill("Newer-Medium.spp");
  await page.keyboard.press("Enter");
  await restore(page, fixture("v2/backup.json"));
  await expect(page.getByText("Restored 1 item.")).toBeVisible();
  await page.goto("#/packs");
  await expect(region(page, "Your files").getByRole("listitem")).toHaveText([/^Newer/, /^Teatime/]);
});

test("a backup's game that has gone further is restored beside the browser's copy", async ({ page, browser, save }) => {
  await openGame(page, "4digits", { secret: "5184" }, ["Ann"]);
  await page.getByLabel("Your guess").pressSequentially("1234\n");
  await page.goto("#/backup");
  const backup = await save(button(page, "Download a backup"));

  const elsewhere = await browser.newPage();
  await openGame(elsewhere, "4digits", { secret: "5184" }, ["Ann"]);
  await elsewhere.getByLabel("Your guess").pressSequentially("9876\n");
  await restore(elsewhere, backup);
  await expect(elsewhere.getByRole("list", { name: "Contents" })).toContainText("2 unfinished games");
  await elsewhere.goto("#/4digits");
  await expect(elsewhere.getByText("9876 gets 0A1B")).toBeVisible();
  await button(elsewhere, "New game").click();
  await button(elsewhere, /^Continue the game/)
    .last()
    .click();
  await expect(elsewhere.getByText("1234 gets 1A1B")).toBeVisible();
  await elsewhere.close();
});

test("the backup's schema is the one that the page checks", async () => {
  const { schema } = await import("../src/backup/format");
  expect(`${JSON.stringify(schema(), null, 2)}\n`).toMatchSnapshot("backup-schema.json");
});
