import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Page } from "@playwright/test";
import { card, downloadMail, EVERYTHING, markEverything, test } from "./decks";
import { button, expect, region } from "./fixtures";
import { DECKS } from "./pages";

test("Decks: a swap begun in the shell is accepted in the browser and completed in the shell", async ({
  page,
  deck,
  cardsOf,
  claim,
  save,
}) => {
  deck("new -o ann.deck");
  deck("new -o bob.deck");
  deck("swap ann.deck --discard all --obtain missing -o offer.swap");
  const [ann, bob] = [cardsOf("ann.deck"), cardsOf("bob.deck")];
  const gave = bob.findLast((card) => !ann.includes(card)) ?? "";
  const got = ann.findLast((card) => !bob.includes(card)) ?? "";

  await claim(["bob.deck", "offer.swap"]);
  await card(page, gave).click();
  await card(page, got).click();
  await expect(region(page, "offer.swap")).toContainText(`You give ${gave}`);
  await button(page, "Accept this swap").click();
  await expect(page.getByRole("dialog")).toContainText(`You got ${got}`);
  await expect(page.getByRole("dialog")).toContainText("its file is out of date");

  // Nothing was downloaded, and yet neither the deck nor the answer is lost with the page.
  await page.goto("about:blank");
  await page.goto("#/decks");
  await save(button(page, "Download deck"));
  await expect(page.getByText("out of date")).toBeHidden();
  await button(page, "Resend").click();
  deck(`apply ann.deck ${basename(await save(downloadMail(page)))}`);

  const swapped = (cards: string[], out: string, into: string) => cards.with(cards.indexOf(out), into).sort();
  expect(cardsOf("ann.deck")).toEqual(swapped(ann, got, gave));
  expect(cardsOf("bob.deck")).toEqual(swapped(bob, gave, got));
});

test("Decks: a registered player deals, proposes and accepts, and a name stays text", async ({
  page,
  deck,
  open,
  save,
  folder,
}) => {
  deck("issuer new --name Club -o club.key");
  deck("register --issuer club.key --name <i>Ann</i> -o Tralihs.usr");
  deck("new -o bob.deck");
  await open(["Tralihs.usr"]);
  await expect(region(page, "Remembered here")).toContainText("<i>Ann</i>");
  await button(page, "New deck").click();
  await page.getByLabel("Name").fill("ann");
  await page.getByRole("spinbutton").fill("64");
  await button(page, "Deal the deck").click();
  await expect(region(page, "Your deck")).toContainText(/<i>Ann<\/i>.*registered by Club.*Cards64/);

  await markEverything(page);
  await button(page, "Propose…").click();
  await button(page, "Make the propose deck").click();
  const proposal = basename(await save(downloadMail(page)));
  await button(page, "Done").click();
  deck(`swap bob.deck --reply-to ${proposal} -o reply.swap`);

  await expect(region(page, "Your deck")).toContainText("does not hold your secret key");
  await button(page, "Forget <i>Ann</i>…").click();
  await expect(page.getByRole("dialog")).toContainText("ann can never swap again");
  const key = readFileSync(join(folder, "Tralihs.usr"));
  const saved = await save(page.getByRole("dialog").getByRole("button", { name: "Download Tralihs.usr" }));
  expect(readFileSync(saved)).toEqual(key);
  await button(page, "Delete the secret key").click();
  await expect(region(page, "Remembered here")).toBeHidden();
  await open(["reply.swap"]);
  await button(page, "Accept this swap").click();
  await expect(page.getByRole("alert")).toContainText(/registration-missing.*Open the owner's Tralihs\.usr/);
  await open(["Tralihs.usr"]);
  await expect(region(page, "Remembered here")).toBeVisible();
  await button(page, "Accept this swap").click();
  deck(`apply bob.deck ${basename(await save(downloadMail(page)))}`);
  expect(deck("offers bob.deck")).toContain("completed");
});

test("Decks: an offer is cancelled, and its answer is completed late", async ({
  page,
  deck,
  open,
  claim,
  save,
  folder,
}) => {
  deck("new -o ann.deck");
  deck("new -o bob.deck");
  deck("propose bob.deck --discard all --obtain missing -o bob.propose");
  await claim(["ann.deck"]);
  await markEverything(page);
  await button(page, "Offer a swap…").click();
  await page.getByLabel("Only the sender of a file").setInputFiles(join(folder, "bob.propose"));
  await expect(page.getByRole("dialog")).toContainText(/GUEST-.*, deck/);
  await button(page, "Make the swap deck").click();
  const offer = basename(await save(downloadMail(page)));
  await button(page, "Done").click();
  await expect(button(page, /, reserved/).first()).toBeVisible();

  await button(page, "Cancel…").click();
  await button(page, "Cancel the offer").click();
  await expect(region(page, "Offers")).toContainText("cancelled");
  await expect(button(page, /, reserved/)).toHaveCount(0);

  deck(`apply bob.deck ${offer} --discard all --obtain missing`);
  await open([offer]);
  await expect(page.getByRole("alert")).toContainText(/which is cancelled.*Rule 9.*Complete the swap late/);
  await button(page, "Complete it late").click();
  await expect(page.getByRole("dialog", { name: "Swap completed" })).toBeVisible();
});

test("Decks: a proposal is answered, and an expired or altered file is refused", async ({
  page,
  deck,
  open,
  claim,
  save,
  folder,
}) => {
  deck("new -o ann.deck");
  deck("new -o bob.deck");
  deck("propose bob.deck --discard all --obtain missing -o bob.propose");
  await claim(["ann.deck", "bob.propose"]);
  await button(page, "Reply with this offer").click();
  const reply = basename(await save(downloadMail(page)));
  await button(page, "Done").click();
  deck(`apply bob.deck ${reply}`);

  const answer = readFileSync(join(folder, reply), "utf8");
  writeFileSync(join(folder, "altered.swap"), answer.replace(/"date": "\d{4}/, '"date": "9000'));
  await open(["altered.swap"]);
  await expect(page.getByRole("alert")).toContainText("bad-signature");

  await page.clock.setFixedTime(Date.now() + 8 * 24 * 3600 * 1000);
  await open([reply]);
  await expect(page.getByRole("alert")).toContainText(/expired.*Rule 1.*resend the answer/);
});

test("Decks: two tabs share one history, and no other copy replaces it", async ({
  page,
  context,
  deck,
  open,
  claim,
  save,
  folder,
}) => {
  deck("new -o ann.deck");
  copyFileSync(join(folder, "ann.deck"), join(folder, "old.deck"));
  copyFileSync(join(folder, "ann.deck"), join(folder, "forked.deck"));
  await claim(["ann.deck"]);
  await expect(region(page, "Your deck")).toBeVisible();

  // The second tab hears nothing of the first, so it acts on a stale screen.
  const second = await context.newPage();
  await second.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
  await second.goto("#/decks");
  await expect(region(second, "Your deck")).toBeVisible();
  for (const [index, tab] of [page, second].entries()) {
    await button(tab, /, 1 held$/)
      .nth(index === 0 ? 0 : -1)
      .click();
    await button(tab, "Obtain missing").click();
    await button(tab, "Offer a swap…").click();
    await button(tab, "Make the swap deck").click();
    await button(tab, "Done").click();
  }
  const offers = region(page, "Offers").getByRole("listitem");
  await expect(offers).toHaveCount(2);

  await open(["old.deck"]);
  await expect(page.getByText("This is an older copy")).toBeVisible();
  for (const collection of ["01", "02", "03"]) {
    deck(`swap forked.deck --discard all --obtain ${collection} -o ${collection}.swap`);
    deck(`cancel forked.deck ${collection}.swap`);
  }
  await open(["forked.deck"]);
  await expect(page.getByRole("alert")).toContainText("cannot be merged");
  await expect(offers).toHaveCount(2);

  await save(button(page, "Download deck"));
  deck("swap ann.deck --discard all --obtain 04 -o third.swap");
  await open(["ann.deck"]);
  await expect(page.getByText("This is a newer copy")).toBeVisible();
  await expect(offers).toHaveCount(3);
});

test("Decks: a change that cannot be stored gives no file to mail", async ({ page, deck, claim }) => {
  deck("new -o ann.deck");
  await claim(["ann.deck"]);
  await markEverything(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await button(page, "Offer a swap…").click();
  await button(page, "Make the swap deck").click();
  await expect(page.getByRole("alert")).toContainText("nothing was changed");
  await expect(downloadMail(page)).toHaveCount(0);
});

test("Decks: the manual's keys move through the collections", async ({ page, deck, cardsOf, claim }) => {
  await expect(button(page, /^\d\d-\d,/)).toHaveCount(180);
  await card(page, "01-1").focus();
  const steps = {
    ArrowDown: "02-1",
    ArrowRight: "02-2",
    PageDown: "05-2",
    End: "30-2",
    PageUp: "27-2",
    ArrowUp: "26-2",
    Home: "01-2",
  };
  for (const [key, name] of Object.entries(steps)) {
    await page.keyboard.press(key);
    await expect(card(page, name)).toBeFocused();
    await expect(card(page, name)).toBeInViewport();
  }

  deck("new -o ann.deck");
  await claim(["ann.deck"]);
  const held = card(page, cardsOf("ann.deck")[0] ?? "");
  await page.getByLabel("Cards to show").selectOption("This deck's cards");
  for (const mark of [/marked to discard$/, /marked to obtain$/, /held$/, /marked to discard$/]) {
    await held.press("Space");
    await expect(held).toHaveAccessibleName(mark);
  }
  await button(page, "Clear marks").press("Enter");
  await expect(page.getByText("0 to discard, 0 to obtain")).toBeVisible();
});

test("Decks: someone else's deck does not become mine", async ({ page, deck, open }) => {
  deck("new -o bob.deck");
  await open(["bob.deck"]);
  await button(page, "No, it is someone else's").click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "No deck yet" })).toBeVisible();
});

test("Decks: a file that is opened twice makes no second offer and no second swap", async ({
  page,
  deck,
  open,
  claim,
  save,
}) => {
  for (const name of ["ann", "bob"]) deck(`new -o ${name}.deck`);
  deck(`propose bob.deck ${EVERYTHING} -o bob.propose`);
  await claim(["ann.deck", "bob.propose"]);
  await button(page, "Reply with this offer").click();
  const reply = readFileSync(await save(downloadMail(page)));
  await button(page, "Done").click();
  await open(["bob.propose"]);
  await button(page, "Get your offer again").click();
  expect(readFileSync(await save(downloadMail(page)))).toEqual(reply);
  await button(page, "Done").click();
  await expect(region(page, "Offers").getByRole("listitem")).toHaveCount(1);

  await button(page, "Cancel…").click();
  await button(page, "Cancel the offer").click();
  deck(`swap bob.deck ${EVERYTHING} -o offer.swap`);
  await open(["offer.swap"]);
  await button(page, "Accept this swap").click();
  await button(page, "Done").click();
  await open(["offer.swap"]);
  await expect(region(page, "offer.swap")).toContainText("You have accepted this offer, so no card moves now.");
  await button(page, "Get your answer again").click();
  await expect(page.getByRole("dialog", { name: "Your answer, once more" })).not.toContainText("You gave");
  await expect(region(page, "Your deck")).toContainText("Swaps1");
});

test("Decks: an offer expires while the page is open", async ({ page }) => {
  await page.clock.install();
  await page.reload();
  await DECKS.begin(page);
  await DECKS.step(page, 1);
  await expect(region(page, "Offers").locator(".badge")).toHaveText("live");
  await page.clock.fastForward(8 * 24 * 3600 * 1000);
  await expect(region(page, "Offers").locator(".badge")).toHaveText("expired");
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("Decks: a newcomer and the sender are both led to the renewal, in local time", async ({
    page,
    browser,
    save,
  }) => {
    await page.clock.setFixedTime("2030-01-07T09:00:00Z");
    await DECKS.begin(page);
    await markEverything(page);
    await button(page, "Offer a swap…").click();
    await expect(page.getByRole("dialog")).toContainText(/They must make it first.*press Renew/);
    await button(page, "Make the swap deck").click();
    const offer = await save(downloadMail(page));
    await button(page, "Done").click();

    const newcomer = await browser.newPage();
    await newcomer.clock.setFixedTime("2030-01-07T10:00:00Z");
    await newcomer.goto("#/decks");
    await newcomer.getByLabel("Open a file").setInputFiles(offer);
    await expect(newcomer.getByText(/make yours now.*press Renew/)).toBeVisible();
    await newcomer.reload();
    await DECKS.begin(newcomer);
    await expect(newcomer.getByRole("alert")).toContainText(/7 Jan 2030, 22:00.*7 Jan 2030, 23:00.*press Renew/);
    await button(newcomer, "Put aside").click();

    await page.clock.setFixedTime("2030-01-15T09:00:00Z");
    await page.reload();
    await expect(region(page, "Offers").getByRole("listitem")).toContainText(/expired.*Expired on 14 Jan 2030, 22:00/);
    await expect(button(page, "Resend")).toHaveCount(0);
    await button(page, "Renew").click();
    await newcomer.clock.setFixedTime("2030-01-15T10:00:00Z");
    await newcomer.getByLabel("Open a file").setInputFiles(await save(downloadMail(page)));
    await button(newcomer, "Accept this swap").click();
    await expect(newcomer.getByRole("dialog", { name: "Offer accepted" })).toBeVisible();
    await newcomer.close();
  });
});

test("Decks: only the deck that was asked about is removed", async ({ page, context }) => {
  const deal = async (on: Page, name: string) => {
    await button(on, "New deck").click();
    await on.getByLabel("Name").fill(name);
    await on.getByLabel("Name").press("Enter");
    await expect(region(page, "Your deck").getByRole("heading", { name, exact: true })).toBeVisible();
  };
  await deal(page, "first");
  await button(page, "Remove…").click();
  await expect(page.getByRole("dialog")).toContainText("Remove first");
  const other = await context.newPage();
  await other.goto("#/decks");
  await deal(other, "second");
  await expect(page.getByRole("dialog")).toBeHidden();

  await button(page, "Remove…").click();
  await button(page, "Remove from this browser").click();
  await expect(region(other, "Your deck").getByRole("heading")).toContainText("first");
});
